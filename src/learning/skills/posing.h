// From a skill to its questions, and from a question to its skill.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "learning/skills/item.h"
#include "learning/skills/skill.h"

namespace tallystick {

// In the order of teaching.
const std::vector<const Skill*>& all_skills();
// Null for an id that this release lacks.
const Skill* find_skill(std::string_view id);

SkillItem draw_item(const Skill& skill, Random& random, int stage);

// Any item has steps, whether or not its skill is known and takes it.
Posed pose(const SkillItem& item);

// The line that is drawn, with a gap for the answer.
std::string line_with_gap(const Posed& posed);
// The same, with a number in the gap.
std::string line_with(const Posed& posed, const Number& number);

// Two whole numbers with a whole answer, as Practice has always asked them.
std::optional<Problem> as_problem(const Expression& question);

// The likeliest. Nothing for the right answer, or where no cause fits.
std::optional<Misconception> cause_of(const Posed& posed, const Number& response);

// A teacher's own question. A fact or a written sum is a Problem, and a number with nothing to do to it is a `Number`.
using OwnQuestion = std::variant<Problem, SkillItem, Number, ExpressionFault>;
OwnQuestion read_own_question(std::string_view text, std::string_view decimal_marks = {});

}  // namespace tallystick
