#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "classroom/codes/hand_in_code.h"
#include "classroom/record/record.h"
#include "classroom/reports/check_history.h"
#include "classroom/reports/growth.h"
#include "classroom/reports/needs.h"
#include "learning/facts/mastery.h"
#include "learning/path/placement.h"
#include "learning/skills/misconceptions.h"
#include "learning/skills/paper.h"
#include "learning/written/mistakes.h"

namespace tallystick {

// Questions, and how many were right at the first try.
struct Score {
  int questions = 0;
  int right = 0;

  // Rounded. Only where there are questions.
  [[nodiscard]] int percent() const {
    return static_cast<int>(((std::int64_t{200} * right) + questions) / (std::int64_t{2} * questions));
  }
  friend bool operator==(const Score&, const Score&) = default;
};

struct SkillScore {
  const Skill* skill = nullptr;
  Score score;
};

// Over the last seven days. Without a hand-in that covers them, nobody here can know that a child has not practised.
enum class Attendance : std::uint8_t { practised, not_practised, not_handed_in };
enum class Completion : std::uint8_t { done, started, not_started, not_handed_in, not_set };

struct AssignmentResult {
  Completion completion = Completion::not_set;
  // Only as far as the goal.
  AssignmentProgress progress;
  // Of those that were right first time: within the assignment's limit or else the pupil's, and with no limit or time.
  int fluent = 0;
  int untimed = 0;
  // Where the assignment is a check. The figures above are then those of the latest.
  CheckHistory checks;
  // Where it is a paper.
  PaperScore paper;
  std::vector<SkillScore> skills;

  void count_speed(const Answer& answer, const Mastery& mastery, FluencyLimit limit);
};

// Numbers of pupils.
struct FactHeat {
  int tried = 0;
  int needs_work = 0;
  int accurate = 0;
  int fluent = 0;
};
// By Fact::slot().
using HeatMap = std::vector<FactHeat>;

// The parts that a square grid spans to show an operation: 1 to 10, and further where facts there have been met.
// Empty where none has been met.
struct FactRange {
  int least = largest_factor;
  int most = -1;

  [[nodiscard]] bool empty() const { return most < least; }
};
FactRange facts_met(const HeatMap& heat, Operation operation);

// A bed of the child's garden.
struct BedCount {
  int flowers = 0;
  int sprouts = 0;
  bool is_finished = false;
};

enum class NeedsHelp : std::uint8_t { no, yes, too_little_to_say };

inline constexpr std::size_t days_a_week = 7;
inline constexpr std::size_t saturday = 5;
inline constexpr int recent_questions = 100;

struct PupilReport {
  Pupil pupil;
  Attendance attendance = Attendance::not_handed_in;
  // Unix seconds, or 0 for never.
  std::int64_t last_practised = 0;
  // Every response, as My progress counts them.
  int answered = 0;
  Score overall;
  // The last `recent_questions`, together and for each operation.
  Score recent;
  std::array<Score, all_operations.size()> recent_by_operation{};
  // The last seven days by the child's own calendar, ending with the report's: on which they practised.
  std::bitset<days_a_week> days;
  // Those after their last hand-in, of which nothing is known.
  std::bitset<days_a_week> unknown_days;
  int planned_days = 0;
  // They have handed in, and a teacher gave some of that work to another pupil.
  bool gave_work_away = false;
  // The one that the child last saw. Nothing for a child who is not on the path.
  std::optional<int> step;
  bool has_finished_plan = false;
  // They practise, and have ended every day on that step for three weeks, with the plan not finished.
  bool is_long_on_step = false;
  // Where the teacher's plan has them begin, unless it is the whole path.
  std::optional<int> planned_step;
  // They have no limit, so no fact is fluent, and growth is in accurate facts.
  bool is_untimed = false;
  // The facts that they have learned in the seven days, less those of their earlier gain that they have lost.
  int gain = 0;
  GrowthRecord growth;
  // The facts from the first step of their plan to the last, and how many of those are fluent.
  int planned_facts = 0;
  int fluent_of_planned = 0;
  // Where they are on the path, whether or not they have been shown it.
  PathPlace place;
  std::array<BedCount, path_length> beds{};
  NeedsHelp needs_help = NeedsHelp::too_little_to_say;
  // The strongest first. There are some exactly where the child needs help.
  std::vector<Need> needs;
  // A few of the latest, where most of the recent questions were not facts.
  std::vector<Problem> long_problems;
  // Weak facts, weakest first, then longer problems that were missed lately.
  std::vector<Problem> trouble;
  std::vector<RecurringCause> causes;
  // The latest first.
  std::vector<SkillStanding> skills;
  std::vector<RecurringMisconception> misconceptions;
  // For the worksheet of a group on a skill.
  std::vector<Task> set_questions;
  // Among `recent`.
  int recent_skill_questions = 0;
  // By Fact::slot().
  std::vector<FactState> facts;
  int fluent_facts = 0;
  int accurate_facts = 0;
  // In the order of ClassReport::assignments.
  std::vector<AssignmentResult> assignments;
  // The seconds by which the child's clock was ahead, or behind, at their latest hand-in. 0 where it could be believed.
  std::int64_t clock_error = 0;
  // See doubtful_date().
  std::int64_t doubtful_date = 0;
  std::vector<MissingWork> missing;

