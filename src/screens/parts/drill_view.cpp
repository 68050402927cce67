#include "screens/parts/drill_view.h"

#include <vector>

#include "screens/parts/question/question.h"
#include "ui/widgets/buttons.h"

namespace tallystick {

std::string special_drill_text(const Words& words, const Drill& drill) {
  if (!drill.problems.empty()) return words("Your teacher's own problems");
  std::string tables;
  for (const int table : drill.tables) tables += (tables.empty() ? "" : ", ") + std::to_string(table);
  if (!tables.empty()) return words("Tables: {0}", tables);
  return drill.within ? words("Numbers up to {0}", *drill.within) : "";
}

std::string work_text(const Words& words, const Drill& drill) {
  std::string work = special_drill_text(words, drill);
  if (!drill.problems.empty()) return work;
  std::string operations;
  for (const Operation operation : drill.operations)
    operations += (operations.empty() ? "" : ", ") + operation_name(words, operation);
  return work.empty() ? operations : operations + "\n" + work;
}

std::optional<int> operation_choice(Page& page, Stack& stack, const Drill& drill) {
  const Words& words = page.words;
  std::vector<std::string> operations;
  operations.reserve(all_operations.size() + 1);
  for (const Operation operation : all_operations) operations.push_back(operation_name(words, operation));
  operations.push_back(words("Mix"));
  std::optional<std::size_t> operation;
  if (drill.problems.empty())
    operation =
        drill.operations.size() == 1 ? static_cast<std::size_t>(drill.operations[0]) - 1 : all_operations.size();
  const auto chosen = choice(page, stack, words("Operation"), operations, operation);
  return chosen ? std::optional(static_cast<int>(*chosen) + 1) : std::nullopt;
}

std::optional<std::string> limit_choice(Page& page, Stack& stack, FluencyLimit current) {
  constexpr std::array<FluencyLimit, 5> limits{3, 4, default_fluency_seconds, 10, std::nullopt};
  std::vector<std::string> names;
  std::optional<std::size_t> position;
  for (const FluencyLimit limit : limits) {
    if (limit == current) position = names.size();
    names.push_back(limit ? std::to_string(*limit) : page.words("No limit"));
  }
  const auto chosen = choice(page, stack, page.words("Seconds for a fluent answer"), names, position);
  if (!chosen) return std::nullopt;
  return limits[*chosen] ? names[*chosen] : "off";
}

}  // namespace tallystick
