// What a skill is. Each file of list/ defines one, and the build lists them. docs/skills.md says how to add one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/maths/expression.h"
#include "core/maths/typed_value.h"
#include "core/problem.h"
#include "core/random.h"
#include "core/translatable.h"
#include "learning/picture.h"

namespace tallystick {

// English for the catalogue. Each of its values is a line, as Expression::text() writes one.
struct Sentence {
  const char* english = nullptr;
  std::vector<std::string> values;
};

// A written method, on the working grid. Both numbers of a sum or a difference have `places` digits after their point.
struct ColumnWork {
  Problem digits;
  int places = 0;
};

struct SkillStep {
  Sentence says;
  // Lines that are equal, with `=` between them.
  std::string line;
  // Its own steps follow.
  std::optional<ColumnWork> columns;
};

// The sentences are in English, as in Mistake. Two that have one label are one misconception.
struct Misconception {
  const char* hint = nullptr;
  const char* label = nullptr;
};

// What a child with that misconception would answer.
struct WrongAnswer {
  Misconception cause;
  Number number;
};

// One question, as plain data: the screen, the voice and the worksheet each render it.
struct Posed {
  // These are set before the skill sees it. The stage is 0 for a teacher's own question.
  Expression question;
  int stage = 0;
  Rational value;
  Number answer;

  Wanted wanted = Wanted::any;
  // In place of `Work out …`, where the line does not say what to do.
  Sentence asks;
  Sentence lesson;
  std::optional<Picture> picture;
  // The step that states the answer is not among them.
  std::vector<SkillStep> steps;
  // The likeliest cause comes first.
  std::vector<WrongAnswer> wrong_answers;
  // The whole-number problem that it comes down to, whose causes apply to the response's digits.
  std::optional<Problem> inside;

  void step(Sentence says, std::string line) { steps.push_back({std::move(says), std::move(line)}); }
  void misleads(Misconception cause, Number number) { wrong_answers.push_back({cause, number}); }
  void misleads(Misconception cause, Rational wrong) {
    if (wrong.is_defined()) misleads(cause, as_fraction(wrong));
  }
};

struct Skill {
  // Records and links hold it, so it never changes.
  std::string_view id;
  const char* name = "";
  // Its place in the order of teaching. A teacher's question goes to the first skill that it fits.
  int place = 0;
  // Where it is first taught, in the US (0 is kindergarten) and in England, and its Common Core standard.
  int grade = 0;
  int year = 0;
  std::string_view standard;
  // The ids of what it rests on, with spaces between.
  std::string_view needs;
  int stages = 0;
  // One of its questions, as a teacher would type it.
  std::string_view example;
  // What the keypad gains, of `/`, a space, `.` and `-`.
  std::string_view keys;
  // Gives a question of that stage, from 1, in the same way. One that is empty, or that `pose` refuses, is drawn again.
  std::string (*draw)(Random& random, int stage) = nullptr;
  // False where the question is not one of its own. No number in it is negative or very large: see posing.cpp.
  bool (*pose)(Posed& posed) = nullptr;
};

// As the build found them.
std::span<const Skill* const> listed_skills();

}  // namespace tallystick