  [[nodiscard]] int days_practised() const { return static_cast<int>(days.count()); }
  // As for a class of one.
  [[nodiscard]] HeatMap heat() const;
};

struct CommonCause {
  Cause cause = Cause::table_neighbour;
  Answer example;
  // Positions in ClassReport::pupils.
  std::vector<std::size_t> pupils;
};

struct CommonMisconception {
  RecurringMisconception example;
  std::vector<std::size_t> pupils;
};

enum class ReportColumn : std::uint8_t {
  name,
  answered,
  right_first_time,
  fluent_facts,
  last_practised,
  handed_in,
  last_name
};

// Built a pupil at a time, so that only one history is in memory.
struct ClassReport {
  // For an earlier week, `now` is its end, and later work is left out.
  std::int64_t now = 0;
  int utc_offset_minutes = 0;
  std::int64_t made = now;
  std::vector<Assignment> assignments;
  std::vector<PupilReport> pupils;
  HeatMap heat = HeatMap(fact_slots);
  // Nobody in the class has ever handed in, so those who have work did it on this device.
  bool works_here = false;
  // That of its average pupil, once it is finished.
  GrowthRecord growth;

  // `batches` is what batches_of() gave for the pupil.
  void add(const Roster& roster, const Pupil& pupil, const std::vector<Batch>& batches);
  // Call it after the last pupil. Drops the assignments that were only met, and by nobody in the class.
  void finish();

  [[nodiscard]] bool is_of_earlier_week() const { return now < made; }
  // Whether the class practised in that week. Otherwise it is taken for a holiday.
  [[nodiscard]] bool was_school_week(std::int64_t number) const;
  // 0 for Monday. `day` is a position in PupilReport::days.
  [[nodiscard]] std::size_t weekday(std::size_t day) const;
  // The school days before today of which nothing is known.
  [[nodiscard]] int days_not_covered(const PupilReport& pupil) const;

  // These give positions in `pupils`. The plainest need comes first.
  [[nodiscard]] std::vector<std::size_t> needing_help() const;
  [[nodiscard]] std::vector<std::size_t> sorted_by(ReportColumn column, bool descending) const;
  // The cause that most pupils share comes first.
  [[nodiscard]] std::vector<CommonCause> common_causes() const;
  [[nodiscard]] std::vector<CommonMisconception> common_misconceptions() const;
  [[nodiscard]] int count(std::size_t assignment, Completion completion) const;
};

// With the assignments that are set for the class, or all of them where `class_id` is empty, and no pupils yet.
ClassReport start_report(const Roster& roster, std::string_view class_id, std::int64_t now, int utc_offset_minutes,
                         std::optional<std::int64_t> earlier_week = {});

}  // namespace tallystick
