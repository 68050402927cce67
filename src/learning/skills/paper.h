// An arithmetic paper: one question of each of the calculations that a grade or year has met.
#pragma once

#include <vector>

#include "core/random.h"
#include "learning/skills/skill_plan.h"
#include "learning/source.h"

namespace tallystick {

// The easier come first. The plan has a level.
std::vector<Task> paper_questions(const SkillPlan& plan, Random random);

// Long multiplication and long division are worth two, as in England's paper.
int marks_for(const Problem& problem);

struct PaperScore {
  int marks = 0;
  int out_of = 0;

  void count(const Answer& answer) {
    out_of += marks_for(answer.problem);
    marks += answer.is_right() ? marks_for(answer.problem) : 0;
  }
};

}  // namespace tallystick
