#include "learning/lessons/lesson.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "learning/samples.h"

using namespace tallystick;
using namespace tallystick::samples;
using enum Method;
using enum Operation;

namespace {

std::vector<Fact> every_fact() {
  return chosen_facts({.operations = {add, subtract, multiply, divide}, .tables_to = largest_factor});
}

bool is_true(const Problem& problem, int result) {
  if (problem.operation == add) return problem.left + problem.right == result;
  if (problem.operation == subtract) return result >= 0 && result + problem.right == problem.left;
  if (problem.operation == multiply) return problem.left * problem.right == result;
  return problem.right > 0 && result * problem.right == problem.left;
}

bool are_operands(const Problem& problem, int one, int other) {
  return std::minmax(problem.left, problem.right) == std::minmax(one, other);
}

// What the method's sentence claims, with the lesson's numbers in it.
bool is_method_true(const FactLesson& lesson) {
  const Problem p = lesson.fact.problem();
  const auto answer = static_cast<int>(p.answer());
  const int a = lesson.a;
  const int b = lesson.b;
  const auto is = [&](Operation operation, bool holds) { return p.operation == operation && holds; };
  switch (lesson.method) {
    case add_nothing:
      return is(add, are_operands(p, 0, answer));
    case count_on:
      return is(add, are_operands(p, a, b) && a >= b);
    case double_it:
      return is(add, are_operands(p, a, a));
    case near_double:
      return is(add, are_operands(p, a, a + 1));
    case make_ten:
      return is(add, are_operands(p, 10 - a, a + b) && a > 0 && b > 0);
    case ten_and_ones:
      return is(add, are_operands(p, 10, a));
    case one_more:
      return is(add, are_operands(p, a, b + 1));
    case take_nothing:
      return is(subtract, p.right == 0);
    case take_all:
      return is(subtract, p.left == p.right);
    case count_back:
      return is(subtract, p.left == a && p.right == b);
    case think_of_sum:
      return is(subtract, p.right == a && p.left == a + b);
    case take_ten:
      return is(subtract, p.right == 10);
    case back_through_ten:
      return is(subtract, p.left - a == 10 && p.right == a + b && a > 0 && b > 0);
    case times_zero:
      return is(multiply, are_operands(p, 0, a));
    case times_one:
      return is(multiply, are_operands(p, 1, a));
    case turn_round:
      return is(multiply, lesson.statements.at(0).problem == Problem{multiply, p.right, p.left});
    case two_groups:
      return is(multiply, are_operands(p, 2, a));
    case count_in_steps:
      return is(multiply, (p.left == a || p.right == a) && lesson.picture.columns == a);
    case half_of_ten:
      return is(multiply, are_operands(p, 5, a));
    case double_half:
      return is(multiply, are_operands(p, 2 * a, b));
    case one_group_more:
      return is(multiply, are_operands(p, a + 1, b));
    case two_groups_more:
      return is(multiply, are_operands(p, a + 2, b));
    case one_group_less:
      return is(multiply, are_operands(p, a - 1, b));
    case divide_nothing:
      return is(divide, p.left == 0 && p.right == a);
    case think_of_product:
    case count_groups:
      return is(divide, p.right == a && p.left == b && lesson.picture.columns == a);
  }
  return false;
}

int counters_at(const Counters& picture, int step) {
  int count = 0;
  for (const Counters::Part& part : picture.parts) {
    if (part.comes_at <= step && (part.goes_at == 0 || part.goes_at > step)) count += part.size;
  }
  return count * (picture.layout >= Counters::Layout::array ? picture.columns : 1);
}

Mastery knowing(const std::vector<Problem>& known, const std::vector<Problem>& lacking) {
  std::vector<Sitting> sittings;
  for (std::int64_t when = monday; when < monday + (3 * day); when += day) {
    std::vector<Answer> answers;
    answers.reserve(known.size() + lacking.size());
    for (const Problem& problem : known) answers.push_back(right(problem, when));
    for (const Problem& problem : lacking) answers.push_back(wrong(problem, when));
    sittings.push_back(sitting(answers));
  }
  return replay(sittings, monday + (3 * day));
}

}  // namespace

