// What a skill is. Each file of list/ defines one, and the build lists them. docs/adding-a-skill.md says how to add
// one.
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
#include "learning/skills/skill_picture.h"

namespace tallystick {

// English for the catalogue. Each of its values is a line, as Expression::text() writes one, or else `#` and a whole
// number that is to be spelled out.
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
  // In place of the lesson's, from this step on.
  std::optional<SkillPicture> picture;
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

  // A question that is no calculation is made from its `givens`, and has these in place of `question`. `shown` is a
  // line with a gap, or empty.
  std::vector<Number> givens;
  // Sentences that come before `asks`, and take its values.
  std::vector<const char*> story;
  std::string shown;
  std::optional<SkillPicture> figure;
  // Lines to tap. The answer is then a position, from 1, or where several are wanted the sum of 2 to each position.
  std::vector<std::string> choices;
  bool wants_several = false;
  // The answer is a mark on this, which moves in so many steps, and may be out by the `slack`.
  std::optional<Scale> scale;
  int scale_steps = 0;
  Rational slack;

  Sentence lesson;
  std::optional<SkillPicture> picture;
  // The step that states the answer is not among them.
  std::vector<SkillStep> steps;
  // The likeliest cause comes first.
  std::vector<WrongAnswer> wrong_answers;
  // The whole-number problem that it comes down to, whose causes apply to the response's digits.
  std::optional<Problem> inside;

  [[nodiscard]] bool is_calculation() const { return givens.empty(); }
  // 0 for one that it lacks.
  [[nodiscard]] Number given(std::size_t place) const { return place < givens.size() ? givens[place] : Number(); }
  [[nodiscard]] std::int64_t whole(std::size_t place) const {
    return given(place).is_whole() ? given(place).value().top() : 0;
  }

  void set_answer(Number number) {
    answer = number;
    value = number.value();
  }
  void set_answer(Rational number) { set_answer(as_decimal(number)); }
  void step(Sentence says, std::string line = {}) { steps.push_back({std::move(says), std::move(line)}); }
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
  // A digit for each stage: when it is taught in the US, where 0 is kindergarten, and in England.
  std::string_view grades;
  std::string_view years;
  // In the Common Core.
  std::string_view standard;
  // The ids of what it rests on, with spaces between. Four stand for facts: see strand.cpp.
  std::string_view needs;
  // One of its questions, as a teacher would type it, or else a line that gives the idea.
  std::string_view example;
  // What the keypad gains, of `/`, a space, `.` and `-`.
  std::string_view keys;
  // Up to this stage a question has a few answers to tap, so a guess is often right.
  int last_stage_of_choices = 0;
  // Gives a question of that stage, from 1, as a teacher would type it or from givens(). One that is empty, or that is
  // then refused, is drawn again. Compilers take a call's arguments in different orders, so only one may use `random`.
  std::string (*draw)(Random& random, int stage) = nullptr;

  // It has at least one of these three. The first is for a calculation, and is false where that is not one of its own.
  // No number in it is negative or very large: see posing.cpp.
  bool (*pose)(Posed& posed) = nullptr;
  // It sets the answer too. The givens come from a record, so it is false for any that it cannot use.
  bool (*pose_givens)(Posed& posed) = nullptr;
  // Its questions are problems, which have their own help. This is 0 for one that is not of this skill.
  int (*stage_of)(const Problem& problem) = nullptr;

  [[nodiscard]] int stages() const { return static_cast<int>(grades.size()); }
  // The grade of a stage, or its year less one.
  [[nodiscard]] int level(int stage, bool by_year) const {
    return (by_year ? years : grades)[static_cast<std::size_t>(stage) - 1] - (by_year ? '1' : '0');
  }
  // The last stage up to that level, or 0.
  [[nodiscard]] int top_stage(int highest_level, bool by_year) const {
    int stage = stages();
    while (stage > 0 && level(stage, by_year) > highest_level) --stage;
    return stage;
  }
};

// As the build found them.
std::span<const Skill* const> listed_skills();

}  // namespace tallystick
