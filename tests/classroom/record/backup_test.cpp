#include <algorithm>

#include "classroom/files/text_file.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

TEST_CASE("a backup survives a round trip, in slices of any size") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Record record = random_record(random);
    const ReadRecord read = read_in_slices(backup_of(record), 1 + random.index(300));
    REQUIRE(!read.fault);
    CHECK(read.record == record);
  }
}

TEST_CASE("each kind of file of version 1 opens") {
  struct Expected {
    std::string file;
    RecordKind kind;
    std::size_t batches;
  };
  for (const Expected& expected :
       {Expected{"backup", RecordKind::backup, 2}, Expected{"hand-in", RecordKind::hand_in, 2},
        Expected{"pupil-file", RecordKind::pupil_file, 2}, Expected{"class-file", RecordKind::class_file, 0}}) {
    const ReadRecord read = read_in_slices(fixture("record-v1/" + expected.file + ".json"));
    CHECK(read.label.kind == expected.kind);
    CHECK(read.label.made == 1'773'100'000);
    CHECK(names_of(pupils(read.record.roster)) == std::vector<std::string>{"Ana Muñoz"});
    CHECK(batches_of(read.record.roster, "ana0", read.record.batches).size() == expected.batches);
  }
}

TEST_CASE("a backup opens after an editor has marked and indented it") {
  const std::string file = fixture("record-v1/backup.json");
  std::string edited(byte_order_mark);
  for (const char byte : file) {
    edited += byte;
    if (byte == ',' || byte == '{' || byte == '[') edited += "\r\n\t ";
  }
  const ReadRecord read = read_in_slices(edited, 2);
  REQUIRE(!read.fault);
  CHECK(read.record == read_in_slices(file).record);
}

TEST_CASE("a backup that is cut anywhere is known to be cut short") {
  const std::string file = fixture("record-v1/backup.json");
  for (std::size_t length = 1; length + 1 < file.size(); ++length) {
    CHECK(read_in_slices(file.substr(0, length)).fault == RecordFault::cut_short);
  }
}

TEST_CASE("other faults of a backup are named") {
  std::string file = fixture("record-v1/backup.json");
  CHECK(read_in_slices("").fault == RecordFault::empty);
  CHECK(read_in_slices("%PDF-1.7").fault == RecordFault::not_json);
  for (const char* other : {"[]", "[1]", R"([{"a":1}])", R"({"name":"left-pad"})"}) {
    CHECK(read_in_slices(other).fault == RecordFault::other_file);
  }
  CHECK(read_in_slices(R"([{"format":"tallystick","version":3}, 5])").fault == RecordFault::newer_version);
  CHECK(read_in_slices(file + file).fault == RecordFault::damaged);
  CHECK(BackupReader(largest_backup_bytes + 1).fault() == RecordFault::too_large);
  const std::size_t third_line = file.find('\n', 2);
  file.erase(third_line, file.find('\n', third_line + 1) - third_line);
  CHECK(read_in_slices(file).fault == RecordFault::damaged);
}

TEST_CASE("the PIN stays on its device") {
  Record record;
  set_device_setting(record.roster, setting_key::pin, "1234");
  CHECK(read_in_slices(backup_of(record)).record.roster.empty());
  CHECK(restore_roster({}, record.roster).roster.empty());
}

TEST_CASE("a restore brings a removed pupil back, and says so once") {
  Roster saved;
  rename_pupil(saved, "a", "Ana");
  Roster here = saved;
  rename_pupil(saved, "b", "Ben");
  remove_pupil(here, "a");
  const Restored restored = restore_roster(here, saved);
  CHECK(restored.brought_back == std::vector<std::string>{"Ana"});
  CHECK(restored.added == 1);
  CHECK(count_pupils(restored.roster) == 2);
  CHECK(restore_roster(restored.roster, saved).brought_back.empty());
}

TEST_CASE("restoring twice, or in another order, changes nothing") {
  Random random(2);
  // With no namesakes, since which of two joined ids is kept depends on which came first.
  const auto random_roster = [&] {
    Roster roster = random_record(random).roster;
    for (const char* id : {"a", "b", "c", "d"}) {
      if (const auto pupil = find_pupil(roster, id)) rename_pupil(roster, id, pupil->name + " " + id);
    }
    return roster;
  };
  for (int trial = 0; trial < 300; ++trial) {
    const Roster here = random_roster();
    const Roster a = random_roster();
    const Roster b = random_roster();
    const Roster both = restore_roster(restore_roster(here, a).roster, b).roster;
    CHECK(both == restore_roster(restore_roster(here, b).roster, a).roster);
    CHECK(both == restore_roster(both, a).roster);
  }
}

TEST_CASE("a restore counts the values that were edited by hand, and keeps the greater") {
  const std::string file = fixture("record-v1/backup.json");
  const Roster true_one = read_in_slices(file).record.roster;
  CHECK(restore_roster(true_one, true_one).disagreements == 0);
  for (const auto& [edit, kept] : {std::pair("Zed", "Zed"), std::pair("Abe", "Ana Muñoz")}) {
    const Restored restored = restore_roster(read_in_slices(replaced(file, "Ana Muñoz", edit)).record.roster, true_one);
    CHECK(restored.disagreements == 1);
    CHECK(pupils(restored.roster).at(0).name == kept);
  }
}

TEST_CASE("a class that was pasted again, and then restored, is one class") {
  Random random(4);
  const auto device = [&](const std::string& class_name, const std::vector<std::string>& names) {
    Roster roster;
    add_pupils(roster, random, names, class_name.empty() ? "" : add_class(roster, random, class_name));
    return roster;
  };
  const Roster saved = device("Room 3B", {"Ana Muñoz", "Ben", "Chloé", "Dev"});
  for (const char* class_name : {"room 3b", "Mine", ""}) {
    const Restored restored = restore_roster(device(class_name, {"Ana Munoz", "Ben", "Chloé", "Eve"}), saved);
    CHECK(names_of(pupils(restored.roster)) == std::vector<std::string>{"Ana Muñoz", "Ben", "Chloé", "Dev", "Eve"});
    CHECK(classes(restored.roster).size() == 1);
    CHECK(restored.added == 1);
    CHECK(restored.joined.size() == 3);
    CHECK(restore_roster(restored.roster, saved).roster == restored.roster);
  }
  CHECK(count_pupils(restore_roster(device("Room 4", {"Ben", "Fay", "Gus"}), saved).roster) == 7);
  CHECK(count_pupils(restore_roster(device("Room 4", {"Ben"}), saved).roster) == 5);
  // A shared device's children join the list, and not the list them.
  CHECK(pupils(restore_roster(saved, device("", {"ben", "dev"})).roster) == pupils(saved));
  Roster two_classes = saved;
  two_classes.merge(device("Room 4", {"Ben", "Fay"}));
  CHECK(restore_roster(two_classes, device("", {"Ben"})).joined.empty());
}

TEST_CASE("a restore past the limit of pupils is refused") {
  Random random(3);
  Record full;
  add_pupils(full.roster, random, std::vector<std::string>(most_pupils, "Sam"), {});
  CHECK(!read_in_slices(backup_of(full)).fault);
  Roster here;
  add_pupil(here, random, "Ana");
  const Restored refused = restore_roster(here, full.roster);
  CHECK(refused.fault == RecordFault::too_many_pupils);
  CHECK(refused.roster == here);
  full.roster.merge(here);
  CHECK(read_in_slices(backup_of(full)).fault == RecordFault::too_many_pupils);
}

}  // namespace
}  // namespace tallystick
