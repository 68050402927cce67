#pragma once

#include <string>

#include "screens/parts/question/question.h"
#include "screens/parts/skills/asked_skill.h"

namespace tallystick {

inline const Posed& posed_of(const Question& question) { return static_cast<const AskedSkill&>(*question.skill).posed; }

// What the box is to hold, whatever kind of question it is.
inline std::string right_response(const Question& question) {
  if (question.skill) return response_text(posed_of(question).answer);
  const Problem& problem = question.problem;
  return std::to_string(problem.answer()) +
         (problem.remainder() > 0 ? " r " + std::to_string(problem.remainder()) : "");
}

}  // namespace tallystick
