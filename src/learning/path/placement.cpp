#include "learning/path/placement.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tallystick {
namespace {

using Meeting = FactHistory::Meeting;

// So many of a step's telling facts decide it.
constexpr int deciding_facts = 2;
// With no miss to go by, placement goes up no further than this at once.
constexpr int longest_jump = 3;
// Of a fact in a plan that is called finished, when it was last asked.
constexpr float firm_strength = 0.65F;

enum class Verdict : std::uint8_t { untried, known, suits, too_hard };

class Placement {
 public:
  // `first` is the plan's first step.
  Placement(const Mastery& mastery, FluencyLimit limit, int first) : mastery_(&mastery), limit_(limit), first_(first) {}

  // Whether it holds for nine in ten of the steps' facts.
  template <class Holds>
  [[nodiscard]] bool nearly_all(int first, int last, Holds holds) const {
    int balance = 0;
    for (int step = first; step <= last; ++step) {
      for (const Fact& fact : step_facts(step)) balance += holds(fact, mastery_->history(fact)) ? 1 : -9;
    }
    return balance >= 0;
  }

  // Its facts have been right, at any speed, so it has little more to bring in.
  [[nodiscard]] bool is_passed(int step) const {
    return nearly_all(step, step, [](const Fact& fact, const FactHistory& history) {
      // Most rules belong to an earlier step.
      return rule_of(fact) || history.tries > history.misses || history.first_meeting == Meeting::with_picture;
    });
  }

  // Halves the steps from `low` to `high`, beginning at `step`.
  [[nodiscard]] PathPlace search(int low, int step, int high) const {
    for (bool has_missed = false; low <= high;) {
      const Verdict found = verdict(step);
      if (found == Verdict::untried) return {step, true};
      if (found == Verdict::suits) return {step};
      if (found == Verdict::known) {
        low = step + 1;
      } else {
        high = step - 1;
        has_missed = true;
      }
      step = has_missed ? (low + high) / 2 : std::min((low + high + 1) / 2, step + longest_jump);
    }
    return {low};
  }

  // To the first step that has something to teach.
  [[nodiscard]] PathPlace climb(PathPlace place, int highest) const {
    while (place.step <= highest && (is_passed(place.step) || verdict(place.step) == Verdict::known))
      place = {place.step + 1};
    place.step = std::min(place.step, highest);
    return place;
  }

  // By whichever came first of two quick answers, two slow ones, help and a miss. So it never changes.
  [[nodiscard]] Verdict verdict(int step) const {
    // One slip does not take a child out of their plan, or back from the tables.
    int misses_left = step < first_ || step == last_step_of_sums ? deciding_facts : 1;
    int quick = 0;
    int slow = 0;
    for (const Fact& fact : mastery_->facts_met()) {
      if (rule_of(fact) || step_of(fact) != step) continue;
      const FactHistory& history = mastery_->history(fact);
      if (history.first_meeting == Meeting::missed) {
        if (--misses_left == 0) return Verdict::too_hard;
      } else if (history.first_meeting != Meeting::right) {
        return Verdict::suits;
      } else if (is_telling(fact) && ++(history.knew_at_first_sight(limit_) ? quick : slow) == deciding_facts) {
        return quick == deciding_facts ? Verdict::known : Verdict::suits;
      }
    }
    return Verdict::untried;
  }

 private:
  const Mastery* mastery_;
  FluencyLimit limit_;
  int first_;
};

// A child can know some tables and still lack sums, so one who is placed in the tables is tried on those too.
PathPlace place_by_plan(const Placement& placement, const Path& path, int highest) {
  constexpr int sums = last_step_of_sums;
  const int start = std::clamp(path.suggested.value_or((path.first + path.last) / 2), path.first, path.last);
  // A card that names a step of sums says nothing of the tables that go on beside it.
  const bool has_tables = path.first > sums || (start > sums && placement.verdict(start) != Verdict::untried);
  if (path.reached && (*path.reached > sums || !has_tables))
    return placement.climb(placement.search(*path.reached, *path.reached, path.last), highest);

  const PathPlace found = placement.search(path.first > sums ? sums + 1 : 1, start, path.last);
  const PathPlace place = placement.climb(found, highest);
  if (place.is_trial || std::min(found.step, path.last) <= sums || placement.is_passed(sums)) return place;
  // Slow sums are no reason to go back.
  if (!path.reached && placement.verdict(sums) == Verdict::suits) return place;
  const PathPlace lacking =
      placement.climb(placement.search(path.reached.value_or(1), path.reached.value_or(sums), sums), sums + 1);
  return lacking.step > sums ? place : PathPlace{lacking.step, lacking.is_trial, place.step};
}

}  // namespace

// About a year behind the curriculum, since going up costs right answers and going down costs misses.
int step_for_age(int age) {
  constexpr std::array<std::uint8_t, oldest_age - youngest_age + 1> step_at{1, 1, 3, 5, 7, 10, 10};
  return step_at[static_cast<std::size_t>(std::clamp(age, youngest_age, oldest_age) - youngest_age)];
}

PathPlace find_place(const Path& path, const Mastery& mastery, FluencyLimit limit) {
  const int first = path.first;
  const int last = path.last;
  const Placement placement(mastery, limit, first);
  const auto is_firm = [&](const Fact& /*named*/, const FactHistory& fact) {
    return fact.is_kept(limit) && fact.began_well(limit) && fact.memory.level >= firm_strength;
  };
  // Slowness alone holds nobody back.
  const auto is_sound = [&](const Fact& /*named*/, const FactHistory& fact) {
    return fact.is_kept(limit) || fact.first_meeting == Meeting::right || fact.first_meeting == Meeting::with_picture;
  };
  const bool goes_on = !path.stops && (path.reached > last || placement.nearly_all(first, last, is_sound));
  const int highest = goes_on ? path_length : last;

  PathPlace place{first};
  if (!path.is_own) {
    place = place_by_plan(placement, path, highest);
  } else if (placement.is_passed(first)) {
    place = placement.climb(place, highest);
  }
  place.is_beyond_plan = place.step > last;
  place.finished = placement.nearly_all(first, last, is_firm);
  place.knows_every_step = place.step == highest && placement.nearly_all(path.is_own ? first : 1, highest, is_firm);
  return place;
}

PathPlace shown_place(const Path& path, const Mastery& mastery, FluencyLimit limit) {
  PathPlace place = find_place(path, mastery, limit);
  if (place.beside) place.skip_trial();
  return place;
}

int step_to_show(const Path& path, const Mastery& mastery, FluencyLimit limit) {
  const PathPlace place = shown_place(path, mastery, limit);
  return place.is_trial ? std::min(place.step, path.reached.value_or(path.suggested.value_or(path.first))) : place.step;
}

}  // namespace tallystick
