// Every job, on storage that is slow, full and failing.
#include "screens/teacher/pupil/pupil_page.h"
#include "screens/teacher/support.h"

namespace tallystick {
namespace {

constexpr int answers_each = 4000;

// Of pupils a, b, c and so on. Eight make more than one slice.
std::string backup_of_class(int size) {
  Roster roster;
  for (int i = 0; i < size; ++i) rename_pupil(roster, std::string(1, static_cast<char>('a' + i)), "Sam");
  BackupWriter writer;
  std::string file = writer.begin(roster, monday);
  for (const Pupil& pupil : pupils(roster))
    file += writer.add({batch_of("b", pupil.id, std::vector(answers_each, times(6, 7, 42)))});
  return file + writer.end();
}

MemoryStore store_of_class(int size) {
  MemoryStore store;
  TestApp desk(store, "teacher");
  drop(desk, "class.json", backup_of_class(size));
  return store;
}

const Lines& results(const TestApp& app) { return desk_in(app).outcome.results; }

TEST_CASE("a backup") {
  MemoryStore store = store_of_class(2);
  TestApp desk(store, "teacher", 2);
  SUBCASE("waits for slow storage, and goes on when the teacher leaves") {
    desk.device.slow = true;
    on_overview(desk, Desk::SaveBackup{});
    desk.open("#practice");
    CHECK(desk.device.downloads.empty());
    CHECK(results(desk).empty());
    CHECK(has(desk_in(desk).notice(desk.model.shared), "still busy"));
    desk.let_storage_answer();
    CHECK(read_in_slices(desk.device.downloads.at(0).bytes).record.batches == store.everything().batches);
    desk.open("#teacher");
    CHECK(has(results(desk).at(0), "The backup file is called"));
  }
  SUBCASE("is whole from full storage") {
    store.room = 0;
    on_overview(desk, Desk::SaveBackup{});
    CHECK(read_in_slices(desk.device.downloads.at(0).bytes).record.batches.size() == 2);
    CHECK(faults(desk).empty());
  }
  SUBCASE("gives no file where a read fails, and can be tried again") {
    store.failing = {"pupil-b"};
    on_overview(desk, Desk::SaveBackup{});
    CHECK(desk.device.downloads.empty());
    CHECK(results(desk).empty());
    CHECK(has(faults(desk), "The backup failed"));
    store.failing.clear();
    on_overview(desk, Desk::SaveBackup{});
    CHECK(read_in_slices(desk.device.downloads.at(0).bytes).record.batches.size() == 2);
  }
  SUBCASE("cannot be asked for before the pupils are known") {
    store.failing = {"roster"};
    TestApp blind(store, "teacher", 3);
    CHECK(waits_for_storage(blind.model));
    on_overview(blind, Desk::SaveBackup{});
    CHECK(blind.device.downloads.empty());
    blind.act(Shell::Action(Shell::GoOnWithoutStorage{}));
    on_overview(blind, Desk::SaveBackup{});
    CHECK(has(faults(blind), "only the work that this page holds"));
  }
}

TEST_CASE("a restore") {
  const std::string file = backup_of_class(8);
  REQUIRE(file.size() > (1U << 19U));
  MemoryStore store;
  TestApp desk(store, "teacher");
  SUBCASE("says nothing until slow storage has it all, and goes on when the teacher leaves") {
    desk.device.slow = true;
    drop(desk, "class.json", file);
    desk.open("#");
    while (!desk.device.waiting.empty()) {
      CHECK((results(desk).empty() || count_pupils(store.everything().roster) == 8));
      desk.let_storage_answer(1);
    }
    CHECK(results(desk) == Lines{"Restored class.json: 8 new pupils."});
    CHECK(answered(TestApp(store, "teacher", 2)) == std::vector(8, answers_each));
  }
  SUBCASE("that fills storage lists nobody") {
    store.room = file.size() - 10'000;
    drop(desk, "class.json", file);
    CHECK(results(desk).empty());
    CHECK(has(faults(desk), "class.json was not kept"));
    CHECK(answered(TestApp(store, "teacher", 2)).empty());
  }
  SUBCASE("overwrites nothing that it cannot read") {
    store.failing = {"pupil-c"};
    drop(desk, "class.json", file);
    CHECK(results(desk).empty());
    CHECK(has(faults(desk), "class.json was not kept"));
    CHECK(!store.texts.contains("pupil-c"));
  }
  SUBCASE("that is cut off at any point is whole, or is named next time") {
    const std::string small = fixture("record-v1/backup.json");
    for (std::size_t steps = 1; steps < 8; ++steps) {
      MemoryStore kept;
      TestApp closed(kept, "teacher");
      closed.device.slow = true;
      drop(closed, "class.json", small);
      closed.let_storage_answer(steps);
      TestApp next(kept, "teacher", 2);
      CHECK(answered(next) == (has(faults(next), "open them again: class.json") ? std::vector<int>{} : std::vector{5}));
      drop(next, "class.json", small);
      CHECK(faults(TestApp(kept, "teacher", 3)).empty());
    }
  }
  SUBCASE("says where two copies differed, and keeps the same one in either order") {
    const std::string true_file = fixture("record-v1/backup.json");
    std::string edited = true_file;
    edited.replace(edited.find(",48,"), 4, ",49,");
    restore(desk, "edited.json", edited);
    restore(desk, "true.json", true_file);
    CHECK(has(faults(desk), "true.json and this device had different copies of the same records, in 1 place."));
    MemoryStore other;
    TestApp second(other, "teacher");
    restore(second, "true.json", true_file);
    restore(second, "true.json", true_file);
    CHECK(faults(second).empty());
    restore(second, "edited.json", edited);
    CHECK(other.everything().batches == store.everything().batches);
  }
}

TEST_CASE("a hand-in") {
  MemoryStore store;
  TestApp desk(store, "teacher");
  import(desk, "Ana");
  const std::string file = hand_in_of("x", "Ana", 50);
  SUBCASE("waits for slow storage, and keeps its match when the teacher leaves") {
    desk.device.slow = true;
    drop(desk, "ana.json", file);
    CHECK(results(desk).empty());
    desk.open("#sticks");
    desk.let_storage_answer();
    CHECK(answered(TestApp(store, "teacher", 2)) == std::vector{50});
  }
  SUBCASE("is not called handed in where storage is full or failing") {
    SUBCASE("full") { store.room = store.bytes(); }
    SUBCASE("failing") { store.failing = {"pupil-x"}; }
    drop(desk, "ana.json", file);
    CHECK(results(desk).empty());
    CHECK(has(faults(desk), "ana.json was not kept"));
    CHECK(pupils(desk.model.shared.roster).at(0).handed_in == 0);
  }
  SUBCASE("is not called handed in where only its work could be stored") {
    desk.device.slow = true;
    drop(desk, "ana.json", file);
    while (!store.texts.contains("pupil-x")) desk.let_storage_answer(1);
    store.room = 0;
    desk.let_storage_answer();
    CHECK(results(desk).empty());
    CHECK(has(faults(desk), "The list of pupils could not be saved"));
  }
  SUBCASE("that was being asked about is named after a reload, until the message is closed") {
    drop(desk, "who.json", hand_in_of("y", "Zed"));
    REQUIRE(desk_in(desk).import_job.unmatched.size() == 1);
    CHECK(has(faults(TestApp(store, "teacher", 2)), "who.json"));
    TestApp again(store, "teacher", 3);
    CHECK(has(faults(again), "who.json"));
    on_overview(again, Desk::CloseOutcome{});
    CHECK(faults(TestApp(store, "teacher", 4)).empty());
  }
}

TEST_CASE("a report and its export") {
  MemoryStore store = store_of_class(2);
  SUBCASE("wait for slow storage") {
    TestApp desk(store, "teacher", 2, {}, TestApp::Storage::slow);
    desk.let_storage_answer(2);
    on_overview(desk, Desk::Export{Desk::Output::csv});
    CHECK(!desk_in(desk).report());
    CHECK(desk_in(desk).progress(Words()));
    desk.open("#");
    desk.let_storage_answer();
    CHECK(has(desk.device.downloads.at(0).bytes, "Sam,,4000,"));
  }
  SUBCASE("are whole from full storage") {
    store.room = 0;
    CHECK(answered(TestApp(store, "teacher", 2)) == std::vector(2, answers_each));
  }
  SUBCASE("never show as idle a pupil who could not be read") {
    store.failing = {"pupil-b"};
    TestApp desk(store, "teacher", 2);
    on_overview(desk, Desk::Export{Desk::Output::csv});
    CHECK(!desk_in(desk).report());
    CHECK(desk_in(desk).report_job.failed_on == "Sam");
    CHECK(desk.device.downloads.empty());
    store.failing.clear();
    on_overview(desk, Desk::ReportAgain{});
    CHECK(answered(desk) == std::vector(2, answers_each));
  }
}

TEST_CASE("a pupil's file") {
  MemoryStore store = store_of_class(1);
  TestApp desk(store, "teacher/pupil?id=a", 2);
  desk.device.slow = true;
  SUBCASE("from slow storage") {}
  SUBCASE("from full storage") { store.room = 0; }
  SUBCASE("from failing storage") { store.failing = {"pupil-a"}; }
  on_page(desk, PupilPage::Action(PupilPage::SaveFile{}));
  desk.open("#");
  CHECK(desk.device.downloads.empty());
  desk.let_storage_answer();
  if (store.failing.empty()) {
    CHECK(read_in_slices(desk.device.downloads.at(0).bytes).record.batches == store.everything().batches);
  } else {
    CHECK(desk.device.downloads.empty());
    CHECK(has(faults(desk), "The work of Sam could not be read"));
  }
}

}  // namespace
}  // namespace tallystick
