// Anybody can edit a hand-in.
#include "classroom/term/link_making.h"
#include "screens/class_day/support.h"
#include "screens/teacher/new_assignment/new_assignment.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/settings/settings_page.h"

namespace tallystick {
namespace {

// Ana, Ben and Cy have worked. Ben has an alias, and a day that the teacher gave to Cy.
struct ForgersSchool : LinkedSchool {
  ForgersSchool() {
    choose(ClassLinkPage::SetField{link_field::form, "https://docs.google.com/forms/d/e/a/viewform?entry.1=CODE"});
    desk.open("#teacher/new-assignment");
    on_page(desk, NewAssignment::Action(NewAssignment::MakeLink{}));
    desk.open("#teacher/settings");
    on_page(desk, SettingsPage::Action(SettingsPage::EditClassName{"3A"}));
    on_page(desk, SettingsPage::Action(SettingsPage::MakeClass{}));
    desk.open("#teacher");
    for (const std::string& id : ids) drop(desk, id, hand_in_of(id, "Kid", 2));
    drop(desk, "x", hand_in_of("x", "Ben O'Neil", 3));
    desk.open("#teacher/pupil?id=" + ids[1]);
    on_page(desk, PupilPage::Action(PupilPage::SwitchDay{0}));
    on_page(desk, PupilPage::Action(PupilPage::Ask{PupilPage::Question::whose_work}));
    on_page(desk, PupilPage::Action(PupilPage::ChoosePupil{ids[2]}));
    desk.open("#teacher");
  }

  // All that there is to know of the classes, and of everybody but Ana.
  [[nodiscard]] std::string others() const {
    const Record record = store.everything();
    const Roster& roster = record.roster;
    std::string text;
    for (const auto& [address, content] : roster.entries()) {
      const bool is_theirs = is_table_of_pupils(address.table) && resolve_pupil(roster, address.row) != ids[0];
      const bool is_set =
          address.table == table::assignments && find_assignment(roster, address.row).value_or(Assignment()).is_set();
      if (is_theirs || is_set || address.table == table::classes)
        text.append(address.row).append(" ").append(address.field).append("=").append(content->value) += '\n';
    }
    for (const std::string_view id : {std::string_view(ids[1]), std::string_view(ids[2]), guest_id})
      text += write_record({.batches = batches_of(roster, id, record.batches)}) + '\n';
    for (const PupilReport& pupil : required(desk_in(desk).report()).pupils) {
      if (pupil.pupil.id == ids[0]) continue;
      text += std::to_string(pupil.answered) + ' ' + std::to_string(static_cast<int>(pupil.attendance));
      for (const AssignmentResult& result : pupil.assignments)
        text += result.completion == Completion::not_set ? "" : " set";
    }
    return text;
  }

