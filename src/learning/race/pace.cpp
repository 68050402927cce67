#include "learning/race/pace.h"

#include <algorithm>
#include <bitset>
#include <limits>

#include "learning/check/check_score.h"
#include "learning/verdicts.h"

namespace tallystick {
namespace {

constexpr std::size_t remembered_tries = 400;
constexpr std::size_t stretch_length = 8;
// Their best is judged on more answers than a stretch has, so that luck does not set it.
constexpr std::size_t best_length = 24;
// A stretch that takes this many times their best was stalled.
constexpr float stalling = 1.7F;
constexpr float highest_miss_rate = 0.25F;

Pace pace_of(std::span<const Answer> tries, std::size_t first, std::size_t length) {
  Pace pace;
  for (const Answer& answer : tries.subspan(first, std::min(length, tries.size() - first))) pace.add(answer);
  return pace;
}

bool was_guessed(const Pace& pace) { return pace.misses >= pace.rights; }

}  // namespace

void Pace::add(const Answer& first_try) {
  if (!is_right_first_time(first_try)) {
    ++misses;
    return;
  }
  ++rights;
  add_time(first_try.milliseconds);
}

void Pace::add_time(int taken) {
  if (taken > 0) milliseconds.insert(std::ranges::upper_bound(milliseconds, taken), taken);
}

std::optional<int> Pace::usual_milliseconds() const {
  return milliseconds.empty() ? std::nullopt : std::optional(milliseconds[milliseconds.size() / 2]);
}

float Pace::miss_rate() const {
  // Before there is evidence it is one in ten.
  return std::min((static_cast<float>(misses) + 0.1F) / static_cast<float>(rights + misses + 1), highest_miss_rate);
}

float Pace::share_beaten(int taken) const {
  const auto [first, last] = std::ranges::equal_range(milliseconds, taken);
  // Equal times count half, and so does this answer itself.
  const float slower = static_cast<float>(milliseconds.end() - last) + (static_cast<float>(last - first + 1) / 2);
  const float missed = miss_rate();
  const float beaten = missed + ((1 - missed) * slower / static_cast<float>(milliseconds.size() + 1));
  // A miss earns nothing. This makes that up, so that every child's answers average a half.
  return beaten / (1 - (missed * missed));
}

Pace usual_pace(Sittings sittings, std::span<const Fact> choice, std::span<const Fact> raced, std::int64_t now) {
  std::bitset<fact_slots> is_chosen;
  std::bitset<fact_slots> is_raced;
  for (const Fact& fact : choice) is_chosen.set(fact.slot());
  for (const Fact& fact : raced) is_raced.set(fact.slot());
  // Facts that were last missed are left out, as a race leaves them out. To go by today's facts would hide misses.
  std::bitset<fact_slots> was_missed;
  std::vector<Answer> all;
  for (const Sitting* sitting : in_order(sittings, now)) {
    for (const Answer& answer : sitting->answers) {
      const auto fact = as_fact(answer.problem);
      if (!fact || !is_chosen[fact->slot()] || answer.attempt != 1 || was_cut_off(answer)) continue;
      if (answer.support == Support::none && !was_missed[fact->slot()]) all.push_back(answer);
      was_missed[fact->slot()] = !is_right_first_time(answer);
    }
  }
  const auto tries = std::span(all).last(std::min(all.size(), remembered_tries));

  int best = std::numeric_limits<int>::max();
  for (std::size_t first = 0; first == 0 || first + best_length <= tries.size(); first += stretch_length) {
    const Pace pace = pace_of(tries, first, best_length);
    if (!was_guessed(pace)) best = std::min(best, pace.usual_milliseconds().value_or(best));
  }
  Pace usual;
  for (std::size_t first = 0; first < tries.size(); first += stretch_length) {
    const Pace pace = pace_of(tries, first, stretch_length);
    const auto taken = static_cast<float>(pace.usual_milliseconds().value_or(0));
    if (was_guessed(pace) || taken > stalling * static_cast<float>(best)) continue;
    for (std::size_t i = first; i < std::min(first + stretch_length, tries.size()); ++i) {
      Answer answer = tries[i];
      // Or guessing would win easy facts, to be timed against hard ones.
      if (!is_raced[as_fact(answer.problem).value_or(Fact{}).slot()]) answer.milliseconds = 0;
      usual.add(answer);
    }
  }
  return usual;
}

}  // namespace tallystick
