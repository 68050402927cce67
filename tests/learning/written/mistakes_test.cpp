#include "learning/written/mistakes.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "learning/samples.h"
#include "learning/written/faulty_procedures.h"

using namespace tallystick;
using enum Operation;

namespace {

struct Fault {
  Cause cause;
  faulty::Responses (*procedure)(const Problem&);
  Problem example;
  int response;
};

// The rest need a remainder or the working, and are in working_test.cpp.
constexpr auto causes_of_a_response = static_cast<std::size_t>(Cause::remainder_too_big);

const std::array<Fault, causes_of_a_response> faults{{
    {Cause::table_neighbour, faulty::table_neighbour, {multiply, 7, 8}, 48},
    {Cause::other_operation, faulty::other_operation, {multiply, 6, 7}, 13},
    {Cause::miscounted, faulty::miscounted, {add, 8, 5}, 12},
    {Cause::digits_swapped, faulty::digits_swapped, {multiply, 6, 7}, 24},
    {Cause::zero_or_one_rule, faulty::zero_or_one_rule, {multiply, 7, 0}, 7},
    {Cause::carry_dropped, faulty::carry_dropped, {add, 47, 38}, 75},
    {Cause::sums_side_by_side, faulty::sums_side_by_side, {add, 47, 38}, 715},
    {Cause::smaller_from_larger, faulty::smaller_from_larger, {subtract, 42, 18}, 36},
    {Cause::borrow_not_paid, faulty::borrow_not_paid, {subtract, 42, 18}, 34},
    {Cause::borrow_across_zero, faulty::borrow_across_zero, {subtract, 503, 127}, 476},
    {Cause::product_not_shifted, faulty::product_not_shifted, {multiply, 23, 14}, 115},
    {Cause::quotient_zero_lost, faulty::quotient_zero_lost, {divide, 618, 6}, 13},
    {Cause::two_steps_along, faulty::two_steps_along, {multiply, 7, 8}, 40},
    {Cause::diagonal_neighbour, faulty::diagonal_neighbour, {multiply, 7, 8}, 54},
    {Cause::zero_in_a_column, faulty::zero_in_a_column, {multiply, 302, 3}, 936},
}};

bool is_about_any_borrow(std::string_view hint) { return hint.starts_with("Did the borrowing go wrong?"); }

bool is_true_of(const std::vector<const char*>& hint, const Fault& fault) {
  const bool at_a_borrow = fault.cause == Cause::smaller_from_larger || fault.cause == Cause::borrow_not_paid ||
                           fault.cause == Cause::borrow_across_zero;
  return std::ranges::any_of(hint, [&](const char* kind) {
    return kind == mistake(fault.cause).hint || (is_about_any_borrow(kind) && at_a_borrow);
  });
}

}  // namespace

TEST_CASE("the textbook example of each mistake is made by its procedure, and gets its own hint") {
  for (const Fault& fault : faults) {
    CAPTURE(compact_text(fault.example));
    CHECK(std::ranges::count(fault.procedure(fault.example), fault.response) > 0);
    std::vector expected{mistake(fault.cause).hint};
    // 7 × 0 = 7 is also what adding gives.
    if (fault.cause == Cause::zero_or_one_rule) expected.insert(expected.begin(), mistake(Cause::other_operation).hint);
    CHECK(hint_for(diagnose(fault.example, fault.response)) == expected);
  }
}

TEST_CASE("an answer made by a faulty procedure gets a hint that is true of it") {
  std::array<int, causes_of_a_response> made{};
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 24, 1500)) {
      REQUIRE(diagnose(problem, problem.answer()).empty());
      for (const Fault& fault : faults) {
        for (const std::int64_t response : fault.procedure(problem)) {
          if (response == problem.answer() || response < 0 || response > largest_answer) continue;
          ++made[static_cast<std::size_t>(fault.cause)];
          REQUIRE_MESSAGE(is_true_of(hint_for(diagnose(problem, response)), fault), compact_text(problem), " = ",
                          response, ", cause ", static_cast<int>(fault.cause));
        }
      }
    }
  }
  CHECK(std::ranges::min(made) >= 100);
}

TEST_CASE("where two causes fit, the hint covers both") {
  const std::vector<const char*> either = hint_for(diagnose({subtract, 42, 17}, 35));
  REQUIRE(either.size() == 1);
  CHECK(is_about_any_borrow(either[0]));
  CHECK(hint_for(diagnose({multiply, 9, 5}, 54)) ==
        std::vector{mistake(Cause::table_neighbour).hint, mistake(Cause::digits_swapped).hint});
  CHECK(hint_for(diagnose({multiply, 7, 8}, 42)) ==
        std::vector{mistake(Cause::two_steps_along).hint, mistake(Cause::diagonal_neighbour).hint});
}

