// Simulated classes that work for a week with a pinned skill, through the real Trainer, and what the desk makes of
// them.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "classroom/reports/groups.h"
#include "classroom/term/plan.h"
#include "learning/sitter.h"
#include "learning/skills/simulated_pupil.h"
#include "learning/skills/strand.h"

namespace tallystick::samples {

struct Planting {
  const char* skill;
  int grade;
  std::vector<std::string_view> labels;
};

inline const std::vector<Planting> plantings{
    {"frac-addsub",
     5,
     {"Adds or subtracts the tops and the bottoms", "Finds a common denominator and leaves the tops alone"}},
    {"frac-times",
     5,
     {"Turns one fraction over, as in division", "Multiplies the tops but adds the bottoms, or the reverse"}},
    {"dec-compare", 4, {"Takes a longer decimal for a larger one", "Takes a shorter decimal for a larger one"}},
    {"dec-addsub",
     5,
     {"Lines up the last digits, not the points", "Treats each side of the point as its own whole number"}},
    {"frac-equiv", 4, {"Adds the same number to top and bottom", "Changes only one number of the fraction"}},
    {"frac-compare-like", 3, {"Takes a larger denominator for a larger fraction"}},
    {"frac-line", 3, {"Counts the marks on a line, not the gaps"}},
    {"round", 3, {"Cuts digits off in place of rounding"}},
    {"story-compare", 2, {"Adds for “more” and subtracts for “fewer”, whatever the story"}},
    {"balance", 1, {"Reads = as “write the answer”"}}};

struct Grouping {
  int planted = 0;
  int grouped_rightly = 0;
  int others = 0;
  int flagged = 0;
};

// Five days, with one absence in sixteen. Their facts are quick and right, so those make no groups.
inline Batch week_of(SkillPupil& pupil, const Planting& planting, std::int64_t monday, Random& random) {
  Batch batch{.id = "week", .sitting = {.activity = Activity::trainer, .started = monday, .sequence = 1}};
  const Plan plan = plan_for_us_grade(planting.grade);
  Mastery mastery;
  Standings standings;
  for (int day = 0; day < 5; ++day) {
    if (random.one_in(16)) continue;
    std::int64_t now = monday + (day * seconds_a_day);
    // The least that a pinned skill gets.
    Sitter sitter({.path = Path{plan.first, plan.last}, .skills = {planting.grade, false, 40, planting.skill}}, mastery,
                  Random(random.next()), now);
    while (!sitter.is_done()) {
      if (const auto answer = sitter.respond(sitter.problem().answer(), 3000, now += 3).answer)
        batch.sitting.answers.push_back(*answer);
    }
    Trainer& trainer = sitter.trainer();
    const auto strand =
        std::make_shared<SkillStrand>(StrandTerms{planting.grade, false, false, trainer.place().step, planting.skill},
                                      standings, Random(random.next()));
    trainer.give_skills(strand);
    while (const std::optional<Task> task = trainer.next(now)) {
      for (const Answer& answer : pupil.answer(*task, now)) trainer.note(batch.sitting.answers.emplace_back(answer));
    }
    mastery = trainer.mastery();
    standings = strand->standings;
  }
  return batch;
}

// A class of 26: a quarter weak, half average and a quarter strong. Four children have each misconception.
inline void add_class(Grouping& grouping, const Planting& planting, std::uint64_t seed) {
  constexpr std::int64_t monday = 1'788'771'600;
  constexpr std::size_t with_each = 4;
  const std::array<SkillAbility, 4> abilities{{{planting.grade, {0.8, 0.55, 0.05, 0}, 0.65},
                                               {planting.grade, {0.95, 0.85, 0.2, 0}, 1},
                                               {planting.grade, {0.95, 0.85, 0.2, 0}, 1},
                                               {planting.grade, {1, 0.97, 0.6, 0.1}, 1.4}}};
  Random random(seed);
  const Roster roster;
  ClassReport report = start_report(roster, "", monday + (4 * seconds_a_day) + 20'000, 0);
  std::vector<std::string_view> planted(26);
  for (std::size_t i = 0; i < planted.size(); ++i) {
    SkillPupil pupil(abilities[i % abilities.size()], random.next());
    if (i / with_each < planting.labels.size()) planted[i] = pupil.misconception = planting.labels[i / with_each];
    report.add(roster, {.id = "p" + std::to_string(i)}, {week_of(pupil, planting, monday, random)});
  }
  std::vector<std::string_view> grouped(planted.size());
  for (const SmallGroup& group : small_groups(report)) {
    for (const SmallGroup::Member& member : group.members) {
      if (group.need().kind == NeedKind::misconception) grouped[member.position] = group.need().misconception;
    }
  }
  for (std::size_t i = 0; i < planted.size(); ++i) {
    const std::vector<Need>& needs = report.pupils[i].needs;
    ++(planted[i].empty() ? grouping.others : grouping.planted);
    grouping.grouped_rightly += !planted[i].empty() && grouped[i] == planted[i] ? 1 : 0;
    grouping.flagged += planted[i].empty() && !needs.empty() && needs.front().kind == NeedKind::misconception ? 1 : 0;
  }
}

}  // namespace tallystick::samples
