#include "screens/parts/lesson/shown_lesson.h"

#include <array>

#include "app/voice.h"

namespace tallystick {
namespace {

// In the order of Method.
constexpr std::array ideas{translatable("Adding 0 changes nothing."),
                           translatable("Start at {0} and count on {1}."),
                           translatable("It is a double. Count in twos."),
                           translatable("Double {0}, and 1 more."),
                           translatable("Move {0} to make ten. Then add {1}."),
                           translatable("A full ten, and {0} more."),
                           translatable("It is 1 more than {0} plus {1}."),
                           translatable("Taking away 0 changes nothing."),
                           translatable("Take them all. None are left."),
                           translatable("Start at {0} and count back {1}."),
                           translatable("Think of adding {0} and {1}. Now take {0} away."),
                           translatable("Take away the full ten."),
                           translatable("Take {0} to get to ten. Then take {1} more."),
                           translatable("Times 0 always makes 0."),
                           translatable("Just one row of {0}."),
                           translatable("Turn it round. The answer is the same."),
                           translatable("Times 2 is a double."),
                           translatable("Count in steps of {0}."),
                           translatable("Times 5 is half of times 10."),
                           translatable("{0} rows of {1}. Now double it."),
                           translatable("{0} rows of {1}, and one more row."),
                           translatable("{0} rows of {1}, and two more rows."),
                           translatable("{0} rows of {1}. Take one row away."),
                           translatable("There is nothing to share."),
                           translatable("How many groups of {0} make {1}?"),
                           translatable("Count in steps of {0} up to {1}. How many groups?")};
static_assert(ideas.size() == static_cast<std::size_t>(Method::count_groups) + 1);

std::string statement_speech(const Words& words, const Statement& statement) {
  // TRANSLATORS: For reading aloud.
  constexpr std::array sentences{translatable("{0} plus {1} is {2}."), translatable("{0} minus {1} is {2}."),
                                 translatable("{0} times {1} is {2}."), translatable("{0} divided by {1} is {2}.")};
  const Problem& problem = statement.problem;
  return words(sentences[static_cast<std::size_t>(problem.operation) - 1], problem.left, problem.right,
               statement.result);
}

}  // namespace

std::string statement_text(const Statement& statement) {
  return display_text(statement.problem) + " = " + std::to_string(statement.result);
}

Statement ShownLesson::conclusion() const {
  const Problem problem = lesson.fact.problem();
  return {problem, static_cast<int>(problem.answer())};
}

std::string ShownLesson::idea(const Words& words) const {
  return picture_alone ? "" : words("Learn: {0}", method_text(words));
}

std::string ShownLesson::method_text(const Words& words) const {
  return words(ideas[static_cast<std::size_t>(lesson.method)], lesson.a, lesson.b);
}

std::string ShownLesson::text(const Words& words) const {
  if (picture_alone) return {};
  std::string text = idea(words);
  for (const Statement& statement : lesson.statements) text += " " + statement_text(statement) + ".";
  return text + " " + statement_text(conclusion()) + ".";
}

std::string ShownLesson::speech(const Words& words) const {
  if (picture_alone) return {};
  std::string speech = idea(words);
  for (const Statement& statement : lesson.statements) speech += " " + statement_speech(words, statement);
  return speech + " " + statement_speech(words, conclusion());
}

void ShownLesson::replay(Shared& shared) {
  shown_at = shared.now.active_milliseconds;
  read_aloud(shared, speech(shared.words));
}

}  // namespace tallystick
