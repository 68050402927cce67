#include "classroom/reports/worksheet.h"

#include <algorithm>
#include <utility>

#include "learning/digits.h"
#include "learning/written/worked_steps.h"

namespace tallystick {
namespace {

void shuffle(std::vector<Problem>& problems, Random& random) {
  for (std::size_t left = problems.size(); left > 1; --left)
    std::swap(problems[left - 1], problems[random.index(left)]);
}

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

// Facts of one operation, in any order, that the pupil has met or has not.
void fill(std::vector<Problem>& sheet, const PupilReport& pupil, Operation operation, bool met, Random& random) {
  std::vector<Problem> pool;
  const int largest = met ? largest_factor : default_largest_factor;
  // A new page of 0 × n and 1 × n would teach little.
  const int smallest = met ? 0 : 2;
  for (int first = smallest; first <= largest; ++first) {
    for (int second = smallest; second <= largest; ++second) {
      const Fact fact{operation, first, second};
      if (fact.exists() && (pupil.facts[fact.slot()] != FactState::unseen) == met) pool.push_back(fact.problem());
    }
  }
  shuffle(pool, random);
  for (const Problem& problem : pool) {
    if (sheet.size() < worksheet_length && std::find(sheet.begin(), sheet.end(), problem) == sheet.end())
      sheet.push_back(problem);
  }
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
  const std::size_t room = fit_on_a_page(sheet);
  const std::size_t repeated = std::min(most_repeated, facts.size());
  for (std::size_t i = 0; i < repeated; ++i) {
    const Fact mirror = as_fact(facts[i]).value_or(Fact()).mirror();
    const Problem again = mirror.exists() ? mirror.problem() : facts[i];
    facts.push_back(again);
  }
  const Operation operation = main_operation(report, pupil);
  fill(facts, pupil, operation, true, random);
  fill(facts, pupil, operation, false, random);
  // In whole rows of three.
  facts.resize(std::min(facts.size(), room - (room % 3)));
  shuffle(facts, random);
  for (const Problem& fact : facts) sheet.push_back(fact);
  return sheet;
}

}  // namespace tallystick
