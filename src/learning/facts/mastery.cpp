#include "learning/facts/mastery.h"

#include <algorithm>
#include <cmath>

#include "learning/digits.h"

namespace tallystick {
namespace {

constexpr float mirror_weight = 0.5F;
constexpr float inverse_weight = 0.25F;
constexpr int ordinary_milliseconds_a_key = 600;
constexpr int slowest_milliseconds_a_key = 3000;
// For this long after a miss, a right answer may be an echo of the correction.
constexpr double echo_days = 1.0 / 24;

// The digits and Enter.
int keys_to_type(std::int64_t number) { return digit_count(number) + 1; }

bool is_known(const RecentTries& recent) { return recent.right() >= 2; }

bool is_weaker(const FactStanding& one, const FactStanding& other) {
  return one.state != other.state ? one.state < other.state : one.recall < other.recall;
}

}  // namespace

int MasteryGrid::count(FactState state) const {
  return static_cast<int>(std::ranges::count(cells, state, &FactStanding::state));
}

Mastery::Mastery(Sittings sittings, std::int64_t now) {
  for (const Sitting* sitting : in_order(sittings, now)) {
    for (const Typing& typing : sitting->typing) add(typing);
    for (const Answer& answer : sitting->answers) add(answer, sitting->utc_offset_minutes);
  }
}

void Mastery::add(const Answer& answer, int utc_offset_minutes) {
  ++answered_;
  if (!is_legal(answer.problem)) return;
  if (answer.is_right()) ++finished_;
  // A later try follows a "No" and perhaps a hint, so it says little about recall.
  if (answer.attempt != 1) return;
  timeline_.advance(answer.when);
  if (const auto fact = as_fact(answer.problem)) learn_from(*fact, answer);
  Week& current = week(week_number(answer.when, utc_offset_minutes));
  ++current.questions;
  if (answer.is_right()) ++current.right_first_time;
  current.facts_known = facts_known_;
}

void Mastery::add(const Typing& typing) {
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
  const float how_easily = ease(answer);
  Record& record = records_[fact.slot()];
  const float surprise = (answer.is_right() ? 1.0F : 0.0F) - prior(fact);
  const bool first_of_its_family = !record.memory.has_evidence();

  const auto share = [&](const Fact& relative, float weight) {
    if (relative.exists()) records_[relative.slot()].memory.update(today, how_easily, weight, prior(relative));
  };
  share(fact, 1);
  share(fact.inverse(), inverse_weight);
  if (fact.first != fact.second) {
    share(fact.mirror(), mirror_weight);
    share(fact.mirror().inverse(), inverse_weight);
  }
  if (first_of_its_family) ability_[static_cast<std::size_t>(fact.operation) - 1] += 0.15F * surprise;

  const bool was_known = is_known(record.recent);
  ++record.tries;
  if (!answer.is_right()) {
    ++record.misses;
    record.last_miss_day = today;
    record.recent.add_miss();
  } else if (was_known || today - record.last_miss_day > echo_days) {
    record.recent.add_right(answer.milliseconds);
  }
  facts_known_ += static_cast<int>(is_known(record.recent)) - static_cast<int>(was_known);
}

float Mastery::prior(const Fact& fact) const {
  const float lead = 4 * (ability_[static_cast<std::size_t>(fact.operation) - 1] - difficulty(fact));
  return 0.5F + (0.5F * lead / (1 + std::abs(lead)));
}

// Recall takes a second or two. An answer that takes much longer was counted or worked out.
float Mastery::ease(const Answer& answer) const {
  if (!answer.is_right()) return 0;
  if (answer.milliseconds <= 0) return 0.8F;
  const int keys = keys_to_type(answer.response);
  const int thinking = answer.milliseconds - (keys * std::max(milliseconds_a_key_, ordinary_milliseconds_a_key));
  return std::clamp(1.2F - (static_cast<float>(thinking) / 10'000), 0.4F, 1.0F);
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
  const Memory& memory = records_[fact.slot()].memory;
  return memory.has_evidence() ? memory.recall(timeline_.day_at(now)) : prior(fact);
}

FactState Mastery::state(const Fact& fact, FluencyLimit limit) const {
  const Record& record = records_[fact.slot()];
  if (record.tries == 0) return FactState::unseen;
  if (record.recent.misses() > record.recent.right()) return FactState::needs_work;
  const int in_time = limit ? record.recent.right_within((std::min(*limit, 3600) * 1000) +
                                                         typing_allowance_milliseconds(fact.problem().answer()))
                            : record.recent.right();
  return in_time >= 2 ? FactState::fluent : FactState::learning;
}

FactStanding Mastery::standing(const Fact& fact, std::int64_t now, FluencyLimit limit) const {
  const Record& record = records_[fact.slot()];
  return {fact, state(fact, limit), recall(fact, now), record.tries, record.misses};
}

std::vector<FactStanding> Mastery::weakest(std::size_t most, std::int64_t now, FluencyLimit limit) const {
  std::vector<FactStanding> found;
  for (const Operation operation : all_operations) {
    for (const FactStanding& cell : grid(operation, largest_factor, now, limit).cells) {
      // One right answer is too few to be fluent, but is no sign of weakness.
      if (cell.state == FactState::fluent || (cell.misses == 0 && cell.tries < 2)) continue;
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
