// The skills' part of a simulated child's sessions, and what is measured of it.
#pragma once

#include <map>
#include <memory>

#include "learning/facts/trainer.h"
#include "learning/skills/simulated_pupil.h"
#include "learning/skills/strand.h"
#include "year.h"

namespace simulated {

class SkillsPart {
 public:
  SkillsPart(const Term& term, SkillTally& tally, bool prints);

  // The rest of the session, if it has come to the skills.
  void sit(tallystick::Trainer& trainer, double time);

 private:
  // Days running on one stage that is not passed.
  struct Spell {
    std::int64_t first = 0;
    std::int64_t last = 0;
    bool was_named = false;
    bool is_counted = false;
  };

  void follow_spell(tallystick::SkillStage at, std::int64_t now);

  int grade_;
  tallystick::Random random_;
  tallystick::samples::SkillPupil pupil_;
  tallystick::Standings standings_;
  std::map<std::pair<const tallystick::Skill*, int>, Spell> spells_;
  std::int64_t next_friday_ = 5 * tallystick::seconds_a_day;
  int sessions_ = 0;
  bool has_run_out_ = false;
  SkillTally* tally_;
  bool prints_;
};

// With `tuning`, a few seeds that are not reported.
void report_skills(bool tuning);

}  // namespace simulated
