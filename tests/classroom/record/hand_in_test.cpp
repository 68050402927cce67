#include "classroom/record/hand_in.h"

#include "classroom/support.h"

namespace tallystick {
namespace {

// A device on which one child has added themself and answered one question.
Record device_of(const std::string& id, const std::string& name) {
  Record device{.batches = {batch_of("batch" + id, id, {times(6, 7, 42)}, monday, "week1")}};
  rename_pupil(device.roster, id, name);
  note_assignment(device.roster, {.id = "week1", .goal = 10});
  return device;
}

struct Desk {
  Record record;

  Desk() {
    rename_pupil(record.roster, "ana", "Ana Muñoz");
    rename_pupil(record.roster, "lee", "Sam Lee");
    rename_pupil(record.roster, "wu", "Sam Wu");
  }

  // Whose it was taken to be. Where the teacher is asked, they give `answer`.
  HandInMatch drop(const Record& device, const std::string& pupil, const std::string& answer = {},
                   std::int64_t made = monday) {
    const ReadRecord file =
        read_in_slices(write_hand_in(device.roster, pupil, batches_of(device.roster, pupil, device.batches), made));
    REQUIRE(!file.fault);
    const HandIn hand_in{file.label, file.record.roster};
    HandInMatch match = match_hand_in(record.roster, hand_in);
    if (match.pupil.empty() && answer.empty()) return match;
    if (answer == "new") {
      take_hand_in_as_new_pupil(record.roster, hand_in, {}, monday + day);
    } else {
      take_hand_in(record.roster, hand_in, match.pupil.empty() ? answer : match.pupil, monday + day);
    }
    merge(record, {.batches = file.record.batches});
    return match;
  }

  [[nodiscard]] std::vector<Batch> work_of(std::string_view pupil) const {
    return batches_of(record.roster, pupil, record.batches);
  }
};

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

TEST_CASE("work that moves after a hand-in moves at the desk too") {
  Desk desk;
  Record device = device_of("ana", "Ana Muñoz");
  rename_pupil(device.roster, "wu", "Sam Wu");
  desk.drop(device, "ana");
  move_batch(device.roster, device.batches[0], "wu");
  desk.drop(device, "ana");
  CHECK(desk.work_of("ana").empty());
  CHECK(desk.work_of("wu").size() == 1);
}

TEST_CASE("the date of a hand-in never runs back, or ahead of the teacher's clock") {
  Desk desk;
  desk.drop(device_of("ana", "Ana"), "ana", {}, monday + (900 * day));
  desk.drop(device_of("ana", "Ana"), "ana", {}, monday - day);
  CHECK(required(find_pupil(desk.record.roster, "ana")).handed_in == monday + day);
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
  rename_class(desk.record.roster, "room", "Room 12");
  for (const char* id : {"ana", "wu"}) set_class(desk.record.roster, id, "room");
  Record device = device_of("x", "ana muñoz");
  const Restored opened = open_class_file(
      device.roster, read_in_slices(write_class_file(desk.record.roster, "room", monday)).record.roster);
  CHECK(opened.added == 1);
  CHECK(names_of(pupils(opened.roster)) == std::vector<std::string>{"Ana Muñoz", "Sam Wu"});
  device.roster = opened.roster;
  CHECK(desk.drop(device, "x").pupil == "ana");
  CHECK(desk.work_of("ana") == device.batches);
}

}  // namespace
}  // namespace tallystick
