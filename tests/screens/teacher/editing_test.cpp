// The teacher's edits, through the desk's pages.
#include "classroom/edits/school_year.h"
#include "screens/teacher/new_assignment/new_assignment.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/removed/removed_page.h"
#include "screens/teacher/settings/settings_page.h"
#include "screens/teacher/support.h"

namespace tallystick {
namespace {

// Its answers are ten seconds apart.
std::string hand_in_at(const std::string& id, const std::string& name, std::int64_t start, int answers) {
  Roster roster;
  rename_pupil(roster, id, name);
  Batch batch = batch_of("b" + id, id, {});
  batch.sitting.started = start;
  for (int i = 0; i < answers; ++i)
    batch.sitting.answers.emplace_back(times(6, 7, 42)).when = start + (10 * std::int64_t{i});
  return write_hand_in(roster, id, {batch}, monday);
}

// A class of Ana, with 2 answers from one device and 3 from another, and Ben, with 4.
struct School {
  School() {
    on_overview(desk, ListForm::EditClassName{"Grade 3B"});
    import(desk, "Ana\nBen");
    drop(desk, "x.json", hand_in_at("x", "Ana", monday - (2 * seconds_a_day), 2));
    drop(desk, "y.json", hand_in_at("y", "Ana", monday - seconds_a_day, 3));
    drop(desk, "z.json", hand_in_at("z", "Ben", monday - seconds_a_day, 4));
  }

  [[nodiscard]] const Roster& roster() const { return desk.model.shared.roster; }
  [[nodiscard]] std::string id(std::size_t position) const { return pupils(roster()).at(position).id; }
  void open_pupil(std::size_t position) { desk.open("#teacher/pupil?id=" + id(position)); }
  void on_pupil(const PupilPage::Action& action) { on_page(desk, action); }
  void on_settings(const SettingsPage::Action& action) { on_page(desk, action); }
  void on_removed(const RemovedPage::Action& action) { on_page(desk, action); }

  // As a fresh page would export it.
  std::string report() {
    TestApp fresh(store, "teacher", ++runs);
    on_overview(fresh, Desk::Export{Desk::Output::csv});
    return fresh.device.downloads.at(0).bytes;
  }
  std::vector<int> counts() { return answered(TestApp(store, "teacher", ++runs)); }

  void undo() {
    desk.open("#teacher");
    on_overview(desk, Desk::TakeBack{});
  }

  void erase_ana() {
    const std::string ana = id(0);
    open_pupil(0);
    on_pupil(PupilPage::Remove{});
    desk.open("#teacher/removed");
    on_removed(RemovedPage::AskToErase{ana});
    on_removed(RemovedPage::TypeName{" ana"});
    on_removed(RemovedPage::Erase{});
  }

  [[nodiscard]] bool storage_holds(const std::string& part) const {
    return std::ranges::any_of(store.texts, [&](const auto& entry) { return has(entry.second, part); });
  }

