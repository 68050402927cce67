#include <doctest/doctest.h>

#include "classroom/support.h"
#include "screens/lesson.h"
#include "screens/teacher/teacher.h"

namespace tallystick {
namespace {

using Kind = Teacher::Command::Kind;

void command(Lesson& lesson, Kind kind, std::size_t number = 0, const std::string& text = {}) {
  lesson.act(Teacher::Action(Teacher::Command{kind, number, text}));
}

void import(Lesson& lesson, const std::string& list) {
  lesson.act(Teacher::Action(ListForm::Action{ListForm::Action::Kind::edit_list, 0, list}));
  command(lesson, Kind::import_list);
}

// The files wait as events, and come in with the next action.
void drop(Lesson& lesson, const std::string& name, const std::string& bytes) {
  lesson.device.choose_file("", name, bytes);
}
void wait(Lesson& lesson) { command(lesson, Kind::turn_page); }

std::string hand_in_of(const std::string& id, const std::string& name, std::size_t answers = 1) {
  Roster roster;
  rename_pupil(roster, id, name);
  return write_hand_in(roster, id, {batch_of("b" + id, id, std::vector(answers, times(6, 7, 42)))}, monday);
}

std::vector<int> answered(const Lesson& lesson) {
  std::vector<int> counts;
  for (const PupilReport& pupil : required(lesson.screen<Teacher>().report).pupils) counts.push_back(pupil.answered);
  return counts;
}

TEST_CASE("nothing of an unmatched hand-in is stored until the teacher says whose it is") {
  MemoryStore store;
  Lesson desk(store, "teacher");
  import(desk, "Ana\nBen");
  drop(desk, "monday.json", hand_in_of("x", "Annie"));
  drop(desk, "tuesday.json", hand_in_of("y", "Annie", 2));
  drop(desk, "stranger.json", hand_in_of("z", "Zed"));
  wait(desk);
  CHECK(desk.screen<Teacher>().intake.unmatched.size() == 3);
  CHECK(answered(desk) == std::vector{0, 0});
  command(desk, Kind::give_hand_in, 0, pupils(desk.model.shared.roster).at(0).id);
  CHECK(desk.screen<Teacher>().intake.unmatched.size() == 1);
  command(desk, Kind::leave_out_hand_in);
  CHECK(answered(Lesson(store, "teacher", 2)) == std::vector{3, 0});
  CHECK(!store.documents.contains("pupil-z"));
}

TEST_CASE("a hand-in of several slices counts once, whatever its file is called") {
  MemoryStore store;
  Lesson desk(store, "teacher");
  import(desk, "Ana");
  const std::string file = hand_in_of("x", "Ana", 30'000);
  REQUIRE(file.size() > (1U << 19U));
  for (const char* name : {"ana.json", "ana.json.txt"}) {
    drop(desk, name, file);
    wait(desk);
    CHECK(desk.screen<Teacher>().outcome.results == std::vector<std::string>{"The work of 1 pupil was handed in."});
    CHECK(answered(desk) == std::vector{30'000});
  }
}

TEST_CASE("a backup names the record that it could not read, and has the others") {
  MemoryStore store;
  Lesson desk(store, "teacher");
  drop(desk, "a.json", hand_in_of("a", "Ana"));
  drop(desk, "b.json", hand_in_of("b", "Ben"));
  wait(desk);
  command(desk, Kind::add_hand_ins, 2);
  store.documents["pupil-a"] = R"({"format":"tallystick","version":2})";
  command(desk, Kind::save_backup);
  CHECK(desk.screen<Teacher>().outcome.faults ==
        std::vector<std::string>{"The backup lacks some work of Ana, which could not be read."});
  const Record saved = read_in_slices(desk.device.downloads.at(0).bytes).record;
  CHECK(count_pupils(saved.roster) == 2);
  CHECK(saved.batches == std::vector{batch_of("bb", "b", {times(6, 7, 42)})});
}

TEST_CASE("the report follows a child who practises in another tab") {
  MemoryStore store;
  Lesson child(store, "practice");
  const std::string ana = child.add_pupil("Ana");
  Lesson desk(store, "teacher", 2);
  child.answer_rightly(2);
  desk.act(Event(event::ChangedElsewhere{document_key(ana)}));
  CHECK(answered(desk) == std::vector{2});
}

TEST_CASE("the export's columns stay as they were released") {
  MemoryStore store;
  Lesson desk(store, "teacher");
  drop(desk, "backup.json", fixture("record-v1/backup.json"));
  wait(desk);
  command(desk, Kind::put_out, static_cast<std::size_t>(Teacher::Output::csv));
  CHECK(desk.device.downloads.at(0).bytes ==
        "\xEF\xBB\xBFName,Class,Answered,Questions,Right first time,Right first time (%),Fluent facts,Last practised,"
        "Handed in,This week,Needs help,Needs work on,Common mistakes,Sixes: status,Sixes: finished,"
        "Sixes: right first time,Sixes: fluent\r\n"
        "Ana Muñoz,Room 12,5,4,3,75,0,2026-03-09,,Practised in the last 7 days,No,6 × 7,,Done,2,1,1\r\n");
}

}  // namespace
}  // namespace tallystick
