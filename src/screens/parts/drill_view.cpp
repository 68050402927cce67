#include "screens/parts/drill_view.h"

#include <algorithm>
#include <vector>

#include "app/words/maths_words.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/question/question.h"
#include "ui/widgets/buttons.h"

namespace tallystick {

std::string special_drill_text(const Words& words, const Drill& drill) {
  if (!drill.problems.empty()) return words("Your teacher's own problems");
  if (drill.bonds) return words("Number bonds to {0}", *drill.bonds);
  std::string tables;
  for (const int table : drill.tables) tables += (tables.empty() ? "" : ", ") + std::to_string(table);
  if (!tables.empty()) return words("Tables: {0}", tables);
  return drill.within ? words("Numbers up to {0}", *drill.within) : "";
}

std::string work_text(const Words& words, const Drill& drill) {
  std::string work = special_drill_text(words, drill);
  if (!drill.problems.empty() || drill.bonds) return work;
  std::string operations;
  for (const Operation operation : drill.operations)
    operations += (operations.empty() ? "" : ", ") + operation_name(words, operation);
  if (const std::size_t kind = question_kind(drill); kind > 0) operations += "\n" + words(question_kinds[kind].name);
  if (drill.regroups && can_regroup(drill))
    operations +=
        "\n" + (*drill.regroups ? words("With carrying and borrowing") : words("Without carrying or borrowing"));
  return work.empty() ? operations : operations + "\n" + work;
}

std::string facts_text(const Words& words, const FactChoice& facts) {
  return work_text(words, {.operations = facts.operations, .within = facts.within, .tables = facts.tables});
}

std::optional<std::size_t> operation_position(const Drill& drill) {
  if (!drill.problems.empty()) return std::nullopt;
  return drill.operations.size() == 1 ? static_cast<std::size_t>(drill.operations[0]) - 1 : all_operations.size();
}

std::optional<int> operation_choice(Page& page, Stack& stack, const Drill& drill) {
  const Words& words = page.words;
  std::vector<std::string> operations;
  operations.reserve(all_operations.size() + 1);
  for (const Operation operation : all_operations) operations.push_back(operation_name(words, operation));
  operations.push_back(words("Mix"));
  const auto chosen = choice(page, stack, words("Operation"), operations, operation_position(drill));
  return chosen ? std::optional(static_cast<int>(*chosen) + 1) : std::nullopt;
}

std::optional<std::size_t> kind_choice(Page& page, Flow& flow, std::size_t kind) {
  std::vector<Option> names;
  names.reserve(question_kinds.size());
  const Words& words = page.words;
  for (const QuestionKind& offered : question_kinds) names.push_back({words(offered.name)});
  return choice_in_line(page, flow, words("Kind of question"), names, kind);
}

std::optional<std::optional<bool>> regroup_choice(Page& page, Flow& flow, std::optional<bool> regroups) {
  const Words& words = page.words;
  constexpr std::array<std::optional<bool>, 3> ways{std::nullopt, true, false};
  // TRANSLATORS: "Either", "With" and "Without" follow "Carrying and borrowing".
  const std::vector<Option> names{{words("Either")}, {words("With")}, {words("Without")}};
  const auto chosen = choice_in_line(page, flow, words("Carrying and borrowing"), names,
                                     static_cast<std::size_t>(std::ranges::find(ways, regroups) - ways.begin()));
  return chosen ? std::make_optional(ways[*chosen]) : std::nullopt;
}

std::optional<int> bond_choice(Page& page, Flow& flow, int total) {
  std::vector totals{5, 10, 20, 100, largest_bond};
  auto place = std::ranges::lower_bound(totals, total);
  if (place == totals.end() || *place != total) place = totals.insert(place, total);
  std::vector<Option> names;
  names.reserve(totals.size());
  // TRANSLATORS: Pairs of numbers that add up to this.
  for (const int offered : totals) names.push_back({page.words("Make {0}", offered), std::to_string(offered)});
  const auto chosen =
      choice_in_line(page, flow, page.words("Total"), names, static_cast<std::size_t>(place - totals.begin()));
  return chosen ? std::optional(totals[*chosen]) : std::nullopt;
}

std::optional<std::string> limit_choice(Page& page, Stack& stack, FluencyLimit current) {
  constexpr std::array<FluencyLimit, 5> limits{3, 4, default_fluency_seconds, 10, std::nullopt};
  std::vector<std::string> names;
  std::optional<std::size_t> position;
  for (const FluencyLimit limit : limits) {
    if (limit == current) position = names.size();
    // TRANSLATORS: Seconds.
    names.push_back(limit ? page.words("{0} s", *limit) : page.words("No limit"));
  }
  const auto chosen = choice(page, stack, page.words("Seconds for a fluent answer"), names, position);
  if (!chosen) return std::nullopt;
  return limit_text(limits[*chosen]);
}

}  // namespace tallystick
