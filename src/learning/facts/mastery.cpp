#include "learning/facts/mastery.h"

#include <algorithm>

#include "core/link.h"
#include "learning/check/check_score.h"
#include "learning/check/minute.h"
#include "learning/digits.h"

namespace tallystick {
namespace {

constexpr float mirror_weight = 0.5F;
constexpr float inverse_weight = 0.25F;
// How far an answer that was plainly counted or worked out shows a fact to be known by heart.
constexpr float worked_out = 0.15F;
constexpr float untimed_answer = 0.85F;
constexpr float longest_thought_milliseconds = 6000;
// The most that is believed of a fact that has only been shown.
constexpr float strength_if_taught = 0.25F;
// After a new fact is missed, so many of the next are taught before one is tried again.
constexpr int lessons_after_miss = 3;
constexpr float echoed_when_fresh = 0.8F;
constexpr int ordinary_milliseconds_a_key = 600;
constexpr int slowest_milliseconds_a_key = 3000;

// The digits and Enter.
int keys_to_type(std::int64_t number) { return digit_count(number) + 1; }

bool is_mostly_right(const RecentTries& recent) { return recent.right() > recent.misses(); }

bool is_weaker(const FactStanding& one, const FactStanding& other) {
  return one.state != other.state ? one.state < other.state : one.recall < other.recall;
}

}  // namespace

int MasteryGrid::count(FactState state) const {
  const auto told = [](FactState any) { return std::min(any, FactState::accurate); };
  return static_cast<int>(
      std::ranges::count_if(cells, [&](const FactStanding& cell) { return told(cell.state) == told(state); }));
}

Mastery::Mastery(Sittings sittings, std::int64_t now, const Watcher& watch) {
  for (const Sitting* sitting : in_order(sittings, now)) {
    // Only version 1 of the record leaves a sitting unnumbered.
    const bool is_version_1 = sitting->sequence == 0;
    for (const Typing& typing : sitting->typing) {
      replay(typing);
      if (!is_version_1) stars_.add(typing);
    }
    for (const Answer& answer : sitting->answers) {
      if (is_end_of_minute(*sitting, answer)) continue;
      if (watch) watch(*sitting, answer, *this);
      replay(answer, sitting->utc_offset_minutes);
      if (!answer.is_sound()) continue;
      if (is_version_1) {
        stars_.add_as_first_released(answer);
      } else {
        stars_.add(answer, guesses_);
      }
    }
    const Link terms = parse_link(sitting->terms);
    if (const auto limit = terms.get("limit"))
      keep_what_is_secure(*sitting, read_limit(*limit, longest_try_milliseconds / 1000, default_fluency_seconds));
  }
}

void Mastery::keep_what_is_secure(const Sitting& sitting, FluencyLimit limit) {
  for (const auto records : {std::span<FactHistory>(records_), std::span<FactHistory>(rules_)}) {
    for (FactHistory& record : records) record.was_secure_slowly = record.has_been_fluent(limit);
  }
  for (const Answer& answer : sitting.answers) {
    const std::optional<Fact> fact = as_fact(answer.problem);
    if (fact && records_[fact->slot()].was_secure_slowly) records_[fact->slot()].best_fluency = 0;
  }
}

void Mastery::add(const Answer& answer, int utc_offset_minutes) {
  replay(answer, utc_offset_minutes);
  if (answer.is_sound()) stars_.add(answer, guesses_);
}

void Mastery::add(const Typing& typing) {
  replay(typing);
  stars_.add(typing);
}

void Mastery::replay(const Answer& answer, int utc_offset_minutes) {
  ++answered_;
  if (!answer.is_sound()) return;
  const auto fact = as_fact(answer.problem);
  guesses_.add(answer);
  if (fact && answer.is_right() && guesses_.is_earnest()) records_[fact->slot()].has_been_right = true;
  // A later try follows a "No" and perhaps a hint, so it says little about recall.
  if (answer.attempt != 1) {
    if (fact && !answer.is_right() && !guesses_.is_guessing())
      ++(rule_of(*fact) ? rules_[*rule_of(*fact)] : records_[fact->slot()]).stumbles;
    return;
  }
  timeline_.advance(answer.when);
  skill_questions_ += answer.is_of_skill() ? 1 : 0;
  // A guess says nothing of what is known, but a lesson has still been given.
  const bool is_guess = guesses_.is_guessing() && !(answer.is_right() && answer.support == Support::lesson);
  if (fact && !was_cut_off(answer)) {
    // Even a guess bears on the chance that the next answer is right.
    if (answer.support == Support::none)
      ratings_.note_try(*fact, in_memory(*fact, timeline_.day_at(answer.when)), answer.is_right());
    if (!is_guess) learn_from(*fact, answer);
  }
  Week& current = week(week_number(answer.when, utc_offset_minutes));
  ++current.questions;
  if (is_right_first_time(answer)) ++current.right_first_time;
  current.facts_known = facts_known_;
}

void Mastery::replay(const Typing& typing) {
  if (typing.milliseconds <= 0) return;
  key_times_[static_cast<std::size_t>(typing_items_) % key_times_.size()] =
      std::min(typing.milliseconds / keys_to_type(typing.number), slowest_milliseconds_a_key);
  ++typing_items_;
  // The median, so that one look out of the window does not count.
  const std::span times(key_times_.data(), std::min(key_times_.size(), static_cast<std::size_t>(typing_items_)));
  milliseconds_a_key_ = slowest_milliseconds_a_key;
  for (const int time : times) {
    const auto no_slower = std::ranges::count_if(times, [time](int other) { return other <= time; });
    if (2 * no_slower >= std::ssize(times)) milliseconds_a_key_ = std::min(milliseconds_a_key_, time);
  }
}

void Mastery::learn_from(const Fact& fact, const Answer& answer) {
  const double today = timeline_.day_at(answer.when);
  const float shown = by_heart(answer);
  const bool unaided = answer.support == Support::none;

  const auto share = [&](const Fact& relative, Memory& memory, float weight) {
    const float prior = memory.has_evidence() ? 0 : ratings_.chance_known(relative);
    // Help that came unasked says nothing of what was known, but it is still practice.
    const bool says_nothing = answer.is_right() && !unaided && answer.support != Support::show_me;
    const float believed = memory.has_evidence() ? memory.strength(today) : std::min(prior, strength_if_taught);
    memory.update(today, says_nothing ? believed : shown, weight, prior);
  };
  const auto share_with = [&](const Fact& relative, float weight) {
    if (relative.exists()) share(relative, records_[relative.slot()].memory, weight);
  };
  share_with(fact, 1);
  share_with(fact.inverse(), inverse_weight);
  if (fact.first != fact.second) {
    share_with(fact.mirror(), mirror_weight);
    share_with(fact.mirror().inverse(), inverse_weight);
  }

  FactHistory& own = records_[fact.slot()];
  const int allowance = typing_allowance_milliseconds(fact.problem().answer());
  if (!own.is_met()) note_first_meeting(fact, answer, shown);
  facts_known_ -= static_cast<int>(is_mostly_right(own.recent));
  own.note_first_try(answer, allowance, today);
  facts_known_ += static_cast<int>(is_mostly_right(own.recent));
  if (const auto rule = rule_of(fact)) {
    share(fact, rules_[*rule].memory, 1);
    rules_[*rule].note_first_try(answer, allowance, today);
  }
  if (is_right_first_time(answer)) {
    std::shift_right(thinking_times_.begin(), thinking_times_.end(), 1);
    thinking_times_[0] = thinking_milliseconds(answer);
  }
}

void Mastery::note_first_meeting(const Fact& fact, const Answer& answer, float shown) {
  facts_met_.push_back(fact);
  if (answer.support == Support::lesson) lessons_owed_ = std::max(lessons_owed_ - 1, 0);
  if (answer.support == Support::lesson || (answer.support == Support::picture && answer.is_right())) return;
  if (!fact.mirror().exists() || !records_[fact.mirror().slot()].is_met()) ratings_.note_first_sight(fact, shown);
  if (!is_right_first_time(answer)) lessons_owed_ = lessons_after_miss;
}

int Mastery::thinking_milliseconds(const Answer& answer) const {
  const int typing = keys_to_type(answer.response) * std::max(milliseconds_a_key_, ordinary_milliseconds_a_key);
  return std::max(answer.milliseconds - typing, 0);
}

// Recall is as quick as this pupil ever is. An answer that takes much longer was counted or worked out.
float Mastery::by_heart(const Answer& answer) const {
  if (!is_right_first_time(answer)) return 0;
  if (answer.milliseconds <= 0) return untimed_answer;
  const int extra = thinking_milliseconds(answer) - std::ranges::min(thinking_times_);
  return std::clamp(1 - (static_cast<float>(extra) / longest_thought_milliseconds), worked_out, 1.0F);
}

const FactHistory& Mastery::history(const Fact& fact) const {
  const auto rule = rule_of(fact);
  return rule ? rules_[*rule] : records_[fact.slot()];
}

float Mastery::strength_on(const Fact& fact, double day) const {
  const Memory& memory = records_[fact.slot()].memory;
  return memory.has_evidence() ? memory.strength(day) : ratings_.chance_known(fact);
}

float Mastery::in_memory(const Fact& fact, double day) const {
  const float lasting = strength_on(fact, day);
  return lasting + ((1 - lasting) * echoed_when_fresh * records_[fact.slot()].memory.freshness(day));
}

Week& Mastery::week(std::int64_t number) {
  // Only the last few are searched: a damaged record could name a different week in every answer.
  for (std::size_t back = 1; back <= std::min<std::size_t>(weeks_.size(), 4); ++back) {
    if (weeks_[weeks_.size() - back].number == number) return weeks_[weeks_.size() - back];
  }
  return weeks_.emplace_back(Week{.number = number});
}

int Mastery::typing_allowance_milliseconds(std::int64_t number) const {
  return keys_to_type(number) * std::max(milliseconds_a_key_ - ordinary_milliseconds_a_key, 0);
}

float Mastery::recall(const Fact& fact, std::int64_t now) const {
  return ratings_.chance_right(fact, in_memory(fact, timeline_.day_at(now)));
}

float Mastery::strength(const Fact& fact, std::int64_t now) const {
  const Memory& memory = history(fact).memory;
  return memory.has_evidence() ? memory.strength(timeline_.day_at(now)) : ratings_.chance_known(fact);
}

bool Mastery::is_due(const Fact& fact, std::int64_t now) const {
  const Memory& memory = history(fact).memory;
  return memory.has_evidence() && timeline_.day_at(now) - memory.day >= memory.stability;
}

bool Mastery::is_slow(const Fact& fact, FluencyLimit limit) const {
  const RecentTries& recent = history(fact).recent;
  const int allowance = typing_allowance_milliseconds(fact.problem().answer());
  return recent.right() >= 2 && speed_of(recent.time_of(1).value_or(0), allowance, limit) == Speed::slow;
}

Speed Mastery::speed(const Answer& answer, FluencyLimit limit) const {
  if (answer.is_of_skill()) return Speed::untimed;
  return speed_of(answer.milliseconds, typing_allowance_milliseconds(answer.problem.answer()), limit);
}

bool Mastery::has_been_fluent(const Fact& fact, FluencyLimit limit) const {
  return records_[fact.slot()].has_been_fluent(limit) || history(fact).has_been_fluent(limit);
}

FactState Mastery::state(const Fact& fact, FluencyLimit limit) const {
  const FactHistory& record = records_[fact.slot()];
  const int allowance = typing_allowance_milliseconds(fact.problem().answer());
  const FactState own = record.tries == 0 ? FactState::unseen : record.recent.state(allowance, limit);
  const auto rule = rule_of(fact);
  const FactState by_rule = rule ? rules_[*rule].recent.state(allowance, limit) : own;
  return is_secure(by_rule) ? std::max(own, by_rule) : own;
}

FactStanding Mastery::standing(const Fact& fact, std::int64_t now, FluencyLimit limit) const {
  const FactHistory& record = records_[fact.slot()];
  return {fact, state(fact, limit), recall(fact, now), record.tries, record.misses};
}

std::vector<FactStanding> Mastery::weakest(std::size_t most, std::int64_t now, FluencyLimit limit) const {
  std::vector<FactStanding> found;
  for (const Operation operation : all_operations) {
    for (const FactStanding& cell : grid(operation, largest_factor, now, limit).cells) {
      // One right answer is too few to be fluent, but is no sign of weakness.
      if (is_secure(cell.state) || (cell.misses == 0 && cell.tries < 2)) continue;
      found.insert(std::ranges::upper_bound(found, cell, is_weaker), cell);
      if (found.size() > most) found.pop_back();
    }
  }
  return found;
}

MasteryGrid Mastery::grid(Operation operation, int tables_to, std::int64_t now, FluencyLimit limit) const {
  const int largest = is_additive(operation) ? largest_addend : std::clamp(tables_to, 1, largest_factor);
  const int first_column = operation == Operation::divide ? 1 : 0;
  MasteryGrid grid{.rows = largest + 1, .columns = largest + 1 - first_column};
  for (int first = 0; first <= largest; ++first) {
    for (int second = first_column; second <= largest; ++second) {
      grid.cells.push_back(standing({operation, first, second}, now, limit));
    }
  }
  return grid;
}

std::vector<Week> Mastery::trend(int weeks, std::int64_t now, int utc_offset_minutes) const {
  std::vector<Week> trend;
  for (int back = weeks - 1; back >= 0; --back) {
    Week total{.number = week_number(now, utc_offset_minutes) - back};
    for (const Week& stored : weeks_) {
      if (stored.number <= total.number) total.facts_known = stored.facts_known;
      if (stored.number != total.number) continue;
      total.questions += stored.questions;
      total.right_first_time += stored.right_first_time;
    }
    trend.push_back(total);
  }
  return trend;
}

}  // namespace tallystick
