#include <algorithm>
#include <cstdio>
#include <set>

#include "classroom/term/plan.h"
#include "learning/pupil.h"
#include "side_reports.h"

namespace simulated {

using namespace tallystick;

// They never get quicker. A rule's facts are not counted as new, or as left.
void report_steady_children() {
  std::printf("\nA child of grade 2 who is always right, at a steady pace, for 120 days\n\n");
  std::printf("| Seconds | Fewest new facts in a session | Days to meet them all | Longest run of one answer |\n");
  std::printf("| --- | --- | --- | --- |\n");
  Roster roster;
  set_class_plan(roster, "", plan_for_us_grade(2));
  bool is_met = true;
  for (int seconds = 4; seconds <= 8; ++seconds) {
    std::set<Problem> left;
    for (int step = 1; step <= path_length; ++step) {
      for (const Fact& fact : step_facts(step)) {
        if (!rule_of(fact)) left.insert(fact.problem());
      }
    }
    samples::Pupil pupil{.milliseconds = 1000 * seconds};
    std::size_t fewest = left.size();
    int days = 0;
    int longest = 0;
    for (int today = 0; today < 120; ++today) {
      std::size_t met = 0;
      int run = 0;
      std::int64_t last = -1;
      days += left.empty() ? 0 : 1;
      for (const Answer& answer : pupil.play({.path = path_of(roster, "child")})) {
        met += left.erase(answer.problem);
        run = std::exchange(last, answer.response) == answer.response ? run + 1 : 1;
        longest = std::max(longest, run);
      }
      if (!left.empty()) fewest = std::min(fewest, met);
    }
    std::printf("| %d | %zu | %s%d | %d |\n", seconds, fewest, left.empty() ? "" : "over ", days, longest);
    is_met = is_met && fewest >= 3 && longest <= 3;
  }
  std::printf("\nAt least 3 new facts a session, and no answer more than 3 times running: %s\n", verdict(is_met));
}

}  // namespace simulated
