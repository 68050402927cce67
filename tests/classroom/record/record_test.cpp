#include <algorithm>

#include "classroom/names.h"
#include "classroom/record/documents.h"
#include "classroom/support.h"
#include "fakes/documents.h"

namespace tallystick {
namespace {

std::string as_version_2(const std::string& text) { return replaced(text, R"("version":1)", R"("version":2)"); }

TEST_CASE("a record survives a round trip, whole or split into documents") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Record record = random_record(random);
    const Label label{.kind = RecordKind::hand_in, .made = monday, .pupil = "a"};
    const ReadRecord read = read_record(write_record(record, label));
    REQUIRE(!read.fault);
    CHECK(read.record == record);
    CHECK(read.label == label);
    Record joined;
    for (const Document& document : split_into_documents(record)) {
      const Record part = read_record(document.text).record;
      for (const Batch& batch : part.batches) CHECK(pupil_of_key(document.key) == batch.first_pupil);
      merge(joined, part);
    }
    CHECK(joined == record);
  }
}

TEST_CASE("merging is commutative, associative and idempotent") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Record a = random_record(random);
    const Record b = random_record(random);
    const Record c = random_record(random);
    CHECK(merged(a, b) == merged(b, a));
    CHECK(merged(merged(a, b), c) == merged(a, merged(b, c)));
    CHECK(merged(a, a) == a);
    CHECK(merged(read_record(write_record(a)).record, read_record(write_record(b)).record) == merged(a, b));
  }
}

TEST_CASE("the longer copy of a batch wins") {
  const Record early{.batches = {batch_of("b", "a", {times(9, 9, 81)})}};
  const Record late{.batches = {batch_of("b", "a", {times(2, 2, 4), times(2, 3, 6)})}};
  CHECK(merged(early, late) == late);
  CHECK(merged(late, early) == late);
}

