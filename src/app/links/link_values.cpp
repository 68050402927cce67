#include "app/links/link_values.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "classroom/names.h"
#include "core/typed_number.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// The highest `op`.
constexpr int mix_of_operations = 5;

// The rest are only counted, or a garbled list would fill the screen.
constexpr std::size_t most_problems_named = 8;

std::optional<std::uint64_t> seed_in(std::string_view text) {
  std::uint64_t seed = 0;
  for (const char character : text) {
    const auto digit = static_cast<std::uint64_t>(character - '0');
    if (digit > 9 || seed > (std::numeric_limits<std::uint64_t>::max() - digit) / 10) return std::nullopt;
    seed = (seed * 10) + digit;
  }
  return text.empty() ? std::nullopt : std::optional(seed);
}

std::vector<Problem> link_problems(Shared& shared, bool remainders) {
  const auto list = shared.link.get("problems");
  if (!list) return {};
  std::vector<Problem> problems;
  std::vector<std::string> faults;
  for (const std::string_view text : split(*list, ",;\n")) {
    const auto parsed = parse_problem(text, remainders);
    if (const auto* problem = std::get_if<Problem>(&parsed)) {
      problems.push_back(*problem);
    } else {
      faults.push_back(problem_fault_text(shared.words, text, *std::get_if<ProblemFault>(&parsed)));
    }
  }
  name_left_out(shared, faults);
  if (faults.empty() && problems.empty()) reject_value(shared, "problems", *list);
  return problems;
}

// A list with commas between, each number once.
std::vector<int> link_numbers(Shared& shared, std::string_view name, int lowest, int highest) {
  const auto value = shared.link.get(name);
  if (!value) return {};
  std::vector<int> numbers;
  for (const std::string_view text : split(*value, ",; ")) {
    const auto number = number_in_range(text, lowest, highest);
    if (!number) {
      numbers.clear();
      break;
    }
    if (std::ranges::find(numbers, *number) == numbers.end()) numbers.push_back(*number);
  }
  if (numbers.empty()) reject_value(shared, name, *value);
  return numbers;
}

std::vector<Operation> link_operations(Shared& shared) {
  const std::vector<int> numbers = link_numbers(shared, "op", 1, mix_of_operations);
  std::vector<Operation> operations;
  for (const Operation operation : all_operations) {
    const auto chooses = [&](int number) {
      return number == static_cast<int>(operation) || number == mix_of_operations;
    };
    if (std::ranges::any_of(numbers, chooses)) operations.push_back(operation);
  }
  return operations.empty() ? Drill().operations : operations;
}

}  // namespace

void reject_value(Shared& shared, std::string_view name, std::string_view value) {
  shared.notify(shared.words("This link has {0}={1}, which cannot be used. The usual setting is used instead.", name,
                             shortened(value)));
}

void name_left_out(Shared& shared, const std::vector<std::string>& faults) {
  std::string notice;
  for (std::size_t i = 0; i < std::min(faults.size(), most_problems_named); ++i)
    notice += (i == 0 ? "" : " ") + faults[i];
  if (faults.size() > most_problems_named) {
    const auto more = static_cast<std::int64_t>(faults.size() - most_problems_named);
    notice += " " + shared.words.plural("{0} more is left out.", "{0} more are left out.", more);
  }
  if (!faults.empty()) shared.notify(notice);
}

std::optional<int> link_number(Shared& shared, std::string_view name, int lowest, int highest) {
  const auto value = shared.link.get(name);
  if (!value) return std::nullopt;
  const auto number = number_in_range(*value, lowest, highest);
  if (!number) reject_value(shared, name, *value);
  return number;
}

std::optional<std::size_t> link_option(Shared& shared, std::string_view name,
                                       std::initializer_list<std::string_view> options) {
  const auto value = shared.link.get(name);
  if (!value) return std::nullopt;
  const auto* const found = std::ranges::find(options, lower_case(*value));
  if (found != options.end()) return static_cast<std::size_t>(found - options.begin());
  reject_value(shared, name, *value);
  return std::nullopt;
}

bool link_switch(Shared& shared, std::string_view name) { return link_option(shared, name, {"0", "1"}) == 1U; }

