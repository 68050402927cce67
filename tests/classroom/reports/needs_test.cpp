#include <algorithm>
#include <functional>

#include "classroom/reports/group_work.h"
#include "classroom/reports/worksheet.h"
#include "classroom/support.h"
#include "classroom/term/plan.h"
#include "learning/written/faulty_procedures.h"

namespace tallystick {
namespace {

constexpr std::int64_t friday = monday + (4 * day);

using Work = std::function<std::vector<Answer>(int day)>;

// Each fact of a step once. `change` may spoil the answer.
std::vector<Answer> step_answers(int step, const std::function<void(const Fact&, Answer&)>& change) {
  std::vector<Answer> answers;
  for (const Fact& fact : step_facts(step))
    change(fact, answers.emplace_back(Answer{fact.problem(), fact.problem().answer(), 1, 2000}));
  return answers;
}

// Days count from Monday.
void add_child(ClassReport& report, const Work& work, int first_day = 0, int last_day = 4, const Roster& roster = {}) {
  std::vector<Batch> batches;
  for (int today = first_day; today <= last_day; ++today) {
    batches.push_back(batch_of(std::to_string(today), "a", work(today), monday + (today * day)));
    Sitting& sitting = batches.back().sitting;
    sitting.activity = Activity::trainer;
    if (const auto fact = sitting.answers.empty() ? std::nullopt : as_fact(sitting.answers.back().problem))
      sitting.terms = "step=" + std::to_string(step_of(*fact));
  }
  report.add(roster, {.id = "a"}, batches);
}

PupilReport child(const Work& work, int first_day = 0, int last_day = 4, const Roster& roster = {}) {
  ClassReport report = start_report(roster, {}, friday, 0);
  add_child(report, work, first_day, last_day, roster);
  return report.pupils[0];
}

std::vector<Answer> counts(int /*day*/) {
  return step_answers(1, [](const Fact&, Answer& answer) { answer.milliseconds = 9000; });
}

Work misses_table(int table, int last_day = 4) {
  return [=](int today) {
    return step_answers(10, [&](const Fact& fact, Answer& answer) {
      if (today <= last_day && (fact.first == table || fact.second == table)) ++answer.response;
    });
  };
}

TEST_CASE("a child who counts every answer needs help, unless they have been given longer") {
  const PupilReport counter = child(counts);
  CHECK(counter.fluent_facts == 0);
  CHECK(counter.needs_help == NeedsHelp::yes);
  CHECK(counter.needs.at(0).kind == NeedKind::counting);
  Roster roster;
  set_setting(roster, "a", setting_key::fluency_limit, "12");
  CHECK(child(counts, 0, 4, roster).needs_help == NeedsHelp::no);
}

TEST_CASE("one day in the Trainer, or old work, is too little to say") {
  CHECK(child(counts, 4, 4).needs_help == NeedsHelp::too_little_to_say);
  CHECK(child(counts, -30, -20).needs_help == NeedsHelp::too_little_to_say);
}

TEST_CASE("missing every fact on the day that it is new is no need") {
  const PupilReport learner = child([](int today) {
    std::vector<Answer> answers = step_answers(today + 2, [](const Fact&, Answer& answer) { ++answer.response; });
    for (const Answer& known : step_answers(today + 1, [](const Fact&, Answer&) {})) answers.push_back(known);
    return answers;
  });
  CHECK(learner.overall.percent() < 50);
  CHECK(learner.needs_help == NeedsHelp::no);
}

TEST_CASE("a weak table is named, and is no need a week after it was learned") {
  CHECK(child(misses_table(7)).needs.at(0).table == 7);
  CHECK(child(misses_table(7, -3), -7).needs_help == NeedsHelp::no);
}

TEST_CASE("two weeks with no more fluent facts is a need, where there is something left to learn") {
  // Each fact is missed on every third day.
  const auto stuck = [](int today) {
    return step_answers(
        5, [asked = today + 15](const Fact&, Answer& answer) mutable { answer.response += ++asked % 3 / 2; });
  };
  const PupilReport pupil = child(stuck, -14);
  CHECK(pupil.gain == 0);
  CHECK(pupil.needs.at(0).kind == NeedKind::no_growth);
  CHECK(child(stuck).gain > 0);
  CHECK(child(stuck).needs_help == NeedsHelp::no);
  CHECK(child(misses_table(-1), -14).needs_help == NeedsHelp::no);
}

TEST_CASE("days are the child's own") {
  // 23:30 on Monday and 00:30 on Tuesday, eight hours west of the teacher.
  constexpr std::int64_t midnight = monday + (23 * day / 24);
  std::vector batches{batch_of("a", "a", {times(2, 2, 4)}, midnight - 1800),
                      batch_of("b", "a", {times(2, 2, 4)}, midnight + 1800),
                      batch_of("c", "a", {times(2, 2, 4)}, monday - (3 * day))};
  for (Batch& batch : batches) batch.sitting.utc_offset_minutes = -480;
  ClassReport report = start_report({}, {}, friday, 0);
  report.add({}, {.id = "a"}, batches);
  CHECK(report.pupils[0].days == 0b0001100);
}

TEST_CASE("a problem would show a faulty procedure exactly where the procedure gets it wrong") {
  for (int left = 100; left < 1000; left += 3) {
    for (int right = 10; right <= left; right += 37) {
      const Problem sum{Operation::add, left % 500, right % 500};
      const Problem difference{Operation::subtract, left, right};
      const auto is_wrong = [](const Problem& problem, std::int64_t response) { return response != problem.answer(); };
      REQUIRE(would_show(Cause::carry_dropped, sum) == is_wrong(sum, faulty::carry_dropped(sum).back()));
      REQUIRE(would_show(Cause::borrow_not_paid, difference) ==
              is_wrong(difference, faulty::borrow_not_paid(difference)[0]));
      REQUIRE(would_show(Cause::borrow_across_zero, difference) ==
              is_wrong(difference, faulty::borrow_across_zero(difference)[0]));
    }
  }
}

TEST_CASE("more than five needs share five groups, and the absent keep theirs") {
  ClassReport report = start_report({}, {}, friday, 0);
  for (const int table : {3, 3, 4, 4, 6, 7, 8, 9}) add_child(report, misses_table(table));
  add_child(report, counts);
  add_child(report, misses_table(-1), 0, 1);
  add_child(report, misses_table(-1), 0, 2);
  const std::vector<SmallGroup> groups = small_groups(report);
  REQUIRE(groups.size() == most_groups);
  const std::vector<std::size_t> numbers = group_numbers(report, groups);
  CHECK(std::ranges::count(numbers, 0U) == 1);
  CHECK(numbers[9] == most_groups);
  CHECK(numbers[10] == 0);
  for (const SmallGroup& group : groups) {
    CHECK(lesson_examples(report, group).size() == 3);
    CHECK(std::ranges::all_of(practice_problems(report, group), is_legal));
  }
}

TEST_CASE("a group's worksheet has problems that would show its faulty procedure") {
  ClassReport report = start_report({}, {}, friday, 0);
  add_child(report, [](int today) {
    return std::vector<Answer>{{{Operation::subtract, 503 + (100 * today), 127}, 476 + (100 * today)}};
  });
  Random random(1);
  const SmallGroup group = small_groups(report).at(0);
  CHECK(group.need().cause == Cause::borrow_across_zero);
  const std::vector<Problem> sheet = make_worksheet(report, focused_on(report, group).at(0), random);
  CHECK(std::ranges::count_if(sheet, [](const Problem& one) { return would_show(Cause::borrow_across_zero, one); }) ==
        10);
}

TEST_CASE("guessing is a need of its own, and not facts that do not stick") {
  const PupilReport guesser = child([](int /*day*/) {
    return step_answers(10, [](const Fact& fact, Answer& answer) {
      answer.response += fact.first + fact.second == 11 ? 0 : 1;
      answer.milliseconds = 700;
    });
  });
  REQUIRE(guesser.needs.size() == 1);
  CHECK(guesser.needs[0].kind == NeedKind::guessing);
}

TEST_CASE("the desk says who has finished the plan, and who has been on one step for three weeks") {
  CHECK(child(counts, -14).is_long_on_step);
  CHECK_FALSE(child(counts, -7).is_long_on_step);
  CHECK_FALSE(child(counts, -30, -8).is_long_on_step);
  const auto moves_up = [](int today) { return today < -10 ? counts(today) : misses_table(3)(today); };
  CHECK_FALSE(child(moves_up, -30).is_long_on_step);

  Roster roster;
  set_class_plan(roster, "", {.first = 1, .last = 1, .stops = true});
  const PupilReport done = child([](int) { return step_answers(1, [](const Fact&, Answer&) {}); }, -30, 4, roster);
  CHECK((done.has_finished_plan && !done.is_long_on_step));
  CHECK_FALSE(child(counts, -30, 4, roster).has_finished_plan);
}

TEST_CASE("work that does not name its step is on the one that most of its last day was from, under any plan") {
  for (const Plan& plan : {Plan{}, plan_for_us_grade(0), plan_for_us_grade(4)}) {
    Roster roster;
    set_class_plan(roster, "", plan);
    std::vector<Batch> batches{batch_of("1", "a", step_answers(5, [](const Fact&, Answer&) {}), monday)};
    batches[0].sitting.activity = Activity::trainer;
    ClassReport report = start_report(roster, {}, friday, 0);
    report.add(roster, {.id = "a"}, batches);
    CHECK(report.pupils[0].step == 5);
  }
}

TEST_CASE("a worksheet keeps to the child's step, or to the plan's where no work has come in") {
  Random random(1);
  Roster roster;
  ClassReport report = start_report(roster, {}, friday, 0);
  add_child(report, counts);
  set_class_plan(roster, "", {.first = 8, .last = 11});
  report.add(roster, {.id = "b"}, {});
  for (const auto& [position, step] : {std::pair(0U, 1), std::pair(1U, 8)}) {
    const std::vector<Problem> sheet = make_worksheet(report, report.pupils[position], random);
    CHECK(sheet.size() == worksheet_length);
    for (const Problem& problem : sheet) CHECK(step_of(required(as_fact(problem))) == step);
  }
}

TEST_CASE("a worksheet has no problem beside or under itself, though its step has too few for a page") {
  Random random(1);
  ClassReport report = start_report(Roster(), {}, friday, 0);
  add_child(report, counts);
  for (int sheets = 0; sheets < 200; ++sheets) {
    const std::vector<Problem> sheet = make_worksheet(report, report.pupils[0], random);
    for (std::size_t i = 3; i < sheet.size(); ++i) {
      CHECK((sheet[i] != sheet[i - 3] && sheet[i] != sheet[i - 1] && sheet[i - 2] != sheet[i - 3]));
    }
  }
}

}  // namespace
}  // namespace tallystick
