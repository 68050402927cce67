// The skills of the daily session: which to ask next. docs/skills.md has the rules.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "learning/skills/standing.h"
#include "learning/source.h"

namespace tallystick {

// The first step of the path at which a child has the facts that this id stands for. 0 for any other id.
int step_for_facts(std::string_view id);

struct StrandTerms {
  int level = 0;
  bool by_year = false;
  // Nothing past the level is asked.
  bool stops = false;
  // Of the path.
  int step = 1;
  std::string pinned;
};

class SkillStrand final : public Source {
 public:
  SkillStrand(StrandTerms terms, Standings known, Random random);

  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override;

  [[nodiscard]] bool is_placed() const { return trials().empty(); }

  Standings standings;
  // The latest question's.
  SkillStage asked;

 private:
  struct Pick {
    const SkillStanding* standing = nullptr;
    int stage = 0;
    bool is_taught = false;

    [[nodiscard]] const StageRecord& record() const { return standing->of(stage); }
  };
  enum class Review : std::uint8_t { due, any, easy };
  // What the skills have to offer, in the order of teaching.
  struct Work {
    // Begun or new, and with all that they rest on in place.
    std::vector<Pick> open;
    // Probably known, and not yet passed.
    std::vector<Pick> to_check;
    // Missed too often today.
    std::vector<Pick> resting;
  };

  [[nodiscard]] Pick choose(std::int64_t now);
  // Those that placement may ask next.
  [[nodiscard]] std::vector<Pick> trials() const;
  [[nodiscard]] std::optional<Pick> pinned(std::int64_t now) const;
  [[nodiscard]] Work survey(std::int64_t now) const;
  [[nodiscard]] std::optional<Pick> review(std::int64_t now, Review purpose) const;
  // The stage to go on with, or what it rests on where the child is failing it.
  [[nodiscard]] Pick work_on(const SkillStanding& standing, int stage) const;
  [[nodiscard]] bool has_facts_for(const Skill& skill) const;
  [[nodiscard]] int level_of(const SkillStanding& standing, int stage) const;
  [[nodiscard]] int top_stage(const SkillStanding& standing, int level) const;

  StrandTerms terms_;
  Random random_;
  std::vector<std::string> latest_;
  Task last_;
  // The latest to be missed at each stage.
  std::map<std::pair<const Skill*, int>, Task> missed_;
  int right_running_ = 0;
  int asked_today_ = 0;
};

}  // namespace tallystick