TEST_CASE("where no cause fits, there is no hint") {
  CHECK(hint_for(diagnose({multiply, 6, 7}, 41)).empty());
  CHECK(hint_for(diagnose({add, 47, 38}, 99)).empty());
  CHECK(hint_for(diagnose({subtract, 48, 12}, 46)).empty());
  CHECK(diagnose({divide, 5, 0}, 5).empty());
  CHECK(diagnose({add, 1, 1}, -1).empty());
}

TEST_CASE("a cause recurs when it is behind three first tries at different problems") {
  using samples::monday;
  const auto recurring = [](const std::vector<Answer>& answers) {
    return recurring_causes(samples::pointers({samples::sitting(answers)}), monday);
  };
  const Answer dropped{{add, 47, 38}, 75, 1, 0, monday};
  const Answer latest{{add, 26, 19}, 35, 1, 0, monday};
  Answer second_try = latest;
  second_try.attempt = 2;
  CHECK(recurring({dropped, dropped, dropped}).empty());
  CHECK(recurring({dropped, latest, second_try}).empty());

  std::vector<Answer> answers{dropped, dropped, latest};
  for (int left = 3; left <= 6; ++left) answers.push_back({{multiply, left, 7}, left + 7, 1, 0, monday});
  const std::vector<RecurringCause> found = recurring(answers);
  REQUIRE(found.size() == 2);
  CHECK(found[0].cause == Cause::other_operation);
  CHECK(found[0].count == 4);
  CHECK(found[1].cause == Cause::carry_dropped);
  CHECK(found[1].example == latest);

  answers.insert(answers.end(), 1000, samples::right({add, 47, 38}, monday));
  CHECK(recurring(answers).empty());
}

namespace {

// Worked from the numbers that the child sees, and from nothing else.
bool could_come_from(Cause cause, const Answer& miss) {
  const Problem shown = miss.problem.calculation();
  const std::int64_t used = miss.response * shown.right;
  if (cause == Cause::too_many_groups) return used > shown.left;
  if (cause == Cause::remainder_too_big) return used + miss.remainder == shown.left && miss.remainder >= shown.right;
  if (cause == Cause::remainder_wrong)
    return used <= shown.left && shown.left < used + shown.right && used + miss.remainder != shown.left;
  const auto procedure = faults.at(static_cast<std::size_t>(cause)).procedure;
  const Problem turned = is_commutative(shown.operation) ? Problem{shown.operation, shown.right, shown.left} : shown;
  return std::ranges::count(procedure(shown), miss.response) + std::ranges::count(procedure(turned), miss.response) > 0;
}

}  // namespace

TEST_CASE("each cause that is named, applied to the question on show, gives the child's answer") {
  Random random(12);
  std::array<int, cause_count> named{};
  std::map<std::size_t, std::string> unexplained;
  for (int draw = 0; draw < 6000; ++draw) {
    const Operation operation = all_operations[random.index(all_operations.size())];
    Problem problem = samples::problem(operation, random, random.between(1, 3));
    problem.form = static_cast<Form>(random.between(0, 3));
    if (problem.form == Form::with_remainder) problem.left += random.between(0, problem.right);
    if (!is_legal(problem)) continue;
    // Near misses, and what any faulty procedure makes of it or of the division that comes out whole.
    std::vector<std::int64_t> responses{problem.answer(), problem.answer() - 1, problem.answer() + 1,
                                        problem.answer() + 2};
    const Problem sum = problem.calculation();
    for (const Fault& fault : faults) {
      for (const Problem& like : {sum, Problem{sum.operation, sum.left - sum.remainder(), sum.right}})
        std::ranges::copy(fault.procedure(like), std::back_inserter(responses));
    }
    for (const std::int64_t response : responses) {
      const bool gives_remainder = problem.form == Form::with_remainder && random.one_in(2);
      const Answer miss{
          .problem = problem, .response = response, .remainder = gives_remainder ? sum.remainder() + sum.right : 0};
      const Causes causes = response < 0 ? Causes() : diagnose(miss);
      for (std::size_t cause = 0; cause < cause_count; ++cause) {
        if (!causes.has(static_cast<Cause>(cause))) continue;
        ++named[cause];
        if (!could_come_from(static_cast<Cause>(cause), miss) && unexplained[cause].size() < 100)
          unexplained[cause] += compact_text(problem) + " = " + std::to_string(response) + "; ";
      }
    }
  }
  for (const auto& [cause, examples] : unexplained) FAIL_CHECK(cause << ": " << examples);
  CHECK(std::ranges::min(std::span(named).first(static_cast<std::size_t>(Cause::table_fact))) >= 10);
}
