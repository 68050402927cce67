#include "classroom/reports/check_report.h"

#include "classroom/support.h"

namespace tallystick {
namespace {

// A warm-up that is missed, and then three that count.
Batch check_of(const std::string& pupil, int days, std::vector<Answer> answers, const std::string& assignment = "c") {
  answers.insert(answers.begin(), times(1, 9, 8));
  Batch batch = batch_of(pupil + std::to_string(days), pupil, std::move(answers), monday + (days * day), assignment);
  batch.sitting.activity = Activity::check;
  batch.sitting.terms = "warmup=1&questions=3&seconds=9";
  return batch;
}

// Ana improves and then breaks one off, Ben takes one, Cy breaks his off, and Di never hands in.
ClassReport a_class() {
  Record record;
  for (const char* name : {"ana", "ben", "cy", "di"}) rename_pupil(record.roster, name, name);
  save_assignment(record.roster, {.id = "c", .link = "check?id=c&title=New", .created = monday + 2});
  save_assignment(record.roster, {.id = "old", .link = "check?id=old&title=Old", .created = monday + 1});
  save_assignment(record.roster, {.id = "sums", .link = "check?op=1&id=sums", .created = monday});
  Answer slow = times(6, 6, 36);
  slow.milliseconds = 8000;
  record.batches = {check_of("ana", -9, {times(7, 8, 1), times(6, 9, 1), times(6, 6, 1)}, "old"),
                    check_of("ana", -8, {times(2, 2, 4), times(2, 3, 6), times(2, 4, 8)}, "sums"),
                    check_of("ana", 0, {times(7, 8, 1), times(6, 9, 1), times(6, 6, 36)}),
                    check_of("ana", 1, {times(7, 8, 1), times(9, 6, 54), slow}),
                    check_of("ana", 2, {times(3, 3, 1)}),
                    check_of("ben", 0, {times(8, 7, 1), times(6, 9, 1), times(12, 11, 1)}),
                    check_of("cy", 0, {times(7, 8, 56), times(4, 4, 1)})};
  ClassReport report = start_report(record.roster, {}, monday + (4 * day), 0);
  for (const Pupil& pupil : pupils(record.roster))
    report.add(record.roster, pupil, batches_of(record.roster, pupil.id, record.batches));
  return report;
}

TEST_CASE("a check is done once one is finished, and its figures are the latest's") {
  const ClassReport report = a_class();
  const auto result = [&](std::size_t pupil) { return report.pupils.at(pupil).assignments.at(0); };
  CHECK(result(0).completion == Completion::done);
  CHECK(result(0).progress == AssignmentProgress{3, 2});
  CHECK(result(0).fluent == 1);
  CHECK(result(1).completion == Completion::done);
  CHECK(result(1).progress == AssignmentProgress{3, 0});
  CHECK(result(2).completion == Completion::started);
  CHECK(result(2).progress == AssignmentProgress{2, 1});
  CHECK(result(3).completion == Completion::not_handed_in);
}

TEST_CASE("scores over time take in the other checks with the same settings, and no others") {
  const ClassReport report = a_class();
  std::vector<int> scores;
  for (const CheckScore& score : scores_over_time(report, report.pupils[0], 0)) scores.push_back(score.right);
  CHECK(scores == std::vector{0, 1, 2});
  CHECK(scores_over_time(report, report.pupils[2], 0).empty());
}

TEST_CASE("the most missed facts count each pupil once, by their last try either way round") {
  std::string listed;
  for (const MissedFact& fact : most_missed_facts(a_class(), 0, 9))
    listed += compact_text(fact.problem) + " " + std::to_string(fact.missed) + "/" + std::to_string(fact.asked) + " ";
  CHECK(listed == "7x8 2/2 11x12 1/1 6x9 1/2 ");
  CHECK(most_missed_facts(a_class(), 0, 2).size() == 2);
}

}  // namespace
}  // namespace tallystick
