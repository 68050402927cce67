#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learning/skills/standing.h"
#include "learning/source.h"

namespace tallystick {

// What `skill` and `stage`, or `ask`, choose.
struct SkillChoice {
  std::vector<const Skill*> skills;
  // Otherwise each child has their own.
  std::optional<int> stage;
  // A teacher's list, in place of the above.
  std::vector<Task> list;

  // What the keypad gains, for any of its questions.
  [[nodiscard]] std::string keys() const;
};

// Nothing for one that is left out.
std::optional<Task> task_of(const OwnQuestion& question);

// The questions of some skills in turn, or of a teacher's list.
class SkillDrill : public Source {
 public:
  // One that `teaches` has a lesson beside the first question of each stage.
  SkillDrill(SkillChoice chosen, Random random, bool teaches);

  // As DrillSource::begin. It is virtual so that a program which makes no drill has none of the skills' code.
  virtual void begin(int finished, std::string_view left, Sittings sittings, std::int64_t now);
  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override { standings_.add(answer); }

  SkillChoice choice;
  std::string keys;
  // Of the latest question. Null for a list.
  const Skill* skill = nullptr;
  int stage = 0;
  bool is_finished = false;

 private:
  Random first_random_;
  Random random_;
  bool teaches_;
  Standings standings_;
  std::size_t asked_ = 0;
  std::string left_;
  std::vector<std::string> latest_;
};

}  // namespace tallystick
