#pragma once

#include "teachers.h"

// One simulated child's 120 school days, with weekends, absences and a holiday.
namespace simulated {

// A part of a whole, which adds up over children.
struct Share {
  double part = 0;
  double whole = 0;

  void add(double amount, bool is_part) { *this += {is_part ? amount : 0, amount}; }
  void operator+=(const Share& other) { *this = {part + other.part, whole + other.whole}; }
  [[nodiscard]] double mean() const { return part / whole; }
  [[nodiscard]] double percent() const { return 100 * mean(); }
};

struct SkillTally {
  // Of the sessions' time.
  Share share;
  Share placed_in_a_week;
  // Of questions with no lesson on show.
  Share right;
  // Of the sessions while the child lacked any stage: those that asked one. The second stops once all are passed.
  Share sessions_with_a_lack;
  Share sessions_before_that;
  Share days_until_all_passed;
  Share stages_passed;
  // Before it was passed, of a stage that they knew from the start.
  Share questions_a_known_stage;
  // Of the spells of three weeks on one stage: those that a Friday's page had named by then.
  Share long_spells_named;
};

struct Tally {
  // Facts that are fluent a week after that school day, less those at the start, for each child.
  Share gain_by_day_20;
  Share gain_by_day_120;
  // The same on the next morning.
  Share overnight_by_day_20;
  Share overnight_by_day_120;
  // What the desk says on that day that the child has learned.
  Share shown_by_day_20;
  Share shown_by_day_120;
  // Only of the facts up to the plan's last step.
  Share planned_by_day_20;
  Share planned_by_day_120;
  // The same with credit for facts that are half known, which favours breadth: the chances of recall, added up.
  Share recall_by_day_20;
  Share recall_by_day_120;
  // Of questions with no lesson or picture on show.
  Share right;
  // Of the seconds on days that began with a tenth of the plan not fluent: those on facts that were fluent that
  // morning.
  Share time_on_fluent;
  // Of the questions after the first week: those with a 0 in them, or for an answer.
  Share with_zero;
  // Of the plan's facts, on the morning after it was first called finished.
  Share fluent_when_finished;
  Share finished;
  SkillTally skills;

  void operator+=(const Tally& other);
};

struct Run {
  const Kind& kind;
  Model model = Model::repetition;
  int seed = 0;
  MakeTeacher make_teacher = make_tutor;
  bool prints_sessions = false;
  bool has_skills = false;
};

Tally run_year(const Run& run);

}  // namespace simulated
