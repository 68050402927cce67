#include "classroom/reports/home_report.h"

#include <algorithm>

#include "learning/path/path.h"

namespace tallystick {
namespace {

// With these, the report fits one page.
constexpr std::size_t most_steps = 4;
constexpr std::size_t most_skills = 3;

bool knows(const PupilReport& pupil, const Fact& fact) { return is_secure(pupil.facts[fact.slot()]); }

bool knows_all_of(int step, const PupilReport& pupil) {
  return std::ranges::all_of(step_facts(step), [&](const Fact& fact) { return knows(pupil, fact); });
}

// The one that the desk names too. Nothing while they are being placed.
std::optional<int> step_in_hand(const PupilReport& pupil) {
  return pupil.step || pupil.place.is_trial ? pupil.step : pupil.place.step;
}

void add_steps(HomeReport& report, const PupilReport& pupil) {
  for (int step = 1; step <= path_length; ++step) {
    const std::span<const Fact> facts = step_facts(step);
    const BedCount& bed = pupil.beds[static_cast<std::size_t>(step) - 1];
    const bool is_reached = step == step_in_hand(pupil);
    if (is_reached || 4 * (bed.flowers + bed.sprouts) >= std::ssize(facts)) report.beds.push_back(step);
    HomeReport::KnownStep known{step};
    for (const Fact& fact : facts) {
      if (knows(pupil, fact) && (known.known++ == 0 || difficulty(fact) > difficulty(known.example)))
        known.example = fact;
    }
    if (2 * known.known >= std::ssize(facts) || (is_reached && known.known > 1)) report.steps.push_back(known);
  }
  report.steps.erase(report.steps.begin(),
                     report.steps.end() - static_cast<std::ptrdiff_t>(std::min(report.steps.size(), most_steps)));
}

}  // namespace

HomeReport home_report(const PupilReport& pupil) {
  HomeReport report;
  int seconds = 0;
  for (const GrowthWeek& week : pupil.growth.weeks) {
    report.days += week.days;
    seconds += week.seconds;
  }
  report.minutes = (seconds + 30) / 60;
  add_steps(report, pupil);
  for (const SkillStanding& standing : pupil.skills) {
    // Placement passes some unasked, and tries others once.
    if (standing.is_finished() && standing.questions > 0 && report.skills.size() < most_skills)
      report.skills.push_back(standing.skill);
    if (!standing.is_finished() && standing.questions > 2 && report.next_skill == nullptr)
      report.next_skill = standing.skill;
  }
  if (const auto step = step_in_hand(pupil); step && !pupil.place.knows_every_step) {
    // They may have learned the last fact of their step on their last day.
    for (const Fact& fact : step_facts(knows_all_of(*step, pupil) ? pupil.place.step : *step)) {
      if (!knows(pupil, fact) && (!report.next_fact || has_zero_or_one(*report.next_fact))) report.next_fact = fact;
    }
  }
  for (const Problem& problem : pupil.trouble) {
    const std::optional<Fact> fact = as_fact(problem);
    if (fact && !report.fact_to_try && !has_zero_or_one(*fact) && std::ranges::count(report.beds, step_of(*fact)) > 0)
      report.fact_to_try = fact;
  }
  if (!report.fact_to_try) report.fact_to_try = report.next_fact;
  return report;
}

}  // namespace tallystick
