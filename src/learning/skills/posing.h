// From a skill to its questions, and from a question to its skill.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "learning/skills/item.h"
#include "learning/skills/skill.h"
#include "learning/source.h"

namespace tallystick {

// In the order of teaching.
const std::vector<const Skill*>& all_skills();
// Null for an id that this release lacks.
const Skill* find_skill(std::string_view id);

// It is none of those `asked`, as Task::question() gives them, unless the stage has few others.
Task draw_task(const Skill& skill, Random& random, int stage, std::span<const std::string> asked = {});
// Adds it to those that draw_task() is not to repeat.
void keep_latest(std::vector<std::string>& latest, const Task& task);
// For the list of skills.
std::string example_line(const Skill& skill);

// Any item has steps, whether or not its skill is known and takes it.
Posed pose(const SkillItem& item);

// A response as a line: the number, or the choices that it stands for.
std::string response_line(const Posed& posed, const Number& response);
// The line that is drawn, with a gap for the answer. It is empty where there is none.
std::string line_with_gap(const Posed& posed);
// The same, with a response in the gap, or else the response alone.
std::string line_with(const Posed& posed, const Number& number);

// Two whole numbers with a whole answer. Nothing for any other question.
std::optional<Problem> as_problem(const Expression& question);

// Those that fit, the likeliest first. A right answer has none.
std::vector<Misconception> causes_of(const Posed& posed, const Number& response);
std::optional<Misconception> cause_of(const Posed& posed, const Number& response);

// A teacher's own question. A fact or a written sum is a Problem, and a number with nothing to do to it is a `Number`.
using OwnQuestion = std::variant<Problem, SkillItem, Number, ExpressionFault>;
OwnQuestion read_own_question(std::string_view text, std::string_view decimal_marks = {});

}  // namespace tallystick