std::optional<Random> link_seed(Shared& shared) {
  if (const auto value = shared.link.get("seed")) {
    if (const auto seed = seed_in(*value)) return Random(*seed);
    reject_value(shared, "seed", *value);
  }
  return std::nullopt;
}

Random link_random(Shared& shared) {
  const std::optional<Random> seeded = link_seed(shared);
  return seeded ? *seeded : Random(shared.random.next());
}

Drill link_drill(Shared& shared) {
  Drill drill{.operations = link_operations(shared)};
  drill.level = static_cast<Level>(1 + link_option(shared, "level", {"1", "2", "3", "4", "to20"}).value_or(0));
  drill.within = link_number(shared, "within", smallest_within, largest_within);
  drill.tables = link_numbers(shared, "tables", 0, largest_table);
  if (link_switch(shared, "missing")) drill.forms = {Form::left_missing, Form::right_missing};
  const bool remainders = link_switch(shared, "remainders");
  if (remainders) {
    drill.forms.push_back(Form::with_remainder);
    if (!shared.link.get("op")) drill.operations = {Operation::divide};
    // Single digits leave little to divide.
    if (!shared.link.get("level")) drill.level = Level::to_twenty;
  }
  drill.problems = link_problems(shared, remainders);
  drill.bonds = link_number(shared, "bonds", smallest_bond, largest_bond);
  if (!drill.problems.empty()) drill.bonds.reset();
  if (drill.bonds) drill = {.operations = {Operation::add}, .bonds = drill.bonds};
  if (!has_problems(drill)) {
    reject_value(shared, "tables", shared.link.get("tables").value_or(""));
    drill.tables.clear();
  }
  if (const auto regroup = link_option(shared, "regroup", {"0", "1"})) drill.regroups = regroup == 1U;
  if (drill.regroups == true && !can_regroup(drill))
    shared.notify(shared.words("This link asks for carrying or borrowing, but these questions have none."));
  // A seeded link keeps its questions.
  const bool has_long_divisions = drill.level > Level::one && drill.level != Level::to_twenty && !drill.within;
  if (has_long_divisions && !shared.link.get("seed")) drill.divisions_to_a_trivial_one = 200;
  return drill;
}

FactChoice link_facts(Shared& shared) {
  FactChoice choice{.operations = link_operations(shared),
                    .within = link_number(shared, "within", smallest_within, largest_within),
                    .tables = link_numbers(shared, "tables", 0, largest_factor)};
  if (chosen_facts(choice).empty()) {
    reject_value(shared, "tables", shared.link.get("tables").value_or(""));
    choice.tables.clear();
  }
  return choice;
}

std::optional<FactChoice> link_chosen_facts(Shared& shared) {
  const FactChoice facts = link_facts(shared);
  const bool has_operation = !link_numbers(shared, "op", 1, mix_of_operations).empty();
  return has_operation || facts.within || !facts.tables.empty() ? std::optional(facts) : std::nullopt;
}

std::optional<int> link_seconds(Shared& shared, std::string_view name, int lowest, int highest, int usual) {
  if (lower_case(shared.link.get(name).value_or("")) == "off") return std::nullopt;
  return link_number(shared, name, lowest, highest).value_or(usual);
}

std::string link_title(const Shared& shared) { return clean_name(shared.link.get("title").value_or("")); }

std::string problem_fault_text(const Words& words, std::string_view problem, ProblemFault fault) {
  const std::string name = shortened(problem);
  switch (fault) {
    case ProblemFault::too_large:
      return words("{0} is left out: its numbers are too big.", name);
    case ProblemFault::negative:
      return words("{0} is left out: its answer is below zero.", name);
    case ProblemFault::remainder:
      return words("{0} is left out: it leaves a remainder.", name);
    case ProblemFault::zero_divisor:
      return words("{0} is left out: nothing can be divided by zero.", name);
    case ProblemFault::no_single_answer:
      return words("{0} is left out: it needs exactly one whole-number answer.", name);
    case ProblemFault::unreadable:
      break;
  }
  return words("{0} is left out: write each problem like 6x7 or 56/7.", name);
}

}  // namespace tallystick
