#include "classroom/reports/report.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

#include "classroom/clocks.h"
#include "classroom/reports/check_report.h"
#include "classroom/reports/growth_watch.h"
#include "classroom/reports/paper_report.h"
#include "classroom/reports/skill_needs.h"
#include "classroom/term/plan.h"
#include "core/link.h"
#include "learning/facts/session_terms.h"
#include "learning/garden/garden.h"
#include "learning/timeline.h"
#include "learning/written/slips.h"

namespace tallystick {
namespace {

constexpr std::size_t most_trouble = 10;
// From a Monday to the third Friday.
constexpr int days_long_on_step = 18;

void count_question(Score& score, const Answer& answer) {
  ++score.questions;
  score.right += is_right_first_time(answer) ? 1 : 0;
}

void count_state(FactHeat& counts, FactState state) {
  counts.tried += state == FactState::unseen ? 0 : 1;
  counts.needs_work += state == FactState::needs_work ? 1 : 0;
  counts.accurate += state == FactState::accurate ? 1 : 0;
  counts.fluent += state == FactState::fluent ? 1 : 0;
}

void add_trouble(std::vector<Problem>& trouble, const Problem& problem) {
  const bool listed = std::find(trouble.begin(), trouble.end(), problem) != trouble.end();
  if (!listed && trouble.size() < most_trouble) trouble.push_back(problem);
}

// Mastery has the plain facts already, but not the way that one was asked, nor one inside a longer sum.
void add_miss(std::vector<Problem>& trouble, const Answer& miss) {
  if (!as_fact(miss.problem) || miss.problem.form != Form::plain) add_trouble(trouble, miss.problem);
  const std::optional<Slip> slip = find_slip(miss);
  if (slip && slip->fact && slip->cause == Cause::table_fact) add_trouble(trouble, *slip->fact);
}

// From the latest answer back.
void read_answers(PupilReport& report, Sittings sittings, std::int64_t now) {
  const std::vector<const Sitting*> ordered = in_order(sittings, now);
  std::int64_t in_future = 0;
  int long_questions = 0;
  for (std::size_t sitting = ordered.size(); sitting-- > 0;) {
    const std::vector<Answer>& answers = ordered[sitting]->answers;
    for (std::size_t i = answers.size(); i-- > 0;) {
      const Answer& answer = answers[i];
      std::int64_t& latest = answer.when > now + seconds_a_day ? in_future : report.last_practised;
      latest = std::max(latest, answer.when);
      if (answer.attempt != 1 || is_end_of_minute(*ordered[sitting], answer)) continue;
      count_question(report.overall, answer);
      if (report.recent.questions == recent_questions) continue;
      count_question(report.recent, answer);
      if (answer.is_of_skill()) {
        ++report.recent_skill_questions;
        continue;
      }
      count_question(report.recent_by_operation[static_cast<std::size_t>(answer.problem.operation) - 1], answer);
      if (!answer.is_right()) add_miss(report.trouble, answer);
      if (as_fact(answer.problem)) continue;
      ++long_questions;
      add_trouble(report.long_problems, answer.problem);
    }
  }
  if (2 * long_questions <= report.recent.questions - report.recent_skill_questions) report.long_problems.clear();
  // The device's clock was ahead. The work was done by the time that it was handed in.
  if (report.last_practised == 0 && in_future != 0)
    report.last_practised = report.pupil.handed_in != 0 ? report.pupil.handed_in : now;
}

std::bitset<days_a_week> unknown_days(const PupilReport& pupil, const ClassReport& report) {
  std::bitset<days_a_week> unknown;
  if (report.works_here && pupil.answered > 0) return unknown;
  const auto day_of = [&](std::int64_t when) { return day_number(when, report.utc_offset_minutes); };
  for (std::size_t ago = 0; ago < days_a_week; ++ago)
    unknown[days_a_week - 1 - ago] =
        day_of(report.now) - static_cast<std::int64_t>(ago) > day_of(pupil.pupil.handed_in);
  return unknown & ~pupil.days;
}

bool gave_work_away(const Roster& roster, const std::string& pupil) {
  return std::ranges::any_of(ids_of(roster, pupil), [&](const std::string& id) {
    return std::ranges::any_of(roster.entries(table::moves, id),
                               [](const Roster::Entry& move) { return move.content->is_teachers(); });
  });
}

// A child to the east of the teacher may be in tomorrow already.
void mark_day(std::bitset<days_a_week>& days, std::int64_t days_ago) {
  const auto back = static_cast<std::uint64_t>(std::max<std::int64_t>(days_ago, 0));
  if (back < days_a_week) days.set(days_a_week - 1 - static_cast<std::size_t>(back));
}

// What one pass through a child's work gives.
struct Replay {
  GrowthWatch growth;
  Mastery mastery;
  Evidence evidence;
  std::bitset<days_a_week> days;
  // Nothing where there has been no work since.
  std::optional<int> learned_a_week_ago;
  std::optional<int> fluent_before_evidence;
  // The questions of each step, on the latest day in the Trainer.
  std::array<int, path_length + 1> trained{};
  bool has_believable_date = false;
};

Replay replay(Sittings sittings, std::int64_t now, int utc_offset_minutes, FluencyLimit limit) {
  Replay past{GrowthWatch(limit, now, utc_offset_minutes)};
  const std::int64_t today = day_number(now, utc_offset_minutes);
  std::int64_t day_trained = 0;
  past.mastery = Mastery(sittings, now, [&](const Sitting& sitting, const Answer& answer, const Mastery& so_far) {
    const std::int64_t day = day_number(answer.when, sitting.utc_offset_minutes);
    const bool is_believable = answer.when <= now + seconds_a_day;
    const bool is_recent = is_believable && today - day < days_of_evidence;
    past.has_believable_date |= is_believable;
    if (is_recent) {
      mark_day(past.days, today - day);
      if (!past.fluent_before_evidence) past.fluent_before_evidence = count_fluent(so_far, limit);
      if (!past.learned_a_week_ago && past.days.any()) past.learned_a_week_ago = past.growth.count_learned(so_far);
    }
    if (const auto fact = as_fact(answer.problem); fact && sitting.activity == Activity::trainer) {
      if (std::exchange(day_trained, day) != day) past.trained = {};
      ++past.trained[static_cast<std::size_t>(step_of(*fact))];
    }
    past.growth.add(sitting, answer, so_far);
    // The weekly minute asks facts that were never taught, so it shows no need.
    if (!is_minute(sitting)) past.evidence.add(answer, sitting.activity, day, is_recent);
  });
  return past;
}

// Work of earlier releases does not say which step was on show, but most of a day's questions were from it.
std::optional<int> step_most_trained(const Replay& past) {
  const int most = std::ranges::max(past.trained);
  if (2 * most <= std::accumulate(past.trained.begin(), past.trained.end(), 0)) return std::nullopt;
  return static_cast<int>(std::ranges::find(past.trained, most) - past.trained.begin());
}

struct StepSeen {
  int step = 1;
  // The first and the last of the days running that ended on it.
  std::int64_t since = 0;
  std::int64_t day = 0;
};

std::optional<StepSeen> last_step_seen(Sittings sittings, std::int64_t now) {
  const std::vector<const Sitting*> ordered = in_order(sittings, now);
  std::optional<StepSeen> seen;
  for (const Sitting* sitting : std::views::reverse(ordered)) {
    const std::optional<int> step = SessionTerms::read(sitting->terms).step;
    const std::int64_t day = day_number(sitting->started, sitting->utc_offset_minutes);
    if (!step || (seen && day == seen->since)) continue;
    if (seen && step != seen->step) break;
    seen = {*step, day, seen ? seen->day : day};
  }
  return seen;
}

// As they were at the end of that day, by the child's own calendar.
std::vector<Batch> up_to(std::int64_t last_day, std::vector<Batch> batches) {
  for (Batch& batch : batches) {
    std::erase_if(batch.sitting.answers, [&](const Answer& answer) {
      return day_number(answer.when, batch.sitting.utc_offset_minutes) > last_day;
    });
  }
  std::erase_if(batches, [&](const Batch& batch) {
    return day_number(batch.sitting.started, batch.sitting.utc_offset_minutes) > last_day;
  });
  return batches;
}

void measure_growth(PupilReport& report, Replay& past, Sittings sittings, const Path& path, FluencyLimit limit,
                    std::int64_t now) {
  report.growth = past.growth.finish(past.mastery, minutes_taken(sittings, now));
  const int learned = report.growth.latest().learned_facts;
  report.gain = learned - past.learned_a_week_ago.value_or(learned);
  for (int step = path.first; step <= path.last; ++step)
    report.planned_facts += static_cast<int>(step_facts(step).size());
  report.fluent_of_planned = count_fluent(past.mastery, limit, path.first, path.last);
  for (const Bed& bed : grow_garden(past.mastery, limit, now).beds) {
    report.beds[static_cast<std::size_t>(bed.step) - 1] = {bed.count(Growth::flower), bed.count(Growth::sprout),
                                                           bed.is_finished};
  }
}

AssignmentResult result_of(const Assignment& assignment, const PupilReport& report, const std::vector<Batch>& batches,
                           const Mastery& mastery, FluencyLimit pupils_limit) {
  AssignmentResult result;
  const FluencyLimit limit =
      read_limit(parse_link(assignment.link).get("limit").value_or(""), longest_fluency_limit, pupils_limit);
  bool begun = false;
  for (const Batch& batch : batches) {
    if (batch.assignment != assignment.id) continue;
    for (const Answer& answer : batch.sitting.answers) {
      begun = true;
      if (result.progress.count(answer, assignment.goal)) result.count_speed(answer, mastery, limit);
    }
  }
  const Pupil& pupil = report.pupil;
  if (begun) {
    result.completion = result.progress.finished >= assignment.goal ? Completion::done : Completion::started;
  } else if (assignment.is_set() && (assignment.class_id.empty() || assignment.class_id == pupil.class_id)) {
    const bool known = pupil.handed_in == 0 ? report.unknown_days.none() : pupil.handed_in >= assignment.created;
    result.completion = known ? Completion::not_started : Completion::not_handed_in;
  }
  return result;
}

}  // namespace

void AssignmentResult::count_speed(const Answer& answer, const Mastery& mastery, FluencyLimit limit) {
  const Speed speed = mastery.speed(answer, limit);
  if (is_right_first_time(answer) && speed != Speed::slow) ++(speed == Speed::in_time ? fluent : untimed);
}

FactRange facts_met(const HeatMap& heat, Operation operation) {
  FactRange range;
  for (int first = 0; first <= largest_factor; ++first) {
    for (int second = 0; second <= largest_factor; ++second) {
      if (heat[Fact{operation, first, second}.slot()].tried == 0) continue;
      range = {std::min({range.least, first, second, 1}),
               std::max({range.most, first, second, default_largest_factor})};
    }
  }
  return range;
}

HeatMap PupilReport::heat() const {
  HeatMap counts(facts.size());
  for (std::size_t slot = 0; slot < facts.size(); ++slot) count_state(counts[slot], facts[slot]);
  return counts;
}

ClassReport start_report(const Roster& roster, std::string_view class_id, std::int64_t now, int utc_offset_minutes,
                         std::optional<std::int64_t> earlier_week) {
  ClassReport report{.now = now, .utc_offset_minutes = utc_offset_minutes};
  if (earlier_week) report.now = std::min(now, start_of_week(*earlier_week + 1, utc_offset_minutes) - 1);
  report.works_here = std::ranges::none_of(pupils_in(roster, class_id), &Pupil::handed_in);
  for (Assignment& assignment : assignments(roster)) {
    const bool set_here = class_id.empty() || assignment.class_id.empty() || assignment.class_id == class_id;
    if (set_here) report.assignments.push_back(std::move(assignment));
  }
  return report;
}

void ClassReport::add(const Roster& roster, const Pupil& pupil, const std::vector<Batch>& batches) {
  const std::vector<ClockReading> clocks = wrong_clocks(roster, pupil.id, made);
  const std::int64_t today = day_number(now, utc_offset_minutes);
  std::optional<std::vector<Batch>> changed;
  if (!clocks.empty()) changed = redated(batches, clocks);
  if (is_of_earlier_week()) changed = up_to(today, changed.value_or(batches));
  const std::vector<Batch>& dated = changed ? *changed : batches;
  const std::vector<const Sitting*> sittings = sittings_of(dated);
  const FluencyLimit limit = fluency_limit_of(roster, pupil.id);
  Replay past = replay(sittings, now, utc_offset_minutes, limit);
  const Mastery& mastery = past.mastery;
  const Path path = path_of(roster, pupil.id);
  const PathPlace place = find_place(path, mastery, limit);
  PupilReport report{.pupil = pupil,
                     .answered = mastery.answered(),
                     .days = past.days,
                     .planned_days = class_plan(roster, pupil.class_id).days,
                     .place = shown_place(path, mastery, limit),
                     .causes = recurring_causes(sittings, now),
                     .skills = past.growth.standings().met(),
                     .facts = std::vector<FactState>(fact_slots)};
  report.misconceptions = recurring_misconceptions(sittings, now);
  report.step = step_most_trained(past);
  report.has_finished_plan = place.finished;
  if (const auto seen = last_step_seen(sittings, now)) {
    report.step = seen->step;
    report.is_long_on_step = !place.finished && report.days.any() && seen->day - seen->since >= days_long_on_step;
  }
  if (path.first > 1 || path.last < path_length) report.planned_step = path.first;
  for (const FactStanding& weak : mastery.weakest(2 * most_trouble, now, limit)) {
    // One miss in placement may be far above the child.
    if (!report.step || step_of(weak.fact) <= *report.step || weak.tries > 1)
      add_trouble(report.trouble, weak.fact.problem());
  }
  read_answers(report, sittings, now);
  // All of their work may be dated in the future.
  if (report.days.none() && report.last_practised != 0 && !past.has_believable_date)
    mark_day(report.days, today - day_number(report.last_practised, utc_offset_minutes));
  for (const Operation operation : all_operations) {
    for (const FactStanding& cell : mastery.grid(operation, largest_factor, now, limit).cells) {
      report.facts[cell.fact.slot()] = cell.state;
      count_state(heat[cell.fact.slot()], cell.state);
      report.fluent_facts += cell.state == FactState::fluent ? 1 : 0;
      report.accurate_facts += cell.state == FactState::accurate ? 1 : 0;
    }
  }
  for (const ClockReading& clock : clocks) {
    if (clock.opened >= pupil.handed_in) report.clock_error = clock.made - clock.opened;
  }
  report.missing = missing_work(roster, pupil.id, batches);
  if (!is_of_earlier_week()) report.doubtful_date = doubtful_date(roster, pupil, now);
  report.gave_work_away = gave_work_away(roster, pupil.id);
  report.unknown_days = unknown_days(report, *this);
  report.attendance = days_not_covered(report) == 0 ? Attendance::not_practised : Attendance::not_handed_in;
  if (report.days.any()) report.attendance = Attendance::practised;
  report.is_untimed = !limit;
  measure_growth(report, past, sittings, path, limit, now);
  const bool is_all_here = works_here && report.answered > 0;
  report.growth.known_until =
      week_number(is_all_here ? now : std::max(pupil.handed_in, report.last_practised), utc_offset_minutes);
  const bool has_stalled =
      !place.finished && report.growth.latest().fluent_facts <= past.fluent_before_evidence.value_or(0);
  report.needs = past.evidence.needs(mastery, limit, has_stalled);
  // A misconception has the plainest lesson, so only guessing comes before it.
  if (report.needs.empty() || report.needs.front().kind != NeedKind::guessing) {
    const std::vector<Need> of_skills = skill_needs(sittings, now);
    report.needs.insert(report.needs.begin(), of_skills.begin(), of_skills.end());
  }
  if (past.evidence.is_enough()) report.needs_help = NeedsHelp::no;
  if (!report.needs.empty()) report.needs_help = NeedsHelp::yes;
  for (const Assignment& assignment : assignments) {
    report.assignments.push_back(result_of(assignment, report, batches, mastery, limit));
    if (is_paper(assignment)) score_paper(report.assignments.back(), assignment, batches);
    if (is_check(assignment)) score_checks(report.assignments.back(), assignment, dated, mastery, limit, now);
  }
  pupils.push_back(std::move(report));
}

void ClassReport::finish() {
  std::vector<const GrowthRecord*> records;
  for (const PupilReport& pupil : pupils) records.push_back(&pupil.growth);
  growth = average_growth(records);
  for (std::size_t i = assignments.size(); i-- > 0;) {
    if (assignments[i].is_set() || count(i, Completion::not_set) < std::ssize(pupils)) continue;
    const auto place = static_cast<std::ptrdiff_t>(i);
    assignments.erase(assignments.begin() + place);
    for (PupilReport& pupil : pupils) pupil.assignments.erase(pupil.assignments.begin() + place);
  }
}

std::size_t ClassReport::weekday(std::size_t day) const {
  // 1 January 1970 was a Thursday.
  return (static_cast<std::size_t>(day_number(now, utc_offset_minutes)) + 3 + day + 1) % days_a_week;
}

int ClassReport::days_not_covered(const PupilReport& pupil) const {
  int count = 0;
  for (std::size_t day = 0; day + 1 < days_a_week; ++day)
    count += pupil.unknown_days[day] && weekday(day) < saturday ? 1 : 0;
  return count;
}

}  // namespace tallystick
