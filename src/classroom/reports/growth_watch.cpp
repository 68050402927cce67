#include "classroom/reports/growth_watch.h"

#include <algorithm>

#include "learning/check/check_score.h"

namespace tallystick {
namespace {

// A clock that said 1970 must not make a record of decades.
constexpr std::int64_t most_weeks = 365;
constexpr std::size_t fewest_times = 5;
constexpr int telling_tries = 3;

// The facts of a rule, such as + 0, are lacked and learned together.
std::size_t place_of(const Fact& fact) {
  const auto rule = rule_of(fact);
  return rule ? fact_slots + *rule : fact.slot();
}

}  // namespace

int count_fluent(const Mastery& mastery, FluencyLimit limit, int first_step, int last_step) {
  int count = 0;
  for (int step = first_step; step <= last_step; ++step) {
    for (const Fact& fact : step_facts(step)) count += mastery.state(fact, limit) == best_state(limit) ? 1 : 0;
  }
  return count;
}

GrowthWatch::GrowthWatch(FluencyLimit limit, std::int64_t now, int utc_offset_minutes)
    : limit_(limit), this_week_(week_number(now, utc_offset_minutes)) {}

int GrowthWatch::count_learned(const Mastery& mastery) const {
  int count = 0;
  for (int step = 1; step <= path_length; ++step) {
    for (const Fact& fact : step_facts(step))
      count += first_tries_[place_of(fact)].show_a_lack() && mastery.state(fact, limit_) == best_state(limit_) ? 1 : 0;
  }
  return count;
}

void GrowthWatch::note_fact(const Answer& answer, const Mastery& before) {
  const std::optional<Fact> fact = as_fact(answer.problem);
  if (!fact || answer.attempt != 1 || was_cut_off(answer)) return;
  // The Trainer teaches a new fact unasked only after the child has missed another.
  const bool is_taught = answer.support == Support::lesson || answer.support == Support::picture;
  const bool is_poor = !is_right_first_time(answer) || before.speed(answer, limit_) == Speed::slow;
  FirstTries& tries = first_tries_[place_of(*fact)];
  if (!tries.is_met) {
    tries = {true, is_taught || (is_poor && poor_starts_.any())};
    if (!is_taught) (poor_starts_ <<= 1)[0] = is_poor;
  }
  // A right answer with help on show says nothing, but a wrong one does.
  if ((!is_taught || !answer.is_right()) && ++tries.count <= telling_tries && is_poor) ++tries.poor;
}

void GrowthWatch::note_skill(const Answer& answer) {
  const auto [skill, stage] = skill_of(answer);
  const bool was_lacked =
      stage > 0 && standings_.of(*skill).passed < stage && standings_.of(*skill).of(stage).needs_work;
  standings_.add(answer);
  if (was_lacked && standings_.of(*skill).passed >= stage) ++learned_stages_;
}

void GrowthWatch::close_week(const Mastery& mastery) {
  WeekInHand& week = weeks_.rbegin()->second;
  week.figures.fluent_facts = count_fluent(mastery, limit_);
  week.figures.learned_facts = count_learned(mastery);
  week.figures.learned_stages = learned_stages_;
  week.is_closed = true;
}

void GrowthWatch::add(const Sitting& sitting, const Answer& answer, const Mastery& before) {
  if (!answer.is_sound()) return;
  const std::int64_t dated = week_number(answer.when, sitting.utc_offset_minutes);
  // A child to the east of the teacher may be in next week already.
  const std::int64_t number = std::min(dated, this_week_);
  const bool is_believable = dated <= this_week_ + 1 && dated > this_week_ - most_weeks;
  if (is_believable && !weeks_.empty() && number > weeks_.rbegin()->first) close_week(before);
  if (sitting.activity != Activity::high_total) note_skill(answer);
  note_fact(answer, before);
  if (!is_believable) return;

  WeekInHand& week = weeks_[number];
  week.days.set(static_cast<std::size_t>(day_number(answer.when, sitting.utc_offset_minutes)) % week.days.size());
  week.milliseconds +=
      std::min(answer.milliseconds, as_fact(answer.problem) ? most_milliseconds_a_fact : most_milliseconds_a_skill);
  week.figures.questions += answer.attempt == 1 ? 1 : 0;
  if (!is_right_first_time(answer)) return;
  ++week.figures.right_first_time;
  if (answer.milliseconds > 0 && as_fact(answer.problem)) week.times.push_back(answer.milliseconds);
}

GrowthRecord GrowthWatch::finish(const Mastery& mastery, const std::vector<TakenMinute>& minutes) {
  if (mastery.answered() == 0) return {};
  // All of the work may have come from a wrong clock.
  if (weeks_.empty()) weeks_[this_week_] = {};
  close_week(mastery);
  GrowthRecord record;
  GrowthWeek known;
  for (std::int64_t number = weeks_.begin()->first; number <= this_week_; ++number) {
    WeekInHand& week = weeks_[number];
    if (week.is_closed) known = week.figures;
    record.weeks.push_back(
        {.number = number,
         .days = static_cast<int>(week.days.count()),
         .seconds = static_cast<int>(week.milliseconds / 1000),
         .questions = week.figures.questions,
         .right_first_time = week.figures.right_first_time,
         .typical_milliseconds = week.times.size() < fewest_times ? std::nullopt : median(week.times),
         .minute = minute_of_week(minutes, number),
         .fluent_facts = known.fluent_facts,
         .learned_facts = known.learned_facts,
         .learned_stages = known.learned_stages});
  }
  record.facts_at_start = known.fluent_facts - known.learned_facts;
  for (const SkillStanding& standing : standings_.all()) record.stages_at_start += standing.passed;
  record.stages_at_start -= learned_stages_;
  return record;
}

}  // namespace tallystick