TEST_CASE("the documents of version 1 open, and are written as they were but for the number") {
  const std::string roster_text = fixture("record-v1/roster.json");
  const Roster roster = read_record(roster_text).record.roster;
  CHECK(pupils(roster) == std::vector<Pupil>{{"ana0", "Ana Muñoz", 29, false, "room12", 0}});
  CHECK(removed_pupils(roster) == std::vector<Pupil>{{"ben0", "Ben O'Neil", 3, true, "", 1'773'050'000}});
  CHECK(assignments(roster) ==
        std::vector<Assignment>{{"week1", "Sixes", "practice?op=3&goal=2&id=week1", 2, "", 1'773'000'000}});
  CHECK(classes(roster).at(0).name == "Room 12");
  CHECK(setting(roster, "annie0", setting_key::fluency_limit) == "off");
  CHECK(device_setting(roster, setting_key::pin) == "1234");
  CHECK(documents_of(roster, "ana0") == std::vector<std::string>{"pupil-ana0", "pupil-annie0", "pupil-guest"});
  CHECK(write_record({.roster = roster}) + "\n" == as_version_2(roster_text));

  const std::string pupil_text = fixture("record-v1/pupil-ana0.json");
  const Sitting sitting{Activity::trainer,
                        monday,
                        -300,
                        {{{Operation::multiply, 6, 7}, 48, 1, 3100, monday + 4},
                         {{Operation::multiply, 6, 7}, 42, 2, 0, monday + 13},
                         {{Operation::divide, 56, 7}, 8, 1, 2250, monday + 10}},
                        {{47, 1200}}};
  const Record expected{.batches = {{"b1", "ana0", "week1", sitting}}};
  CHECK(read_record(pupil_text).record == expected);
  CHECK(write_record(expected) + "\n" == as_version_2(pupil_text));
  CHECK(assignment_progress(expected.batches, "week1") == AssignmentProgress{2, 1});
}

TEST_CASE("each fault of a record is named") {
  const std::string good = fixture("record-v1/hand-in.json");
  CHECK(read_record(" \r\n").fault == RecordFault::empty);
  CHECK(read_record("Name,Grade").fault == RecordFault::not_json);
  CHECK(read_record("[1, 2]").fault == RecordFault::other_file);
  CHECK(read_record(R"({"format": 3})").fault == RecordFault::other_file);
  CHECK(read_record(R"({"format": "tallystick", "version": 3, "batches": 7})").fault == RecordFault::newer_version);
  CHECK(read_record(replaced(good, "hand-in", "timetable")).fault == RecordFault::newer_version);
  CHECK(read_record(replaced(good, "Ana Muñoz", std::string(101, 'a'))).fault == RecordFault::name_too_long);
  CHECK(!read_record(replaced(good, "Ana Muñoz", std::string(99, 'a') + "ñ")).fault);
  CHECK(read_record(good + std::string(largest_record_bytes, ' ')).fault == RecordFault::too_large);
  const std::vector<std::pair<std::string, std::string>> damage{{"56/7", "56/0"},
                                                                {"82-59", "59-82"},
                                                                {"6x7", "6x"},
                                                                {"6x7", ""},
                                                                {"3100,4]", "3100,4,7]"},
                                                                {"3100,4]", "3100,4,{},{}]"},
                                                                {",48,", ",4.5,"},
                                                                {",48,1,", ",48,0,"},
                                                                {",48,1,", ",48,"},
                                                                {"3100,4]", "3100,18446744073709551615]"},
                                                                {R"("home":"ana0")", R"("home":"../ana")"},
                                                                {R"("b2":[1,"ana0"])", R"("b2":[1,""])"},
                                                                {R"("batches")", R"("batchez")"},
                                                                {R"("roster":)", R"("roster";)"},
                                                                {R"("pupil":"ana0",)", ""}};
  for (const auto& change : damage) {
    CAPTURE(change.second);
    CHECK(read_record(replaced(good, change.first, change.second)).fault == RecordFault::damaged);
    CHECK(read_record(replaced(as_version_2(good), change.first, change.second)).fault == RecordFault::damaged);
  }
  CHECK(read_record(replaced(good, "6x7", "6?7")).fault == RecordFault::damaged);
  for (std::size_t length = 1; length + 1 < good.size(); ++length) {
    CHECK(read_record(good.substr(0, length)).fault == RecordFault::cut_short);
  }
}

TEST_CASE("whatever is written opens again") {
  Record record{.batches = {batch_of("b", "a", {times(6, 7, -1, 0), {{Operation::divide, 1, 0}}}, -5)}};
  record.batches[0].sitting.answers[0].milliseconds = -20;
  rename_pupil(record.roster, "a", std::string(500, 'x'));
  rename_pupil(record.roster, "Not an id", "Ben");
  set_setting(record.roster, "a", "line\1\n", "\xFF");
  const ReadRecord read = read_record(write_record(record));
  REQUIRE(!read.fault);
  CHECK(read.record.batches.at(0).sitting.answers.size() == 1);
  CHECK(names_of(pupils(read.record.roster)) == std::vector{std::string(longest_name, 'x')});
}

TEST_CASE("a record that is at fault brings nothing to a merge") {
  const Record record{.batches = {batch_of("b", "a", {times(6, 7, 42)})}};
  const std::string later = replaced(write_record(record), R"("version":2)", R"("version":9)");
  CHECK(read_record(later).fault == RecordFault::newer_version);
  CHECK(read_record("{").fault == RecordFault::cut_short);
  for (const std::string& text : {later, std::string("{"), std::string()}) CHECK(read_record(text).record == Record());
}

TEST_CASE("values of a later version survive") {
  const std::string later =
      replaced(fixture("record-v1/roster.json"), R"("classes":)", R"("badges":{"x":{"y":[4,"z"]}},"classes":)");
  CHECK(write_record(merged({}, read_record(later).record)) + "\n" == as_version_2(later));
}

TEST_CASE("claimed work never counts twice") {
  const std::vector batches{batch_of("g1", "guest", {times(6, 7, 42)}), batch_of("g2", "guest", {times(6, 8, 48)})};
  Roster one_tab;
  Roster other_tab;
  for (const Batch& batch : batches) move_batch(one_tab, batch, "ana");
  CHECK(batches_of(one_tab, "ana", batches).size() == 2);
  for (const Batch& batch : batches) move_batch(other_tab, batch, "ben");
  one_tab.merge(other_tab);
  CHECK(batches_of(one_tab, "ana", batches).size() + batches_of(one_tab, "ben", batches).size() == 2);
  CHECK(batches_of(one_tab, guest_id, batches).empty());
  move_batch(one_tab, batches[1], guest_id);
  CHECK(batches_of(one_tab, guest_id, batches) == std::vector{batches[1]});
}

TEST_CASE("work that was handed in never moves on the child's device") {
  const std::vector batches{batch_of("g1", "guest", {times(6, 7, 42)}), batch_of("g2", "guest", {times(6, 8, 48)})};
  Roster roster;
  mark_handed_in(roster, {batches[0]});
  CHECK(was_handed_in(roster, batches[0]));
  CHECK(without_device_settings(roster).empty());
  for (const Batch& batch : batches) move_batch(roster, batch, "ana");
  CHECK(batches_of(roster, "ana", batches) == std::vector{batches[1]});
}

TEST_CASE("a pupil's documents hold all of their batches") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    Record record = random_record(random);
    if (random.one_in(2)) set_same_as(record.roster, "a", "b");
    if (random.one_in(2)) set_same_as(record.roster, "b", random.one_in(2) ? "a" : "c");
    for (const Batch& batch : record.batches) {
      const std::vector<std::string> keys = documents_of(record.roster, owner_of(record.roster, batch));
      CHECK(std::count(keys.begin(), keys.end(), document_key(batch.first_pupil)) == 1);
    }
  }
}

}  // namespace
}  // namespace tallystick
