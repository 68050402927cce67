#include "classroom/reports/worksheet.h"

#include <algorithm>

#include "learning/digits.h"
#include "learning/path/path.h"
#include "learning/written/worked_steps.h"

namespace tallystick {
namespace {

// Long problems stand two abreast. Leaves out those that do not fit, and gives the number of facts that then do.
std::size_t fit_on_a_page(std::vector<Problem>& long_problems) {
  // In millimetres, as they are printed.
  constexpr int line = 24;
  constexpr int square = 6;
  constexpr int heading = 12;
  int room = 210;
  for (std::size_t first = 0; first < long_problems.size(); first += 2) {
    const int rows = std::max(working_rows(long_problems[first]),
                              working_rows(long_problems[std::min(first + 1, long_problems.size() - 1)]));
    const int height = std::max(line, heading + (rows * square));
    if (height > room) {
      long_problems.resize(first);
    } else {
      room -= height;
    }
  }
  return std::min(worksheet_length, static_cast<std::size_t>(3 * (room / line)));
}

Operation most_asked(const std::array<Score, all_operations.size()>& scores, Operation otherwise) {
  int most = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i].questions <= most) continue;
    most = scores[i].questions;
    otherwise = all_operations[i];
  }
  return otherwise;
}

// Facts of one operation that the pupil has met or has not, from this step of the path downwards.
void fill(std::vector<Problem>& sheet, const PupilReport& pupil, Operation operation, int level, bool met,
          Random& random) {
  for (int step = level; step > 0; --step) {
    std::vector<Problem> pool;
    for (const Fact& fact : step_facts(step)) {
      // A new page of 0 × n and 1 × n would teach little.
      const bool is_worth_it = met || is_additive(operation) || !has_zero_or_one(fact);
      if (fact.operation == operation && is_worth_it && (pupil.facts[fact.slot()] != FactState::unseen) == met)
        pool.push_back(fact.problem());
    }
    random.shuffle(pool);
    for (const Problem& problem : pool) {
      if (sheet.size() < worksheet_length && std::find(sheet.begin(), sheet.end(), problem) == sheet.end())
        sheet.push_back(problem);
    }
  }
}

// Facts stand three abreast, and a child would copy the answer from the one beside or above.
void part_repeats(std::vector<Problem>& facts) {
  const auto clashes = [&](std::size_t i) {
    for (std::size_t other = i - std::min<std::size_t>(i, 3); other < std::min(i + 4, facts.size()); ++other) {
      if (other != i && facts[other] == facts[i]) return true;
    }
    return false;
  };
  for (std::size_t i = 0; i < facts.size(); ++i) {
    for (std::size_t other = 0; other < facts.size() && clashes(i); ++other) {
      std::swap(facts[i], facts[other]);
      if (clashes(i) || clashes(other)) std::swap(facts[i], facts[other]);
    }
  }
}

// For a pupil off the path: the step of the hardest fact that they have met, or else that of the tables to 10.
int level_met(const PupilReport& pupil, Operation operation) {
  for (int step = path_length; step > 0; --step) {
    if (path_step(step).operation != operation) continue;
    for (const Fact& fact : step_facts(step)) {
      if (pupil.facts[fact.slot()] != FactState::unseen) return step;
    }
  }
  return step_of({Operation::divide, 7, 7});
}

}  // namespace

Operation main_operation(const ClassReport& report) {
  std::array<Score, all_operations.size()> scores{};
  for (const PupilReport& pupil : report.pupils) {
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i].questions += pupil.recent_by_operation[i].questions;
  }
  return most_asked(scores, Operation::multiply);
}

Operation main_operation(const ClassReport& report, const PupilReport& pupil) {
  return pupil.recent.questions > 0 ? most_asked(pupil.recent_by_operation, Operation::multiply)
                                    : main_operation(report);
}

