#include "core/drill.h"

#include <algorithm>
#include <utility>

namespace tallystick {
namespace {

// Enough that a repeat gets through only where there is no other problem.
constexpr int most_redraws = 64;

int largest_number(const Drill& drill) {
  if (drill.within) return *drill.within;
  if (drill.level == Level::to_twenty) return 20;
  int power = 1;
  for (int digit = 0; digit < static_cast<int>(drill.level); ++digit) power *= 10;
  return power - 1;
}

bool has_regrouping(const Drill& drill, Operation operation) {
  if (!is_additive(operation)) return false;
  if (!drill.tables.empty()) return std::ranges::any_of(table_problems(drill, operation), is_regrouped);
  return largest_number(drill) >= 10 || (operation == Operation::add && !drill.within);
}

// Where the numbers allow no carry or borrow, any problem will do.
bool suits_regrouping(const Drill& drill, const Problem& problem) {
  return !drill.regroups || !has_regrouping(drill, problem.operation) || is_regrouped(problem) == *drill.regroups;
}

struct Factors {
  int first;
  int second;
};

// Two factors above 1 whose product is at most `largest`, which is at least 4.
Factors draw_proper_factors(int largest, Random& random) {
  if (largest <= 100) {
    // Few enough pairs to draw evenly.
    while (true) {
      const Factors factors{random.between(2, largest / 2), random.between(2, largest / 2)};
      if (factors.first * factors.second <= largest) return factors;
    }
  }
  // Each length of first factor is as likely as the others. An even draw would nearly always make the second 2 or 3.
  int lengths = 0;
  for (int rest = largest / 2; rest >= 2; rest /= 10) ++lengths;
  int power = 1;
  for (int length = random.between(1, lengths); length > 1; --length) power *= 10;
  const int first = random.between(std::max(2, power), std::min((power * 10) - 1, largest / 2));
  return {first, random.between(2, largest / first)};
}

Factors draw_factors(int largest, bool with_a_one, Random& random) {
  if (!with_a_one) return draw_proper_factors(largest, random);
  const int other = random.between(1, largest);
  return random.one_in(2) ? Factors{1, other} : Factors{other, 1};
}

// `with_a_one` asks for n × 1, n ÷ 1 or n ÷ n, where the product is what is bounded.
Problem draw_in_range(const Drill& drill, Operation operation, bool with_a_one, Random& random) {
  const int largest = largest_number(drill);
  if (operation == Operation::divide || (operation == Operation::multiply && drill.within)) {
    const auto [first, second] = draw_factors(largest, with_a_one, random);
    if (operation == Operation::multiply) return {operation, first, second};
    return {operation, first * second, first};
  }
  while (true) {
    Problem problem{operation, random.between(1, largest), random.between(1, largest)};
    if (operation == Operation::subtract && problem.left < problem.right) std::swap(problem.left, problem.right);
    if ((!drill.within || problem.answer() <= largest) && suits_regrouping(drill, problem)) return problem;
  }
}

Problem next_in_range(const Drill& drill, Random& random, const std::optional<Problem>& previous) {
  const Operation operation = drill.operations[random.index(drill.operations.size())];
  // Most legal pairs of small numbers are n ÷ 1 or n ÷ n, so an even draw would ask little else. The kind is chosen
  // before any redraw, which keeps its share.
  const bool with_a_one =
      random.one_in(operation == Operation::divide ? drill.divisions_to_a_trivial_one : 5) || largest_number(drill) < 4;
  for (int redraw = 0; redraw < most_redraws; ++redraw) {
    const Problem problem = draw_in_range(drill, operation, with_a_one, random);
    if (problem != previous) return problem;
  }
  // That kind has one problem only: try the others.
  Problem problem = *previous;
  for (int redraw = 0; redraw < most_redraws && problem == previous; ++redraw) {
    problem = draw_in_range(drill, drill.operations[random.index(drill.operations.size())], true, random);
  }
  return problem;
}

Problem next_from_tables(const Drill& drill, Random& random, const std::optional<Problem>& previous) {
  std::vector<std::vector<Problem>> choices;
  for (const Operation operation : drill.operations) {
    std::vector<Problem> problems = table_problems(drill, operation);
    const auto is_unsuited = [&](const Problem& problem) {
      return is_additive(operation) && is_regrouped(problem) != drill.regroups;
    };
    if (drill.regroups && !std::ranges::all_of(problems, is_unsuited)) std::erase_if(problems, is_unsuited);
    std::erase(problems, previous);
    if (!problems.empty()) choices.push_back(std::move(problems));
  }
  if (choices.empty()) return previous.value_or(Problem{});
  const std::vector<Problem>& problems = choices[random.index(choices.size())];
  return problems[random.index(problems.size())];
}

Problem next_bond(int total, Random& random, const std::optional<Problem>& previous) {
  int known = random.between(1, total - 1);
  while (total > smallest_bond && previous && known == previous->left) known = random.between(1, total - 1);
  return {Operation::add, known, total - known, Form::right_missing};
}

// As far as the drill's largest number leaves room.
void add_remainder(const Drill& drill, Problem& division, Random& random) {
  const int largest = drill.tables.empty() ? largest_number(drill) : drill.within.value_or(largest_operand);
  const int room = std::min(division.right - 1, largest - division.left);
  if (room > 0) division.left += random.between(1, room);
}

// With no forms it draws nothing, so a seeded link keeps its questions.
Problem in_a_form(const Drill& drill, const Problem& problem, Random& random) {
  std::vector<Form> forms = drill.forms;
  std::erase_if(forms, [&](Form form) { return !is_legal(problem.in_form(form)); });
  return forms.empty() || problem.form != Form::plain ? problem : problem.in_form(forms[random.index(forms.size())]);
}

}  // namespace

std::vector<Problem> table_problems(const Drill& drill, Operation operation) {
  const bool to_twelve = std::ranges::any_of(drill.tables, [](int table) { return table > 10; });
  std::vector<Problem> problems;
  const auto include = [&](int left, int right) {
    const Problem problem{operation, left, right};
    if (!is_legal(problem) || std::ranges::find(problems, problem) != problems.end()) return;
    if (drill.within && std::max<std::int64_t>({left, right, problem.answer()}) > *drill.within) return;
    problems.push_back(problem);
  };
  for (const int table : drill.tables) {
    for (int other = 1; other <= (to_twelve ? 12 : 10); ++other) {
      if (operation == Operation::subtract) {
        include(table + other, table);
      } else if (operation == Operation::divide) {
        include(table * other, table);
      } else {
        include(table, other);
        include(other, table);
      }
    }
  }
  return problems;
}

bool has_problems(const Drill& drill) {
  if (!drill.problems.empty()) return true;
  return std::ranges::any_of(drill.operations, [&](Operation operation) {
    return drill.tables.empty() || !table_problems(drill, operation).empty();
  });
}

bool is_regrouped(const Problem& problem) {
  for (int left = problem.left, right = problem.right; right > 0; left /= 10, right /= 10) {
    if (problem.operation == Operation::add ? (left % 10) + (right % 10) >= 10 : left % 10 < right % 10) return true;
  }
  return false;
}

bool can_regroup(const Drill& drill) {
  return drill.problems.empty() && !drill.bonds &&
         std::ranges::any_of(drill.operations, [&](Operation operation) { return has_regrouping(drill, operation); });
}

Problem next_problem(const Drill& drill, Random& random, const std::optional<Problem>& previous, std::size_t asked) {
  if (!drill.problems.empty()) return in_a_form(drill, drill.problems[asked % drill.problems.size()], random);
  if (drill.bonds) return next_bond(*drill.bonds, random, previous);
  const auto last = previous ? std::optional(previous->in_form(Form::plain)) : std::nullopt;
  // Or the child could count on something being left over.
  const bool may_be_exact = !drill.forms.empty() && random.one_in(6);
  Problem problem;
  for (int redraw = 0; redraw < most_redraws; ++redraw) {
    problem = drill.tables.empty() ? next_in_range(drill, random, last) : next_from_tables(drill, random, last);
    problem = in_a_form(drill, problem, random);
    if (problem.form == Form::with_remainder) {
      if (!may_be_exact) add_remainder(drill, problem, random);
      if (problem != previous && (may_be_exact ? problem.right > 1 : problem.remainder() > 0)) break;
    } else if (problem.has_blank() || std::ranges::count(drill.forms, Form::left_missing) == 0) {
      break;
    }
  }
  return problem;
}

}  // namespace tallystick