TEST_CASE("every statement of every lesson is true, and its picture shows the fact") {
  std::set<Method> methods;
  REQUIRE(every_fact().size() == 121 + 121 + 169 + 156);
  for (const Fact& fact : every_fact()) {
    const Problem problem = fact.problem();
    CAPTURE(compact_text(problem));
    REQUIRE(!lessons_for(fact).empty());
    for (const FactLesson& lesson : lessons_for(fact)) {
      CAPTURE(static_cast<int>(lesson.method));
      methods.insert(lesson.method);
      REQUIRE(lesson.fact == fact);
      REQUIRE(is_method_true(lesson));
      REQUIRE(lesson.statements.size() <= 2);
      for (const Statement& statement : lesson.statements) REQUIRE(is_true(statement.problem, statement.result));
      for (const Fact& base : lesson.builds_on) REQUIRE((base.exists() && base != fact));
      REQUIRE(counters_at(lesson.picture, 2) == (fact.operation == divide ? problem.left : problem.answer()));
      if (fact.operation == subtract) REQUIRE(counters_at(lesson.picture, 0) == problem.left);
      if (lesson.statements.size() == 2) {
        const auto& [first, second] = std::tie(lesson.statements[0], lesson.statements[1]);
        REQUIRE((second.problem.left == first.result && second.result == problem.answer()));
        REQUIRE((counters_at(lesson.picture, 0) == first.result || counters_at(lesson.picture, 1) == first.result));
      }
    }
  }
  CHECK(methods.size() == static_cast<std::size_t>(count_groups) + 1);
}

TEST_CASE("the usual lessons lead back to counting, and never round in a circle") {
  for (const Fact& fact : every_fact()) {
    std::vector<Fact> needed{fact};
    for (int depth = 0; depth < 10 && !needed.empty(); ++depth) {
      std::vector<Fact> next;
      for (const Fact& one : needed) std::ranges::copy(lesson_for(one).builds_on, std::back_inserter(next));
      needed = next;
    }
    CHECK_MESSAGE(needed.empty(), compact_text(fact.problem()));
  }
}

TEST_CASE("a lesson builds on what this child knows") {
  const std::int64_t now = monday + (3 * day);
  const auto base = [&](const Fact& fact, const Mastery& mastery) {
    return compact_text(lesson_for(fact, mastery, now).statements.at(0).problem);
  };
  const Fact six_sevens{multiply, 6, 7};
  const Problem five_sevens{multiply, 5, 7};
  CHECK(lesson_for(six_sevens).method == one_group_more);
  CHECK(base(six_sevens, knowing({five_sevens}, {{multiply, 3, 7}})) == "5x7");
  CHECK(base(six_sevens, knowing({{multiply, 3, 7}}, {five_sevens})) == "3x7");
  CHECK(base(six_sevens, knowing({{multiply, 6, 6}}, {five_sevens})) == "6x6");
  CHECK(base(six_sevens, knowing({{multiply, 7, 6}}, {five_sevens})) == "7x6");
  CHECK(base({add, 6, 7}, knowing({{add, 6, 6}}, {{add, 7, 3}})) == "6+6");
  CHECK(base({add, 6, 7}, knowing({{add, 7, 3}}, {{add, 6, 6}})) == "7+3");
  CHECK(base({subtract, 8, 5}, knowing({{add, 8, 5}}, {})) == "5+8");
  CHECK(base({subtract, 8, 5}, knowing({{subtract, 10, 2}}, {{add, 5, 8}})) == "13-3");
  CHECK(lesson_for({divide, 6, 7}, knowing({}, {{multiply, 6, 7}}), now).method == count_groups);
}