std::optional<int> working_step(const ClassReport& report, const PupilReport& pupil) {
  if (pupil.step || pupil.recent.questions > 0) return pupil.step;
  if (pupil.planned_step) return pupil.planned_step;
  std::array<int, path_length + 1> at_step{};
  int left = 0;
  for (const PupilReport& other : report.pupils) {
    ++at_step[static_cast<std::size_t>(other.step.value_or(0))];
    left += other.step ? 1 : 0;
  }
  for (int step = 1; left > 0; ++step) {
    left -= 2 * at_step[static_cast<std::size_t>(step)];
    if (left <= 0) return step;
  }
  return std::nullopt;
}

void add_similar(std::vector<Problem>& problems, const std::vector<Problem>& models, std::size_t wanted,
                 std::optional<Cause> to_show, Random& random) {
  const auto near = [&](std::int64_t number) {
    return random.between(
        static_cast<int>(std::max(number / 2, std::min(number, place_value(digit_count(number) - 1)))),
        static_cast<int>(number));
  };
  // One three-digit difference in twenty borrows across a zero.
  constexpr std::size_t most_draws = 2000;
  for (std::size_t draw = 0; draw < most_draws && problems.size() < wanted; ++draw) {
    Problem problem = models[draw % models.size()];
    const int left = near(problem.operation == Operation::divide ? problem.result() : problem.left);
    problem.right = near(problem.right);
    problem.left = problem.operation == Operation::divide ? left * problem.right : left;
    if (problem.form == Form::with_remainder) problem.left += random.between(0, problem.right - 1);
    const bool suits = is_legal(problem) && is_long_problem(problem) && (!to_show || would_show(*to_show, problem));
    if (suits && std::ranges::find(problems, problem) == problems.end()) problems.push_back(problem);
  }
}

bool is_long_problem(const Problem& problem) { return !as_fact(problem); }

int working_rows(const Problem& problem) {
  if (!is_worked_in_columns(problem)) return 0;
  const Problem sum = problem.calculation();
  if (sum.operation == Operation::divide) return 2 + (2 * digit_count(sum.result()));
  const int factor_digits = sum.operation == Operation::multiply ? digit_count(std::min(sum.left, sum.right)) : 1;
  // Carries, the two numbers and the answer.
  return 4 + (factor_digits > 1 ? factor_digits : 0);
}

std::vector<Problem> make_worksheet(const ClassReport& report, const PupilReport& pupil, Random& random) {
  constexpr std::size_t most_repeated = 6;
  std::vector<Problem> sheet;
  std::vector<Problem> facts;
  for (const Problem& problem : pupil.trouble) (is_long_problem(problem) ? sheet : facts).push_back(problem);
  constexpr std::size_t least_long = 8;
  if (!pupil.long_problems.empty()) add_similar(sheet, pupil.long_problems, least_long, std::nullopt, random);
  const std::size_t room = fit_on_a_page(sheet);
  const std::size_t repeated = std::min(most_repeated, facts.size());
  for (std::size_t i = 0; i < repeated; ++i) {
    const Fact mirror = as_fact(facts[i]).value_or(Fact()).mirror();
    const Problem again = mirror.exists() ? mirror.problem() : facts[i];
    facts.push_back(again);
  }
  const std::optional<int> step = working_step(report, pupil);
  const Operation operation = step ? path_step(*step).operation : main_operation(report, pupil);
  for (const bool met : {true, false})
    fill(facts, pupil, operation, step.value_or(level_met(pupil, operation)), met, random);
  // The first steps have too few facts for a page.
  for (std::size_t i = 0; i < facts.size() && facts.size() < room; ++i) facts.push_back(Problem(facts[i]));
  // In whole rows of three.
  facts.resize(std::min(facts.size(), room - (room % 3)));
  random.shuffle(facts);
  part_repeats(facts);
  for (const Problem& fact : facts) sheet.push_back(fact);
  return sheet;
}

}  // namespace tallystick