  std::string forged(Random& random, RecordKind kind) const {
    const Roster& roster = desk.model.shared.roster;
    const auto any = [&](const Lines& options) { return options[random.index(options.size())]; };
    const Lines pupils{ids[0], ids[0], ids[1], ids[2], "x", "guest", "stranger"};
    const Lines batches{"b" + ids[0], "b" + ids[1], "b" + ids[2], "bx", "new1", "new2"};
    const Lines rows{classes(roster).at(0).id, "all", "other"};
    const Lines tasks{assignments(roster).at(0).id, "theirs"};
    Record record;
    rename_pupil(record.roster, ids[0], "Ana");
    for (int count = random.between(0, 6); count > 0; --count) {
      const std::int64_t counter =
          std::array<std::int64_t, 4>{0, 1, 9 * teachers_step, largest_counter}[random.index(4)];
      const auto put = [&](std::string_view in_table, const std::string& row, const std::string& field,
                           const std::string& value) { record.roster.merge({in_table, row, field}, {counter, value}); };
      const int what = random.between(0, 8);
      if (what <= 1) put(table::moves, any(pupils), any(batches), any(pupils));
      if (what == 2) put(table::pupils, any(pupils), "same_as", any(pupils));
      if (what == 3) put(table::pupils, any(pupils), any({"name", "removed", "erased", "class", "handed_in"}), "1");
      if (what == 4)
        put(any({"purchases", "choices", "settings", "gaps", "clocks", "later"}), any(pupils), "step", "5");
      if (what == 5) put(table::classes, any(rows), any({"name", "plan", "form", "removed", "link_id"}), "1");
      if (what == 6) put(table::assignments, any(tasks), any({"goal", "created", "removed", "class"}), "1");
      if (what == 7) put(table::device, "settings", "pin", "1234");
    }
    for (int count = random.between(0, 4); count > 0; --count)
      merge(record,
            {.batches = {batch_of(any(batches), any(pupils), std::vector(9, times(6, 7, 42)), monday, any(tasks))}});
    return write_record(record, {.kind = kind, .made = monday, .pupil = ids[0]});
  }
};

TEST_CASE("whatever a hand-in holds, no other pupil's figures and no class's settings change") {
  Random random(1);
  int told = 0;
  int asked = 0;
  for (int trial = 0; trial < 12; ++trial) {
    ForgersSchool school;
    const std::string before = school.others();
    for (int file = 0; file < 40; ++file) {
      const std::string text = school.forged(random, random.one_in(3) ? RecordKind::pupil_file : RecordKind::hand_in);
      CAPTURE(text);
      drop(school.desk, "ana.json", text);
      if (desk_in(school.desk).import_job.question) {
        ++asked;
        REQUIRE(school.others() == before);
        on_overview(school.desk, Desk::AnswerAboutFile{FileQuestion::Answer::own_work});
      }
      told += has(faults(school.desk), "left out") ? 1 : 0;
      REQUIRE(school.others() == before);
      REQUIRE(!has_pin(school.desk.model.shared));
    }
  }
  CHECK(told > 200);
  CHECK(asked > 80);
}

TEST_CASE_FIXTURE(ForgersSchool, "the desk names the classmate whose work a hand-in held, and takes the child's own") {
  Record record{.batches = {batch_of("own", ids[0], {times(6, 7, 42)}), batch_of("his", ids[1], {times(6, 7, 42)})}};
  const std::vector<int> before = answered(desk);
  drop(desk, "ana.json", write_record(record, {.kind = RecordKind::hand_in, .made = monday, .pupil = ids[0]}));
  CHECK(answered(desk) == std::vector{before[0] + 1, before[1], before[2]});
  CHECK(has(faults(desk), "left out: Ben O'Neil."));
}

TEST_CASE_FIXTURE(ForgersSchool,
                  "a backup is never opened as one of several, and alone it first says what it changes") {
  Record other;
  rename_class(other.roster, "c", "4B");
  rename_pupil(other.roster, "z", "Zed");
  const std::string before = others();
  drop_together(desk, {{"ana.json", hand_in_of(ids[0], "Ana", 7)}, {"backup.json", backup_of(other)}});
  CHECK(has(faults(desk), "backup.json was skipped"));
  CHECK(answered(desk).at(0) == 7);

  drop(desk, "backup.json", backup_of(other));
  CHECK(others() == before);
  const FileChanges changes = desk_in(desk).import_job.question.value().whole.changes;
  CHECK((changes.new_pupils == std::set<std::string>{"Zed"} && changes.new_classes == std::set<std::string>{"4B"}));
  on_overview(desk, Desk::AnswerAboutFile{FileQuestion::Answer::open});
  CHECK(count_pupils(desk.model.shared.roster) == 4);

  other.roster.merge({table::pupils, ids[1], roster_field::name}, {9 * teachers_step, "Mallory"});
  restore(desk, "backup.json", backup_of(other));
  CHECK(desk_in(desk).import_job.question.value().whole.changes.changed_pupils == std::set<std::string>{"Ben O'Neil"});
}

}  // namespace
}  // namespace tallystick
