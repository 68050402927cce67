#include "learning/skills/standing.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "learning/facts/facts.h"
#include "learning/verdicts.h"

namespace tallystick {
namespace {

// A week, whatever the time of day.
constexpr std::int64_t longest_break = 8 * seconds_a_day;

int count_last(const StageRecord& record, int latest, bool right) {
  return static_cast<int>(std::ranges::count(record.recent | std::views::reverse | std::views::take(latest), right));
}

// A guess at a choice is often right, so it takes more of them.
bool has_passed(const StageRecord& record, bool has_choices) {
  const int wanted = has_choices ? 6 : 4;
  const bool knew_it = !record.needs_work && std::ssize(record.recent) >= wanted - 2;
  return knew_it || count_last(record, wanted + 1, true) >= wanted;
}

void pass(SkillStanding& standing, int stage, std::int64_t when) {
  if (stage <= standing.passed) return;
  for (StageRecord& record : std::span(standing.stages).first(static_cast<std::size_t>(stage)))
    record.needs_work = false;
  standing.passed = stage;
  standing.passed_at = when;
  standing.fruit = standing.is_finished() ? 1 : 0;
}

void note_try(StageRecord& record, const Answer& answer, int turn) {
  const std::int64_t gap = std::abs(answer.when - record.last_asked);
  if (gap > seconds_a_night) record.misses_that_day = 0;
  if (gap > longest_break || !record.is_met()) record.asked_since = answer.when;
  record.last_asked = answer.when;
  record.last_turn = turn;
  record.was_last_taught = answer.support == Support::lesson;
  record.misses_that_day += answer.is_right() && answer.support <= Support::lesson ? 0 : 1;
  record.has_been_taught |= record.was_last_taught;
  // A lesson that came unasked hides what the child would have done.
  if (record.was_last_taught) return;
  record.recent.push_back(is_right_first_time(answer));
  if (record.recent.size() > 8) record.recent.erase(record.recent.begin());
  if (count_last(record, 5, false) < 3) {
    record.failing_since = 0;
  } else if (record.failing_since == 0) {
    record.failing_since = turn;
  }
}

void note_review(SkillStanding& standing, StageRecord& record, const Answer& answer, bool is_new_day) {
  if (record.ends_with(2, false) || record.ends_with(3, true)) record.needs_work = !record.recent.back();
  if (record.needs_work) record.reviews = 0;
  if (record.needs_work || !is_right_first_time(answer)) return;
  record.reviews += is_new_day ? 1 : 0;
  if (standing.is_finished() && answer.when - standing.last_asked > seconds_a_night)
    standing.fruit = std::min(standing.fruit + 1, most_fruit);
}

}  // namespace

bool StageRecord::ends_with(std::size_t count, bool right) const {
  return std::cmp_equal(count_last(*this, static_cast<int>(count), right), count);
}

bool SkillStanding::is_stuck(std::int64_t now) const {
  // From a Monday to the second Friday, so that the third Friday at the latest has them.
  constexpr std::int64_t long_time = (11 * seconds_a_day) - seconds_a_night;
  return std::ranges::any_of(stages, [&](const StageRecord& record) {
    return (record.needs_work || &record - stages.data() >= passed) && record.is_met() &&
           now - record.asked_since >= long_time && now - record.last_asked <= longest_break;
  });
}

SkillStage skill_of(const Answer& answer) {
  if (answer.is_of_skill()) {
    const std::string_view item = answer.skill.item;
    const std::size_t end = item.find(':');
    const Skill* skill = find_skill(item.substr(0, end));
    const int stage = skill != nullptr && end + 1 < item.size() ? item[end + 1] - '0' : 0;
    return {skill, stage > 0 && stage <= skill->stages() ? stage : 0};
  }
  // Nearly every answer is to a plain fact.
  if (!answer.is_sound() || (answer.problem.form == Form::plain && as_fact(answer.problem))) return {};
  for (const Skill* skill : all_skills()) {
    if (const int stage = skill->stage_of != nullptr ? skill->stage_of(answer.problem) : 0) return {skill, stage};
  }
  return {};
}

Standings::Standings(Sittings sittings, std::int64_t now) {
  for (const Skill* skill : all_skills())
    standings_.push_back({.skill = skill, .stages = std::vector<StageRecord>(skill->grades.size())});
  for (const Sitting* sitting : in_order(sittings, now)) {
    // A game's sums are the dice's, and are not taught.
    if (sitting->activity == Activity::high_total) continue;
    for (const Answer& answer : sitting->answers) add(answer);
  }
}

void Standings::add(const Answer& answer) {
  const auto [skill, stage] = answer.attempt == 1 && !answer.blank ? skill_of(answer) : SkillStage();
  if (skill == nullptr) return;
  SkillStanding& standing = *std::ranges::find(standings_, skill, &SkillStanding::skill);
  strain_ = std::clamp(strain_ + (answer.is_right() && answer.support <= Support::lesson ? -1 : 2), 0, most_strain + 1);
  ++standing.questions;
  standing.right_first_time += is_right_first_time(answer) ? 1 : 0;
  if (stage > 0) {
    StageRecord& record = standing.stages[static_cast<std::size_t>(stage) - 1];
    const bool is_first_sight = !record.is_met() && stage > standing.passed && answer.support != Support::lesson;
    const bool is_new_day = answer.when - record.last_asked > seconds_a_night;
    note_try(record, answer, ++turn_);
    if (stage <= standing.passed) {
      note_review(standing, record, answer, is_new_day);
    } else {
      record.needs_work |= !is_right_first_time(answer);
      if (has_passed(record, stage <= skill->last_stage_of_choices)) {
        is_confident_ = std::ranges::count(record.recent, false) == 0;
        record.reviews = record.needs_work ? 0 : 4;
        pass(standing, stage, answer.when);
      }
    }
    if (is_first_sight) note_first_sight(*skill, stage, answer);
  }
  standing.last_asked = answer.when;
}

void Standings::note_first_sight(const Skill& skill, int stage, const Answer& answer) {
  is_confident_ = is_right_first_time(answer);
  for (const bool by_year : {false, true}) {
    LevelTrial& level = trials_[trial_place(skill.level(stage, by_year), by_year)];
    if (stage <= skill.last_stage_of_choices || level.is_cleared() || level.is_failed() ||
        std::ranges::count(level.tried, &skill) > 0)
      continue;
    level.tried.push_back(&skill);
    ++(is_confident_ ? level.right : level.missed);
  }
  // A child is not asked what is two years behind a level that they have cleared, unless they have missed it.
  const int cleared = std::max(cleared_level(false), cleared_level(true));
  for (SkillStanding& standing : standings_) {
    const auto is_behind = [&](int own) {
      return std::max(standing.skill->level(own, false), standing.skill->level(own, true)) <= cleared - 2;
    };
    while (!standing.is_finished() && is_behind(standing.stage()) && !standing.of(standing.stage()).needs_work)
      pass(standing, standing.stage(), answer.when);
  }
}

int Standings::cleared_level(bool by_year) const {
  int level = last_level;
  while (level >= 0 && !trial(level, by_year).is_cleared()) --level;
  return level;
}

const SkillStanding& Standings::of(const Skill& skill) const {
  return *std::ranges::find(standings_, &skill, &SkillStanding::skill);
}

std::vector<SkillStanding> Standings::met() const {
  std::vector<SkillStanding> found = standings_;
  std::erase_if(found, [](const SkillStanding& one) { return one.questions == 0 && one.passed == 0; });
  std::ranges::sort(found, std::greater{},
                    [](const SkillStanding& one) { return std::pair(one.last_asked, one.skill->place); });
  return found;
}

}  // namespace tallystick
