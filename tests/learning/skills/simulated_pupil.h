// A simulated child who learns skills. Its constants are plausible, and not fitted to children.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <vector>

#include "core/utf8.h"
#include "learning/skills/posing.h"
#include "learning/skills/standing.h"

namespace tallystick::samples {

struct SkillAbility {
  int grade = 0;
  // Of the stages of two or more grades ago, of the last grade, of this one, and of those to come.
  std::array<double, 4> share_known{};
  double rate = 1;
};

class SkillPupil {
 public:
  SkillPupil(const SkillAbility& ability, std::uint64_t seed) : rate_(ability.rate), random_(seed) {
    for (const Skill* skill : all_skills()) {
      // One draw for the skill, so that nobody knows a stage without those before it.
      const double draw = unit();
      for (int stage = 1; stage <= skill->stages(); ++stage) {
        const auto past = static_cast<std::size_t>(std::clamp(skill->level(stage, false) - ability.grade + 2, 0, 3));
        const bool is_known = draw < ability.share_known[past];
        // One stage in twenty of a slow learner's hardly goes in without a teacher.
        memories_[skill].push_back(
            {.level = is_known ? 1 : 0.1, .was_known = is_known, .is_blocked = ability.rate < 1 && unit() < 0.05});
      }
    }
  }

  [[nodiscard]] bool knew_at_first(SkillStage at) const { return memory(at).was_known; }
  [[nodiscard]] bool lacks(SkillStage at, std::int64_t now) const { return knowledge(at, now) < 0.8; }
  [[nodiscard]] int count_lacking(std::int64_t now) const {
    int count = 0;
    for (const Skill* skill : all_skills()) {
      for (int stage = 1; stage <= skill->stages(); ++stage) count += lacks({skill, stage}, now) ? 1 : 0;
    }
    return count;
  }

  // The first try, and after a miss a second that is right. They move `now` on.
  std::vector<Answer> answer(const Task& task, std::int64_t& now) {
    Answer right{.problem = task.problem, .support = task.is_taught ? Support::lesson : Support::none};
    std::optional<Posed> posed;
    if (const std::optional<SkillItem> item = SkillItem::read(task.skill_item)) {
      posed = pose(*item);
      right.problem = no_problem;
      right.skill = {task.skill_item, response_text(posed->answer), true};
    } else {
      right.response = task.problem.answer();
      right.remainder = task.problem.remainder();
    }
    const SkillStage at = skill_of(right);
    if (task.is_taught) learn(at, 0.3, now);
    const double known = knowledge(at, now);
    const double guess = posed && !posed->choices.empty() && !posed->wants_several ? 1.0 / 3 : 0;
    const bool is_right =
        unit() < typed_rightly * (task.is_taught ? std::max(known, 0.8) : known + ((1 - known) * guess));
    const double reading = at.skill->id.starts_with("story") ? 12 : (task.opens_grid ? 25 : (guess > 0 ? -5 : 0));
    const double seconds = (10 + (18 * (1 - known)) + reading + (task.is_taught ? 15 : 0)) * (0.7 + (0.6 * unit()));
    std::vector tries{right};
    if (const std::optional<Number> wrong = posed ? wrong_response(*posed, is_right) : std::nullopt) {
      tries[0].skill = {task.skill_item, response_text(*wrong), false};
    } else if (!is_right) {
      ++tries[0].response;
    }
    if (!tries[0].is_right()) tries.push_back(right), tries[1].attempt = 2;
    for (Answer& one : tries) {
      one.milliseconds = static_cast<int>(1000 * (one.attempt == 1 ? seconds : 15));
      one.when = now += one.milliseconds / 1000;
    }
    learn(at, 0.12, now);
    return tries;
  }

  // The label of a misconception, which shows at four chances in five and does not pass by itself.
  std::string_view misconception;

 private:
  static constexpr double typed_rightly = 0.96;

  struct Memory {
    double level = 0;
    bool was_known = false;
    bool is_blocked = false;
    std::int64_t last = 0;
    int days_practised = 0;
  };

  double unit() { return random_.between(0, 999'999) / 1e6; }
  [[nodiscard]] const Memory& memory(SkillStage at) const {
    return memories_.at(at.skill)[static_cast<std::size_t>(at.stage) - 1];
  }

  // Half of what was learned can fade, more slowly after each day of practice.
  [[nodiscard]] double knowledge(SkillStage at, std::int64_t now) const {
    const Memory& own = memory(at);
    if (own.was_known) return 1;
    // The stage before gives a start.
    const double start = at.stage > 1 ? 0.35 * knowledge({at.skill, at.stage - 1}, now) : 0;
    const double half_life = 15.0 * seconds_a_day * std::pow(2.0, own.days_practised);
    const double kept =
        own.last == 0 ? 1 : 0.5 + (0.5 * std::pow(0.5, static_cast<double>(now - own.last) / half_life));
    return std::max(own.level * kept, start);
  }

  // It goes in half as fast without what it rests on. The stages before it get half of the practice.
  void learn(SkillStage at, double share, std::int64_t now) {
    double ready = 1;
    for (const std::string_view id : split(at.skill->needs, " ")) {
      const Skill* need = find_skill(id);
      for (int stage = 1; need != nullptr && stage <= need->stages(); ++stage) {
        if (need->level(stage, false) <= at.skill->level(at.stage, false))
          ready = std::min(ready, knowledge({need, stage}, now));
      }
    }
    for (int stage = at.stage; stage > 0; --stage) {
      const double known = knowledge({at.skill, stage}, now);
      Memory& own = memories_[at.skill][static_cast<std::size_t>(stage) - 1];
      own.level = known + ((1 - known) * share * rate_ * (0.5 + (ready / 2)) * (own.is_blocked ? 0.1 : 1) *
                           (stage == at.stage ? 1 : 0.5));
      own.days_practised += now - own.last > seconds_a_night ? 1 : 0;
      own.last = now;
    }
  }

  // One miss in three is some known mistake, a different one each time, and the rest are slips.
  std::optional<Number> wrong_response(const Posed& posed, bool is_right) {
    std::vector<WrongAnswer> known = posed.wrong_answers;
    std::erase_if(known, [&](const WrongAnswer& one) {
      return one.number.is_negative || is_within(one.number.value(), posed.value, posed.slack);
    });
    const auto own = std::ranges::find(known, misconception,
                                       [](const WrongAnswer& one) { return std::string_view(one.cause.label); });
    if (own != known.end() && unit() < 0.8) return own->number;
    if (is_right) return std::nullopt;
    if (posed.wants_several)
      return whole_number(posed.answer.top ^ (std::int64_t{2} << random_.index(posed.choices.size())));
    if (!posed.choices.empty()) return whole_number(1 + ((posed.answer.top + random_.between(0, 1)) % 3));
    if (!known.empty() && random_.one_in(3)) return known[random_.index(known.size())].number;
    const Rational slip = posed.slack != 0 ? posed.slack * 2 : Rational(1, posed.answer.bottom);
    return as_decimal(posed.value + (slip * (random_.one_in(2) ? random_.between(1, 4) : -random_.between(1, 4))));
  }

  double rate_;
  Random random_;
  std::map<const Skill*, std::vector<Memory>> memories_;
};

}  // namespace tallystick::samples