  MemoryStore store;
  TestApp desk{store, "teacher"};
  std::uint64_t runs = 1;
};

TEST_CASE_FIXTURE(School, "every edit and import is stored, and its Undo gives the same report again") {
  const std::string before = report();
  const std::vector<Batch> work = store.everything().batches;
  REQUIRE(counts() == std::vector{5, 4});
  open_pupil(0);
  SUBCASE("rename") {
    on_pupil(PupilPage::Edit{PupilPage::Box::last_name, "Muñoz"});
    on_pupil(PupilPage::Rename{});
    CHECK(has(report(), ",Ana,Muñoz,"));
  }
  SUBCASE("move") { on_pupil(PupilPage::MoveToClass{}); }
  SUBCASE("remove") {
    on_pupil(PupilPage::Remove{});
    CHECK(counts() == std::vector{4});
  }
  SUBCASE("merge") {
    on_pupil(PupilPage::Ask{PupilPage::Question::same_child});
    on_pupil(PupilPage::ChoosePupil{id(1)});
    CHECK(counts() == std::vector{9});
  }
  SUBCASE("give a day") {
    on_pupil(PupilPage::SwitchDay{1});
    on_pupil(PupilPage::Ask{PupilPage::Question::whose_work});
    on_pupil(PupilPage::ChoosePupil{id(1)});
    CHECK(desk_in(desk).outcome.results == Lines{"3 answers now belong to Ben."});
    CHECK(counts() == std::vector{2, 7});
  }
  SUBCASE("split off") {
    on_pupil(PupilPage::ChooseDevice{1});
    on_pupil(PupilPage::Ask{PupilPage::Question::whose_work});
    on_pupil(PupilPage::Edit{PupilPage::Box::new_pupil, "Cy"});
    on_pupil(PupilPage::SplitOff{});
    CHECK(counts() == std::vector{3, 4, 2});
  }
  SUBCASE("move up") {
    desk.open("#teacher/settings");
    on_settings(SettingsPage::MoveClassUp{});
    CHECK(has(report(), "Ben,Grade 4B,4,"));
  }
  SUBCASE("put away") {
    desk.open("#teacher/settings");
    on_settings(SettingsPage::PutClassAway{});
    CHECK(counts().empty());
  }
  SUBCASE("a list") {
    desk.open("#teacher");
    on_overview(desk, ListForm::EditClassName{"Oak"});
    import(desk, "Cy");
  }
  SUBCASE("a longer copy of a batch, and a new pupil after a question") {
    desk.device.choose_file("", "z.json", hand_in_at("z", "Ben", monday - seconds_a_day, 6));
    drop(desk, "cy.json", hand_in_of("c", "Cy"));
    on_overview(desk, Overview::AddHandIns{1});
    CHECK(counts() == std::vector{5, 6, 1});
  }
  SUBCASE("a backup") { restore(desk, "backup.json", fixture("record-v2/backup.json")); }
  CHECK(report() != before);
  undo();
  CHECK(desk_in(desk).outcome.results == Lines{"That was undone."});
  CHECK(report() == before);
  CHECK(store.everything().batches == work);
}

TEST_CASE_FIXTURE(School, "a file can be opened again after its Undo") {
  const std::string file = fixture("record-v2/backup.json");
  restore(desk, "backup.json", file);
  const std::string restored = report();
  undo();
  restore(desk, "backup.json", file);
  CHECK(report() == restored);
  CHECK(faults(desk).empty());
}

TEST_CASE_FIXTURE(School, "the desk asks where a namesake worked at the same time") {
  drop(desk, "other.json", hand_in_at("w", "ben", monday - seconds_a_day + 5, 7));
  REQUIRE(desk_in(desk).import_job.unmatched.size() == 1);
  CHECK(desk_in(desk).import_job.unmatched[0].doubt == Unmatched::Doubt::two_children);
  CHECK(counts() == std::vector{5, 4});
  SUBCASE("another child") {
    on_overview(desk, Overview::AddHandIns{1});
    CHECK(counts().size() == 3);
  }
  SUBCASE("the same child") {
    on_overview(desk, Overview::GiveHandIn{id(1)});
    CHECK(counts() == std::vector{5, 11});
  }
  CHECK(desk_in(desk).import_job.unmatched.empty());
}

TEST_CASE_FIXTURE(School, "erasing needs the name, and leaves neither it nor the answers in storage") {
  const std::string ana = id(0);
  open_pupil(0);
  on_pupil(PupilPage::Remove{});
  desk.open("#teacher/removed");
  on_removed(RemovedPage::AskToErase{ana});
  on_removed(RemovedPage::TypeName{"Ben"});
  on_removed(RemovedPage::Erase{});
  CHECK(has(faults(desk), "Nothing was erased"));
  on_removed(RemovedPage::TypeName{"Ana"});
  SUBCASE("slow") {
    desk.device.slow = true;
    on_removed(RemovedPage::Erase{});
    desk.open("#");
    CHECK(desk_in(desk).outcome.results.empty());
    desk.let_storage_answer();
  }
  SUBCASE("failing, and tried again") {
    store.failing = {"pupil-y"};
    on_removed(RemovedPage::Erase{});
    CHECK(has(faults(desk), "could not be finished"));
    store.failing.clear();
    on_removed(RemovedPage::AskToErase{ana});
    on_removed(RemovedPage::TypeName{"Ana"});
    on_removed(RemovedPage::Erase{});
  }
  SUBCASE("full") {
    store.room = store.bytes();
    on_removed(RemovedPage::Erase{});
    CHECK((has(faults(desk), "could not be finished") || !storage_holds("Ana")));
    return;
  }
  CHECK(has(desk_in(desk).outcome.results.at(0), "were erased"));
  CHECK(!storage_holds("Ana"));
  CHECK(store.everything().batches.size() == 1);
  CHECK(removed_pupils(store.everything().roster).empty());
}

TEST_CASE_FIXTURE(School, "an old file brings an erased pupil back only if the teacher says so") {
  on_overview(desk, Desk::SaveBackup{});
  const std::string backup = desk.device.downloads.at(0).bytes;
  erase_ana();
  SUBCASE("a backup") {
    restore(desk, "backup.json", backup);
    CHECK(!storage_holds("Ana"));
    CHECK(store.everything().batches.size() == 1);
    on_overview(desk, Desk::BringBackErased{0});
    CHECK(counts() == std::vector{5, 4});
  }
  SUBCASE("a hand-in") {
    desk.device.choose_file("", "x.json", hand_in_at("x", "Ana", monday - (2 * seconds_a_day), 2));
    drop(desk, "cy.json", hand_in_of("c", "Cy"));
    on_overview(desk, Overview::AddHandIns{2});
    CHECK(counts() == std::vector{4, 1});
    on_overview(desk, Overview::AddHandIns{1});
    CHECK(counts() == std::vector{2, 4, 1});
  }
}

TEST_CASE_FIXTURE(School, "a second class cannot take the name of the first, and an assignment asks which it is for") {
  on_overview(desk, ListForm::EditClassName{"Oak"});
  import(desk, "Cy");
  on_overview(desk, Desk::OpenPage{desk_route::settings});
  on_settings(SettingsPage::EditClassName{"grade 3b"});
  on_settings(SettingsPage::RenameClass{});
  CHECK(has(faults(desk), "There is already a class called Grade 3B."));
  CHECK(classes(roster()).at(1).name == "Oak");

  for (int time = 0; time < 2; ++time) {
    desk.open("#teacher/new-assignment");
    on_page(desk, NewAssignment::Action(NewAssignment::MakeLink{}));
    CHECK(std::ssize(assignments(roster())) == time);
    on_page(desk, NewAssignment::Action(NewAssignment::Change(NewAssignment::ChooseClass{classes(roster()).at(0).id})));
    on_page(desk, NewAssignment::Action(NewAssignment::MakeLink{}));
    REQUIRE(assignments(roster()).size() == 1);
    CHECK(assignments(roster())[0].class_id == classes(roster()).at(0).id);
  }
}

TEST_CASE("next year's name counts up a year group, and no other number") {
  CHECK(next_years_name("Grade 3B") == "Grade 4B");
  CHECK(next_years_name("CM1") == "CM2");
  CHECK(next_years_name("9 Oak") == "10 Oak");
  CHECK(next_years_name("Room 12").empty());
  CHECK(next_years_name("Otters").empty());
}

}  // namespace
}  // namespace tallystick
