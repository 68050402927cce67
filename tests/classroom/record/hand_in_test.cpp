#include "classroom/record/hand_in.h"

#include "classroom/desk.h"

namespace tallystick {
namespace {

TEST_CASE("a hand-in is matched by id, then by name, and counts once") {
  Desk desk;
  CHECK(desk.drop(device_of("ana", "Queen Ana"), "ana").pupil == "ana");
  CHECK(desk.drop(device_of("x", "ana munoz"), "x").pupil == "ana");
  const Record once = desk.record;
  desk.drop(device_of("x", "ana munoz"), "x");
  CHECK(desk.record == once);
  CHECK(desk.work_of("ana").size() == 2);
  CHECK(names_of(pupils(desk.record.roster)) == std::vector<std::string>{"Ana Muñoz", "Sam Lee", "Sam Wu"});
  CHECK(required(find_assignment(desk.record.roster, "week1")).goal == 10);
}

TEST_CASE("an unknown name is asked about once, even after the device is wiped") {
  Desk desk;
  CHECK(desk.drop(device_of("x", "Annie"), "x", "ana").pupil.empty());
  CHECK(desk.drop(device_of("x", "Annie"), "x").pupil == "ana");
  CHECK(desk.drop(device_of("y", "annie"), "y").pupil == "ana");
  CHECK(desk.work_of("ana").size() == 2);
  CHECK(aliases_of(desk.record.roster, "ana").size() == 2);
  set_same_as(desk.record.roster, "y", {});
  CHECK(desk.work_of("ana").size() == 1);
}

TEST_CASE("a name that fits two pupils is always asked about") {
  Desk desk;
  CHECK(names_of(desk.drop(device_of("x", "Sam"), "x", "lee").likely) == std::vector<std::string>{"Sam Lee", "Sam Wu"});
  CHECK(desk.drop(device_of("y", "Sam"), "y").pupil.empty());
  rename_pupil(desk.record.roster, "wu", "Sam Lee");
  CHECK(desk.drop(device_of("z", "Sam Lee"), "z").pupil.empty());
}

TEST_CASE("a name that begins another on the list is asked about") {
  Desk desk;
  for (const char* name : {"Mira", "Mira S.", "Pupil 1", "Pupil 12"}) {
    rename_pupil(desk.record.roster, "p" + std::to_string(count_pupils(desk.record.roster)), name);
  }
  CHECK(names_of(desk.drop(device_of("x", "Mira"), "x", "p3").likely) == std::vector<std::string>{"Mira", "Mira S."});
  CHECK(desk.drop(device_of("y", "Mira"), "y").pupil.empty());
  CHECK(desk.drop(device_of("z", "mira s"), "z").pupil == "p4");
  CHECK(desk.drop(device_of("v", "Pupil 1"), "v").pupil == "p5");
  remove_pupil(desk.record.roster, "p4");
  CHECK(desk.drop(device_of("y", "Mira"), "y").pupil == "p3");
}

TEST_CASE("work at the same time, or one assignment finished twice, is two children's") {
  const auto device = [](const std::string& id, std::int64_t start, const std::string& assignment) {
    Record made = device_of(id, "Ana Muñoz");
    made.batches = {batch_of("b", id, std::vector(10, times(6, 7, 42)), start, assignment)};
    for (Answer& answer : made.batches[0].sitting.answers) answer.when = start += 10;
    return made;
  };
  Desk desk;
  CHECK(desk.drop(device("x", monday, "week1"), "x").by_name);
  CHECK(desk.drop(device("y", monday + 45, ""), "y").pupil.empty());
  CHECK(desk.drop(device("y", monday - 45, ""), "y").pupil.empty());
  CHECK(desk.drop(device("y", monday + 3600, "week1"), "y").pupil.empty());
  CHECK(desk.drop(device("y", monday + 100, ""), "y").pupil == "ana");
}

TEST_CASE("a child who is not on the list can be added") {
  Desk desk;
  desk.drop(device_of("x", "Dev"), "x", "new");
  CHECK(required(find_pupil(desk.record.roster, "x")).handed_in == monday);
  CHECK(desk.work_of("x").size() == 1);
}

TEST_CASE("the guests of two devices stay apart") {
  Desk desk;
  const Record one{.batches = {batch_of("g1", "guest", {times(6, 7, 42)})}};
  const Record other{.batches = {batch_of("g2", "guest", {times(6, 7, 42)})}};
  CHECK(desk.drop(one, "guest", "ana").pupil.empty());
  CHECK(desk.drop(other, "guest", "wu").pupil.empty());
  CHECK(desk.drop(one, "guest").pupil == "ana");
  CHECK(desk.work_of("ana") == one.batches);
  CHECK(desk.work_of("wu") == other.batches);
  CHECK(desk.work_of(guest_id).empty());
}

TEST_CASE("work done under another name is its pupil's, unless the desk has it already as that other's") {
  for (const bool came_first : {false, true}) {
    Desk desk;
    Record device = device_of("ana", "Ana Muñoz");
    rename_pupil(device.roster, "wu", "Sam Wu");
    if (came_first) desk.drop(device, "ana");
    move_batch(device.roster, device.batches[0], "wu");
    desk.drop(device, "ana");
    CHECK(desk.left_out.size() == (came_first ? 1 : 0));
    desk.drop(device, "wu");
    CHECK(desk.left_out.size() == (came_first ? 1 : 0));
    CHECK(desk.work_of(came_first ? "ana" : "wu").size() == 1);
    CHECK(desk.work_of(came_first ? "wu" : "ana").empty());
  }
}

TEST_CASE("a name alone never finds a leaver, a pupil of another class, or one of two namesakes") {
  Desk desk;
  Roster& roster = desk.record.roster;
  for (const char* id : {"a", "b"}) rename_class(roster, id, id);
  set_class(roster, "ana", "a");
  const auto found = [&](const char* class_id) {
    const Roster typed = device_of("x", "Ana Muñoz").roster;
    return match_hand_in(roster, {{.pupil = "x"}, typed}, class_id);
  };
  CHECK(found("a").pupil == "ana");
  CHECK(found("").pupil == "ana");
  CHECK((found("b").pupil.empty() && found("b").likely.size() == 1));
  rename_pupil(roster, "other", "Ana Muñoz");
  CHECK((found("a").pupil.empty() && found("a").likely.size() == 2));
  for (const char* id : {"ana", "other"}) remove_pupil(roster, id);
  CHECK((found("").pupil.empty() && found("").likely.size() == 2));
}

TEST_CASE("only a hand-in that covers the school days before today says that a child has not practised") {
  // Handed in on a Friday, with work from the Monday before last.
  const std::int64_t friday = monday + (11 * day);
  const auto seen = [&](int days_later, std::int64_t clock_behind = 0) {
    Desk desk;
    desk.now = friday;
    desk.drop(device_of("ana", "Ana"), "ana", {}, friday - clock_behind);
    desk.now += (days_later * day) - 3600;
    return desk.report_of("ana");
  };
  for (const int days : {0, 1, 2, 3}) CHECK(seen(days).attendance == Attendance::not_practised);
  for (const int days : {4, 6, 7, 8}) CHECK(seen(days).attendance == Attendance::not_handed_in);
  CHECK(seen(7).unknown_days.all());
  CHECK(seen(0, 30 * day).attendance == Attendance::not_handed_in);
}

TEST_CASE("the date of a hand-in never runs back, or ahead of the teacher's clock") {
  Desk desk;
  desk.drop(device_of("ana", "Ana"), "ana", {}, monday + (900 * day));
  desk.drop(device_of("ana", "Ana"), "ana", {}, monday - day);
  CHECK(required(find_pupil(desk.record.roster, "ana")).handed_in == monday + day);
}

TEST_CASE("a date that the teacher's clock put years ahead is corrected by the next hand-in") {
  for (const std::int64_t first_made : {monday, monday + (2000 * day)}) {
    Desk desk;
    desk.now = monday + (2000 * day);
    desk.drop(device_of("ana", "Ana"), "ana", {}, first_made);
    desk.now = monday + (3 * day);
    desk.drop(device_of("ana", "Ana"), "ana", {}, monday + day);
    CHECK(desk.report_of("ana").pupil.handed_in == monday + day);
    CHECK(desk.report_of("ana").last_practised == monday);
    CHECK(desk.report_of("ana").clock_error == 0);
  }
}

TEST_CASE("a child whose clock is wrong has practised, and is fluent") {
  for (const std::int64_t error : {-365 * day, 3650 * day}) {
    for (const std::string device_after : {"kept", "wiped", ""}) {
      CAPTURE(error);
      CAPTURE(device_after);
      Record device = device_of("ana", "Ana");
      device.batches = {batch_of("z", "ana", std::vector(3, times(7, 8, 54)), monday - (20 * day)),
                        batch_of("y", "ana", std::vector(2, times(7, 8, 56)), monday - (2 * day) + error),
                        batch_of("x", "ana", std::vector(2, times(7, 8, 56)), monday - 60 + error)};
      for (std::size_t i = 0; i < device.batches.size() && !device_after.empty(); ++i) {
        device.batches[i].sitting.device = i == 0 ? "kept" : device_after;
        device.batches[i].sitting.sequence = static_cast<std::int64_t>(i) + 1;
      }
      Desk desk;
      desk.now = monday;
      desk.drop(device, "ana", {}, monday + error);
      const PupilReport report = desk.report_of("ana");
      CHECK(report.attendance == Attendance::practised);
      CHECK(report.last_practised == monday - 60);
      CHECK(report.facts[Fact{Operation::multiply, 7, 8}.slot()] == FactState::fluent);
      CHECK(report.clock_error == error);

      // Opening the file again makes nothing new, and a mended clock ends the note.
      desk.now = monday + (30 * day);
      desk.drop(device, "ana", {}, monday + error);
      CHECK(desk.report_of("ana").attendance == Attendance::not_handed_in);
      desk.drop(device, "ana", {}, desk.now);
      CHECK(desk.report_of("ana").clock_error == 0);
      CHECK(desk.report_of("ana").last_practised == monday - 60);
    }
  }
}

TEST_CASE("a file from the start of the school year keeps its dates") {
  Desk desk;
  desk.now = monday + (300 * day);
  desk.drop(device_of("ana", "Ana"), "ana");
  CHECK(desk.report_of("ana").last_practised == monday);
  CHECK(desk.report_of("ana").clock_error == 0);
}

TEST_CASE("a class file gives no hand-in dates, even one of version 1") {
  Desk desk;
  desk.drop(device_of("ana", "Ana"), "ana");
  CHECK(write_pupil_file(desk.record.roster, "ana", {}, monday).find("handed_in") == std::string::npos);
  CHECK(required(find_pupil(open_class_file({}, desk.record.roster).roster, "ana")).handed_in == 0);
}

TEST_CASE("a wiped child who typed their name, and then gets their file back, is one pupil") {
  Desk desk;
  desk.drop(device_of("x", "Annie"), "x", "ana");
  const Roster file = read_in_slices(write_pupil_file(desk.record.roster, "ana", {}, monday)).record.roster;
  for (const char* name : {"Ana Muñoz", "ana", "Ana M.", "annie"}) {
    const Restored opened = open_class_file(device_of("y", name).roster, file);
    CHECK(resolve_pupil(opened.roster, "y") == "ana");
    CHECK(opened.joined == std::vector<std::string>{"Ana Muñoz"});
    CHECK(opened.added == 0);
  }
  for (const char* name : {"An", "Anabel", "Ana B."}) {
    CHECK(count_pupils(open_class_file(device_of("y", name).roster, file).roster) == 2);
  }
  CHECK(open_class_file(merged(device_of("y", "Ana"), device_of("z", "Ana")).roster, file).joined.empty());
  CHECK(open_class_file(device_of("y", "Sam").roster, desk.record.roster).joined.empty());
}

TEST_CASE("a hand-in holds no other child and no PIN") {
  Record device = device_of("ana", "Ana");
  merge(device, device_of("ben", "Ben"));
  set_device_setting(device.roster, setting_key::pin, "secret");
  const std::string file =
      write_hand_in(device.roster, "ana", batches_of(device.roster, "ana", device.batches), monday);
  for (const char* word : {"ben", "Ben", "secret"}) CHECK(file.find(word) == std::string::npos);
}

TEST_CASE("a record is given back whole") {
  Desk desk;
  desk.drop(device_of("x", "Annie"), "x", "ana");
  set_setting(desk.record.roster, "ana", setting_key::speak, "1");
  const Record file = read_in_slices(write_pupil_file(desk.record.roster, "ana", desk.work_of("ana"), monday)).record;
  const Roster wiped = open_class_file({}, file.roster).roster;
  CHECK(names_of(pupils(wiped)) == std::vector<std::string>{"Ana Muñoz"});
  CHECK(batches_of(wiped, "ana", file.batches) == desk.work_of("ana"));
  CHECK(setting(wiped, "ana", setting_key::speak) == "1");
}

TEST_CASE("a class file sets up a device, and takes in a child who added themself") {
  Desk desk;
  const Roster file = read_in_slices(fixture("record-v2/class-file.json")).record.roster;
  desk.record.roster = file;
  Record device = device_of("x", "ana muñoz ruiz");
  const Restored opened = open_class_file(device.roster, file);
  CHECK(opened.added == 0);
  CHECK(opened.doubtful.empty());
  CHECK(names_of(pupils_in(opened.roster, "room12")) == std::vector<std::string>{"Ana Muñoz Ruiz"});
  CHECK(setting(opened.roster, "x", setting_key::fluency_limit) == "off");
  device.roster = opened.roster;
  CHECK(desk.drop(device, "x").pupil == "ana0");
  CHECK(desk.work_of("ana0") == device.batches);
}

}  // namespace
}  // namespace tallystick
