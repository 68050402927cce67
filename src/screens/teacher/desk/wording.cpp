#include "screens/teacher/desk/wording.h"

#include <algorithm>
#include <array>

#include "app/words/maths_words.h"
#include "classroom/names.h"
#include "classroom/reports/check_report.h"
#include "classroom/reports/paper_report.h"
#include "learning/check/check_questions.h"
#include "learning/written/slips.h"
#include "screens/parts/candidate_view.h"
#include "screens/parts/skills/skill_words.h"

namespace tallystick {

void append_item(std::string& list, std::string_view item, std::string_view between) {
  list.append(list.empty() ? "" : between).append(item);
}

std::string list_text(const Words& words, const std::vector<std::string>& items, std::size_t most) {
  std::string list;
  for (std::size_t i = 0; i < std::min(most, items.size()); ++i) append_item(list, items[i]);
  if (items.size() > most) append_item(list, words("and {0} more", items.size() - most));
  return list;
}

std::string names_text(const Words& words, const ClassReport& report, const std::vector<std::size_t>& positions) {
  std::vector<std::string> names;
  names.reserve(positions.size());
  for (const std::size_t position : positions) names.push_back(report.pupils[position].pupil.name);
  return list_text(words, names, 40);
}

std::string date_text(const Words& words, const ClassReport& report, std::int64_t when) {
  return date_text(words, report, date_of(when, report.utc_offset_minutes));
}

std::string date_text(const Words& words, const ClassReport& report, Date date) {
  return date_text(words, date, date_of(report.made, report.utc_offset_minutes));
}

std::string record_fault_text(const Words& words, std::string_view file, RecordFault fault) {
  switch (fault) {
    case RecordFault::empty:
      return words("{0} is empty.", file);
    case RecordFault::cut_short:
      return words("{0} is cut short. Save or download it again.", file);
    case RecordFault::not_json:
    case RecordFault::other_file:
      return words("{0} is not a file that Tallystick saved.", file);
    case RecordFault::newer_version:
      return words("{0} is from a newer version of Tallystick. Go online and reload to update.", file);
    case RecordFault::too_large:
      return words("{0} is too large. The limits are 1 GB for a backup and 16 MB for one pupil.", file);
    case RecordFault::too_many_pupils:
      return words("{0} has too many pupils. A device can hold {1}.", file, most_pupils);
    case RecordFault::name_too_long:
      return words("{0} has a name that is longer than {1} characters.", file, longest_name);
    case RecordFault::damaged:
      break;
  }
  return words("{0} is damaged. Save or download it again.", file);
}

std::string bundle_too_large_text(const Words& words, std::string_view file) {
  return words("{0} is too large. The limit is 128 MB, packed or unpacked: take out its pictures and videos.", file);
}

std::string practised_text(const Words& words, const ClassReport& report) {
  const auto practised = std::ranges::count(report.pupils, Attendance::practised, &PupilReport::attendance);
  // TRANSLATORS: These count pupils.
  return words("Practised: {0} of {1}", practised, report.pupils.size());
}

std::string room_fault_text(const Words& words, const Roster& roster, std::size_t more) {
  if (count_pupils(roster) + more <= most_pupils) return {};
  return words("There is room for {0} pupils on one device. Remove one first.", most_pupils);
}

std::string unreadable_work_text(const Words& words, std::string_view pupil) {
  return words("The work of {0} could not be read from this device's storage.", pupil);
}

std::string list_fault_text(const Words& words, ListFault fault, std::size_t line) {
  switch (fault) {
    case ListFault::empty:
      return words("This list is empty.");
    case ListFault::too_large:
      return words("This list is too large. The limit is 2 MB: keep only the columns with names.");
    case ListFault::unpacks_too_large:
      return words("This workbook is too large. The limit is 16 MB unpacked: copy the names and paste them here.");
    case ListFault::workbook:
      return words(
          "This is a workbook or a document of a kind that cannot be read, or it is damaged or has a password. Save it "
          "as .xlsx or CSV, or copy the names and paste them here.");
    case ListFault::zip_without_list:
      return words("This ZIP has no CSV, text or .xlsx file in it.");
    case ListFault::zip_locked:
      return words(
          "This ZIP has a password, or is packed in a way that cannot be read here. Unzip it on your computer, and "
          "choose the list.");
    case ListFault::pdf:
      return words(
          "This is a PDF. Copy its names and paste them here, or save the list as CSV from the program that made it.");
    case ListFault::encoding:
      return words("The letters of this file are in an encoding that cannot be read. Save it as CSV UTF-8.");
    case ListFault::not_text:
    case ListFault::record_file:
      return words(
          "This is not a plain list, or its encoding is a rare one. Save it as CSV UTF-8, or copy the names and paste "
          "them here.");
    case ListFault::too_many_pupils:
      return words("This list has too many pupils. A device can hold {0}.", most_pupils);
    case ListFault::name_too_long:
      return words("The name on line {0} is longer than {1} characters.", line, longest_name);
    case ListFault::no_names:
      break;
  }
  return words("No names were found. Put one pupil on each line, or mark the columns that hold the names.");
}

std::string cause_name(const Words& words, Cause cause) { return words(mistake(cause).label); }

std::string answer_text(const Answer& answer) {
  return equation_text(answer.problem, std::to_string(answer.response), answer.remainder);
}

std::string cause_text(const Words& words, Cause cause, const Answer& example) {
  std::string shown = answer_text(example);
  if (const std::optional<Slip> slip = find_slip(example); slip && slip->fact)
    shown += " (" + display_text(*slip->fact) + ")";
  // TRANSLATORS: A kind of mistake, and a wrong answer that shows it.
  return words("{0}, as in {1}", cause_name(words, cause), shown);
}

std::string skill_title(const Words& words, const Skill& skill) {
  const std::string year = level_name(words, skill.level(1, true), true);
  return words("{0} ({1})", words(skill.name),
               skill.standard.empty() ? year : std::string(skill.standard) + ", " + year);
}

std::string misconception_text(const Words& words, const RecurringMisconception& misconception) {
  return words("{0}, as in {1}", words(misconception.label), try_text(words, misconception.misses.front()));
}

std::string skill_standing_text(const Words& words, const SkillStanding& standing) {
  // TRANSLATORS: A skill, and "Stage 2 of 4" or the like.
  return words("{0}. {1}. Right first time: {2} of {3}.", words(standing.skill->name),
               stage_text(words, *standing.skill, standing.stage(), standing.is_finished()), standing.right_first_time,
               standing.questions);
}

std::string problems_text(const std::vector<Problem>& problems, std::size_t most) {
  std::string list;
  for (std::size_t i = 0; i < std::min(most, problems.size()); ++i) append_item(list, display_text(problems[i]));
  return list;
}

std::string recent_score_text(const Words& words, const PupilReport& pupil) {
  return words.plural("{1}% right first time in {0} question", "{1}% right first time in the last {0} questions",
                      pupil.recent.questions, pupil.recent.percent());
}

std::string grid_key_text(const Words& words, Operation operation) {
  if (is_commutative(operation)) return {};
  return words("The number at the start of each row is the answer. For example, row 6, column 7 stands for {0}.",
               display_text(Fact{operation, 6, 7}.problem()));
}

std::string attendance_name(const Words& words, Attendance attendance) {
  constexpr std::array names{translatable("Practised in the last 7 days"), translatable("Has not practised"),
                             translatable("Has not handed in")};
  return words(names[static_cast<std::size_t>(attendance)]);
}

std::string dates_text(const Words& words, const ClassReport& report, const PupilReport& pupil) {
  const std::int64_t handed_in = pupil.pupil.handed_in;
  const std::string practised = date_text(words, report, pupil.last_practised);
  if (pupil.answered == 0 && pupil.gave_work_away) return words("their work was given to another pupil");
  if (handed_in == 0) return pupil.answered == 0 ? words("never handed in") : words("last practised {0}", practised);
  if (pupil.answered == 0) return words("handed in {0} with no answers", date_text(words, report, handed_in));
  return words("last practised {0}, handed in {1}", practised, date_text(words, report, handed_in));
}

std::string clock_text(const Words& words, const ClassReport& report, const PupilReport& pupil) {
  if (pupil.clock_error == 0) {
    return pupil.doubtful_date == 0 ? ""
                                    : words(
                                          "This pupil's latest hand-in is dated {0}. Either they sent an old file or "
                                          "code, or their device's clock is behind.",
                                          date_text(words, report, pupil.doubtful_date));
  }
  const std::int64_t days = (std::max(pupil.clock_error, -pupil.clock_error) + (seconds_a_day / 2)) / seconds_a_day;
  return pupil.clock_error > 0
             ? words.plural("Their device's clock was {0} day ahead. The dates shown here have been corrected.",
                            "Their device's clock was {0} days ahead. The dates shown here have been corrected.", days)
             : words.plural("Their device's clock was {0} day behind. The dates shown here have been corrected.",
                            "Their device's clock was {0} days behind. The dates shown here have been corrected.",
                            days);
}

std::string operation_choice_name(const Words& words, std::size_t choice) {
  constexpr std::array mixes{translatable("Add and subtract"), translatable("Multiply and divide"),
                             translatable("Mix")};
  return choice < all_operations.size() ? operation_name(words, all_operations[choice])
                                        : words(mixes[choice - all_operations.size()]);
}

std::string_view class_title(const Roster& roster, std::string_view class_id) {
  return class_id.empty() ? "Tallystick" : roster.get({table::classes, class_id, roster_field::name});
}

std::string assignment_title(const Assignment& assignment) {
  return assignment.title.empty() ? assignment.id : assignment.title;
}

std::string completion_name(const Words& words, Completion completion) {
  // TRANSLATORS: How far a pupil is with an assignment. "Not set": it was not given to their class.
  constexpr std::array names{translatable("Done"), translatable("Started"), translatable("Not started"),
                             translatable("Not handed in"), translatable("Not set")};
  return words(names[static_cast<std::size_t>(completion)]);
}

std::string fluent_facts_text(const Words& words, const PupilReport& pupil) {
  if (pupil.accurate_facts == 0 && !pupil.is_untimed) return std::to_string(pupil.fluent_facts);
  // TRANSLATORS: Facts that the child gets right, where their speed is not known or does not count.
  if (pupil.fluent_facts == 0) return words("{0} untimed", pupil.accurate_facts);
  return words("{0}, {1} untimed", pupil.fluent_facts, pupil.accurate_facts);
}

std::string no_norms_text(const Words& words) {
  return words("This measure has no norms, or expected scores, so compare a child only with their own earlier weeks.");
}

std::string result_text(const Words& words, const Assignment& assignment, const AssignmentResult& result) {
  std::string completion = completion_name(words, result.completion);
  if (result.completion > Completion::started) return completion;
  if (is_paper(assignment)) return words("{0}: scored {1} of {2}", completion, result.paper.marks, result.paper.out_of);
  if (!result.checks.scores.empty()) {
    const CheckScore& latest = result.checks.scores.back();
    // TRANSLATORS: As in "Done: scored 21 of 25".
    return words("{0}: scored {1} of {2}", completion, latest.right, latest.questions);
  }
  if (is_check(assignment))
    return words("{0}: stopped after {1} of {2}", completion, result.progress.finished, check_length);
  if (result.untimed > 0 && result.fluent == 0) {
    return words("{0}: {1} of {2} finished, {3} right first time, untimed", completion, result.progress.finished,
                 assignment.goal, result.progress.right_first_time);
  }
  // TRANSLATORS: As in "Done: 20 of 20 finished, 18 right first time, 15 fluent".
  return words("{0}: {1} of {2} finished, {3} right first time, {4} fluent", completion, result.progress.finished,
               assignment.goal, result.progress.right_first_time, result.fluent);
}

}  // namespace tallystick
