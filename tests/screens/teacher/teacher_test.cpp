#include "screens/practice/practice.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/support.h"

namespace tallystick {
namespace {

TEST_CASE("nothing of an unmatched hand-in is stored until the teacher says whose it is") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  import(desk, "Ana\nBen");
  drop(desk, "monday.json", hand_in_of("x", "Annie"));
  drop(desk, "tuesday.json", hand_in_of("y", "Annie", 2));
  drop(desk, "stranger.json", hand_in_of("z", "Zed"));
  CHECK(desk_in(desk).import_job.unmatched.size() == 3);
  CHECK(answered(desk) == std::vector{0, 0});
  on_overview(desk, Overview::GiveHandIn{pupils(desk.model.shared.roster).at(0).id});
  CHECK(desk_in(desk).import_job.unmatched.size() == 1);
  on_overview(desk, Overview::LeaveOutHandIn{});
  CHECK(answered(TestApp(store, "teacher", 2)) == std::vector{3, 0});
  CHECK(!store.texts.contains("pupil-z"));
}

TEST_CASE("a hand-in of several slices counts once, whatever its file is called") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  import(desk, "Ana");
  const std::string file = hand_in_of("x", "Ana", 30'000);
  REQUIRE(file.size() > (1U << 19U));
  for (const auto& [name, result] : {std::pair("ana.json", "The work of 1 pupil was handed in."),
                                     std::pair("ana.json.txt", "Nothing new was handed in.")}) {
    drop(desk, name, file);
    CHECK(desk_in(desk).outcome.results == Lines{result});
    CHECK(answered(desk) == std::vector{30'000});
  }
}

TEST_CASE("a backup names the record that it could not read, and has the others") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  drop(desk, "a.json", hand_in_of("a", "Ana"));
  drop(desk, "b.json", hand_in_of("b", "Ben"));
  on_overview(desk, Overview::AddHandIns{2});
  store.texts["pupil-a"] = R"({"format":"tallystick","version":3})";
  on_overview(desk, Desk::SaveBackup{});
  CHECK(desk_in(desk).outcome.faults ==
        std::vector<std::string>{"Some of the work of Ana could not be read, and is missing from the backup."});
  const Record saved = read_in_slices(desk.device.downloads.at(0).bytes).record;
  CHECK(count_pupils(saved.roster) == 2);
  CHECK(saved.batches == std::vector{batch_of("bb", "b", {times(6, 7, 42)})});
}

TEST_CASE("the report follows a child who practises in another tab") {
  MemoryStore store;
  TestApp child(store, "practice");
  const std::string ana = child.add_pupil("Ana");
  TestApp desk(store, "teacher", 2);
  child.answer_rightly(2);
  desk.act(Event(event::ChangedElsewhere{document_key(ana)}));
  CHECK(answered(desk) == std::vector{2});
}

TEST_CASE("the export's columns stay as they were released, and later ones follow them") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  drop(desk, "backup.json", fixture("record-v1/backup.json"));
  on_overview(desk, Desk::Export{Desk::Output::csv});
  CHECK(desk.device.downloads.at(0).bytes ==
        "\xEF\xBB\xBFName,Class,Answered,Questions,Right first time,Right first time (%),Fluent facts,Last practised,"
        "Handed in,This week,Needs help,Needs work on,Common mistakes,Sixes: status,Sixes: finished,"
        "Sixes: right first time,Sixes: fluent,First name,Last name,Days practised (last 7),Group,"
        "Accurate facts (untimed)\r\n"
        // That pupil has short sessions.
        "Ana Muñoz,Room 12,5,4,3,75,untimed,2026-03-09,,Practised in the last 7 days,Too little to say,6 × "
        "7,,Done,2,1,untimed,,,1,,0\r\n");
}

TEST_CASE("the browser's own Print has Friday's sheet while that page is on show, and follows new work") {
  MemoryStore store;
  TestApp child(store, "practice");
  const std::string ana = child.add_pupil("Ana <b>");
  TestApp desk(store, "#teacher/friday", 2);
  CHECK(has(desk.device.own_sheet.html, "Ana &lt;b>"));
  CHECK(has(desk.device.own_sheet.html, "Practised: 0 of 1"));
  child.answer_rightly(2);
  desk.act(Event(event::ChangedElsewhere{document_key(ana)}));
  CHECK(has(desk.device.own_sheet.html, "Practised: 1 of 1"));
  desk.open("#practice");
  CHECK(desk.device.own_sheet.html.empty());
  CHECK(desk.device.prints.empty());
}

TEST_CASE("each page has a link, which opens it again with its class") {
  MemoryStore store;
  TestApp desk(store, "#teacher");
  for (const char* name : {"Oak", "Elm"}) {
    on_overview(desk, ListForm::EditClassName{name});
    import(desk, std::string("Ana ") + name);
  }
  const Pupil ana = pupils(desk.model.shared.roster).at(0);
  on_overview(desk, Desk::OpenPage{desk_route::pupil, ana.id});
  CHECK(desk.device.address_bar == "#teacher/pupil?id=" + ana.id + "&class=" + ana.class_id);
  CHECK(desk.device.back_links == Lines{"#teacher?class=" + ana.class_id});

  const TestApp reloaded(store, desk.device.address_bar, 2);
  CHECK(&reloaded.screen<Teacher>().page().info() == &PupilPage::info);
  CHECK(required(desk_in(reloaded).report()).pupils.at(0).pupil.name == "Ana Elm");
  CHECK(has(TestApp(store, "#teacher/nowhere", 3).notices(), "teacher/nowhere"));
}

TEST_CASE("a file that is dropped on Home is opened after the PIN, and leaving the desk locks it") {
  MemoryStore store;
  TestApp app(store, "#teacher");
  import(app, "Ana");
  const auto type_pin = [&] {
    app.act(Teacher::Action(PinLock::Action(entry::Edit{"4071"})));
    app.act(Teacher::Action(PinLock::Action(entry::Submit{})));
  };
  type_pin();
  app.open("#teacher/settings");
  CHECK(desk_in(app).is_unlocked());
  app.open("#");
  drop(app, "ana.json", hand_in_of("x", "Ana", 3));
  REQUIRE(app.shows<Teacher>());
  CHECK(!desk_in(app).is_unlocked());
  CHECK(store.everything().batches.empty());
  type_pin();
  CHECK(answered(app) == std::vector{3});

  app.open("#practice");
  drop(app, "ana.json", hand_in_of("x", "Ana", 4));
  CHECK(app.shows<Practice>());
  CHECK(has(app.notices(), "drop it on the Home or Teacher screen"));
}

}  // namespace
}  // namespace tallystick
