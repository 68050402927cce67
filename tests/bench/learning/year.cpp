#include "year.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <utility>

namespace simulated {
namespace {

constexpr int school_days = 120;
constexpr double seconds_a_session = 300;
constexpr double chance_of_absence = 0.06;

// Two weeks' holiday come half way.
double morning(int school_day) {
  const int weekends = school_day / 5;
  return (school_day + (2 * weekends) + (school_day >= school_days / 2 ? 14 : 0) + 0.4) * day;
}

// By Card::index().
using Fluent = std::bitset<card_slots>;

Fluent fluent_at(const Learner& learner, double time) {
  Fluent fluent;
  for (const Card card : all_cards()) fluent[card.index()] = learner.recall(card, time) >= fluent_recall;
  return fluent;
}

// Drilling a fact that is known already earns nothing.
double total_recall(const Learner& learner, double time) {
  double total = 0;
  for (const Card card : all_cards()) total += std::min(learner.recall(card, time), 0.95);
  return total;
}

Share share_of(const std::vector<Card>& cards, const Fluent& fluent) {
  Share share;
  for (const Card card : cards) share.add(1, fluent[card.index()]);
  return share;
}

void print(const Asked& asked, const Try& first) {
  const Card card = asked.card;
  const char* mark = !first.right ? "✗" : first.seconds > limit_seconds && asked.help == Help::none ? "…" : "";
  std::printf(" %s%d%s%d%s", std::array{"", "P:", "L:"}[static_cast<std::size_t>(asked.help)],
              card.undoes() ? card.whole() : card.first,
              std::array{"+", "−", "×", "÷"}[static_cast<std::size_t>(card.sign)], card.second, mark);
}

class Year {
 public:
  explicit Year(const Run& run)
      : run_(run),
        dice_(run.seed),
        learner_(make_learner(run.model, run.kind.background, dice_)),
        teacher_(run.make_teacher({run.seed + 1'000'000U, run.kind, *learner_,
                                   run.has_skills ? &tally_.skills : nullptr, run.prints_sessions})) {}

  Tally live() {
    // A child has the same absences under every teacher.
    Dice calendar(run_.seed + 2'000'000U);
    const std::vector<Card> plan = planned_cards(run_.kind.grade);
    const auto at_start = static_cast<double>(fluent_at(*learner_, 0).count());
    const std::vector<Card> owed = cards_up_to_plan(run_.kind.grade);
    const double owed_at_start = share_of(owed, fluent_at(*learner_, 0)).part;
    const double recall_at_start = total_recall(*learner_, 0);
    for (int today = 0; today < school_days; ++today) {
      const Fluent fluent = fluent_at(*learner_, morning(today));
      const Share of_plan = share_of(plan, fluent);
      if (tally_.fluent_when_finished.whole == 0 && teacher_->calls_plan_finished())
        tally_.fluent_when_finished = {of_plan.mean(), 1};
      if (calendar.unit() >= chance_of_absence) sit(today, fluent, of_plan.mean() <= 0.9);
      if (today + 1 != 20 && today + 1 != school_days) continue;
      const auto note = [&](Share& early, Share& late, double figure) {
        (today + 1 == 20 ? early : late) += Share{figure, 1};
      };
      const double next_week = morning(today) + (7 * day);
      const auto gain_at = [&](double time) {
        return static_cast<double>(fluent_at(*learner_, time).count()) - at_start;
      };
      note(tally_.shown_by_day_20, tally_.shown_by_day_120, teacher_->shown_gain());
      note(tally_.overnight_by_day_20, tally_.overnight_by_day_120, gain_at(morning(today) + day));
      note(tally_.recall_by_day_20, tally_.recall_by_day_120, total_recall(*learner_, next_week) - recall_at_start);
      note(tally_.gain_by_day_20, tally_.gain_by_day_120, gain_at(next_week));
      note(tally_.planned_by_day_20, tally_.planned_by_day_120,
           share_of(owed, fluent_at(*learner_, next_week)).part - owed_at_start);
    }
    tally_.finished = {tally_.fluent_when_finished.whole, 1};
    return tally_;
  }

 private:
  void sit(int today, const Fluent& fluent, bool lacks_a_tenth) {
    const double start = morning(today);
    if (run_.prints_sessions) std::printf("\n\nDay %d, with %zu facts fluent:", today + 1, fluent.count());
    int step = -1;
    double time = start + teacher_->start_day(start);
    while (time < start + seconds_a_session) {
      const auto asked = teacher_->ask(time);
      if (!asked) break;
      const Try first = first_try(run_.kind, *learner_, *asked, time, dice_);
      if (run_.prints_sessions) {
        if (std::exchange(step, teacher_->step()) != teacher_->step()) std::printf(" [step %d]", step);
        print(*asked, first);
      }
      const double seconds = first.seconds + (first.right ? 0 : correction_seconds);
      if (asked->help == Help::none) tally_.right.add(1, first.right);
      if (lacks_a_tenth) tally_.time_on_fluent.add(seconds, fluent[asked->card.index()]);
      if (today >= 5) tally_.with_zero.add(1, asked->card.first == 0 || asked->card.second == 0);
      teacher_->hear(first, time + first.seconds);
      time += seconds;
      learner_->practise(asked->card, time, first.recalled);
    }
    teacher_->end_day(time);
  }

  Run run_;
  Dice dice_;
  std::unique_ptr<Learner> learner_;
  Tally tally_;
  std::unique_ptr<Teacher> teacher_;
};

}  // namespace

void Tally::operator+=(const Tally& other) {
  for (Share Tally::* const share :
       {&Tally::gain_by_day_20, &Tally::gain_by_day_120, &Tally::recall_by_day_20, &Tally::recall_by_day_120,
        &Tally::right, &Tally::time_on_fluent, &Tally::with_zero, &Tally::fluent_when_finished, &Tally::finished,
        &Tally::planned_by_day_20, &Tally::planned_by_day_120, &Tally::shown_by_day_20, &Tally::shown_by_day_120,
        &Tally::overnight_by_day_20, &Tally::overnight_by_day_120})
    this->*share += other.*share;
  for (Share SkillTally::* const share :
       {&SkillTally::share, &SkillTally::placed_in_a_week, &SkillTally::right, &SkillTally::sessions_with_a_lack,
        &SkillTally::sessions_before_that, &SkillTally::days_until_all_passed, &SkillTally::stages_passed,
        &SkillTally::questions_a_known_stage, &SkillTally::long_spells_named})
    skills.*share += other.skills.*share;
}

Tally run_year(const Run& run) { return Year(run).live(); }

}  // namespace simulated
