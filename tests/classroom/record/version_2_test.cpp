#include <algorithm>
#include <map>
#include <utility>

#include "classroom/record/documents.h"
#include "classroom/record/hand_in.h"
#include "classroom/record/own_part.h"
#include "classroom/support.h"
#include "fakes/documents.h"
#include "learning/timeline.h"

namespace tallystick {
namespace {

Record record_in(const std::string& text) {
  ReadRecord read = read_in_slices(text);
  REQUIRE(!read.fault);
  return read.record;
}

// As a later release might have written it.
std::string with_novelties(std::string text, Random& random) {
  const std::vector<std::pair<std::string, std::string>> novelties{
      {R"("roster":)", R"("school":{"term":1.50,"big":123456789012345678901234567890,"x":[null,true]},"roster":)"},
      {R"("roster":)", R"("town":")" + std::to_string(random.between(0, 2)) + R"(","roster":)"},
      {R"("started":)", R"("mood":)" + std::to_string(random.between(8, 11)) + R"(,"started":)"},
      {R"("activity":"practice")", R"("activity":"fractions")"},
      {R"("answers":[[)", R"("answers":[["1/2 of 8","4/1",1,0,0],[)"},
      {R"({"help")", R"({"voice":"é\u0001","help")"}};
  for (const auto& [from, to] : novelties) {
    if (random.one_in(2) && text.find(from) != std::string::npos) text = replaced(text, from, to);
  }
  return text;
}

TEST_CASE("each record of version 2 is written as it was read") {
  for (const std::string name : {"roster", "pupil-ana0", "hand-in", "pupil-file", "class-file"}) {
    const std::string text = fixture("record-v2/" + name + ".json");
    const ReadRecord read = read_record(text);
    REQUIRE(!read.fault);
    CHECK(write_record(read.record, read.label) + "\n" == text);
  }
}

TEST_CASE("the files of version 2 hold what its documents do") {
  const Record backup = record_in(fixture("record-v2/backup.json"));
  const Roster roster = record_in(fixture("record-v2/roster.json")).roster;
  CHECK(backup.roster == without_device_settings(roster));
  CHECK(write_hand_in(roster, "ana0", backup.batches, 1'773'100'000) == fixture("record-v2/hand-in.json"));
  CHECK(write_pupil_file(roster, "ana0", backup.batches, 1'773'100'000) == fixture("record-v2/pupil-file.json"));

  CHECK(record_in(fixture("record-v2/hand-in-parts.json")) == record_in(fixture("record-v2/hand-in.json")));

  CHECK(pupils(roster) == std::vector<Pupil>{{"ana0", "Ana Muñoz Ruiz", 29, false, "room12", 0, "Ana", "Muñoz Ruiz"}});
  CHECK(names_of(removed_pupils(roster)) == std::vector<std::string>{"Ben O'Neil"});
  CHECK(put_away_classes(roster).at(0).name == "Room 9");
  CHECK(is_erased(roster, "eve1"));
  CHECK(was_handed_in(roster, backup.batches.at(0)));
}

TEST_CASE("the answers of version 2 are read, and those of a later kind are left out") {
  const std::vector<Batch> batches = record_in(fixture("record-v2/pupil-ana0.json")).batches;
  std::vector<Support> supports;
  for (const Answer& answer : batches.at(0).sitting.answers) supports.push_back(answer.support);
  CHECK(supports == std::vector{Support::none, Support::show_me, Support::none, Support::lesson, Support::picture,
                                Support::answer});
  const Sitting& check = batches.at(1).sitting;
  CHECK(check.activity == Activity::check);
  CHECK(check.device == "tablet1");
  CHECK(check.sequence == 3);
  CHECK(check.answers.at(1).timed_out);
  CHECK(!check.answers.at(2).is_right());
  const std::vector<Answer>& kinds = batches.at(3).sitting.answers;
  REQUIRE(kinds.size() == 3);
  CHECK(std::ranges::all_of(kinds, &Answer::is_right));
  CHECK(kinds[0].problem == Problem{Operation::multiply, 6, 7, Form::right_missing});
  CHECK((kinds[1].problem == Problem{Operation::divide, 17, 5, Form::with_remainder} && kinds[1].remainder == 2));
  CHECK(kinds[2] == Answer{.problem = {Operation::multiply, 386, 47},
                           .response = 18142,
                           .milliseconds = 95'000,
                           .when = monday + 1800 + 3 + 8 + 95,
                           .cells = {{"p1", "2702"}, {"c1", "64_"}, {"p2", "15440"}, {"a", "18142"}}});

  const std::string later =
      replaced(replaced(fixture("record-v2/pupil-ana0.json"), "6x?=42", "?/2=3.5"), R"("2702")", "[2702]");
  CHECK(record_in(later).batches.at(3).sitting.answers.size() == 2);
  CHECK(write_record(record_in(later)) + "\n" == later);
}

TEST_CASE("an unknown activity or kind of help is carried, and counts for nothing") {
  const std::string good = fixture("record-v2/pupil-ana0.json");
  const std::string activity = replaced(good, "trainer", "fractions");
  CHECK(record_in(activity).batches.at(0).sitting.answers.empty());
  CHECK(record_in(activity).batches.at(0).sitting.typing.empty());
  const std::string help = replaced(good, "lesson", "song");
  CHECK(record_in(help).batches.at(0).sitting.answers.size() == 5);
  for (const std::string& text : {activity, help}) CHECK(write_record(record_in(text)) + "\n" == text);
  const std::string deep = std::string(5000, '[') + std::string(5000, ']');
  CHECK(read_record(replaced(good, R"("roster")", R"("x":)" + deep + R"(,"roster")")).fault == RecordFault::damaged);
}

TEST_CASE("what is not known survives storage, backups and merging in any order") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string shared = write_record(random_record(random));
    const std::string text = with_novelties(shared, random);
    const Record a = record_in(text);
    const Record b = record_in(with_novelties(shared, random));
    const Record c = record_in(with_novelties(write_record(random_record(random)), random));
    CHECK(write_record(a) == text);
    CHECK(write_record(merged(record_in(shared), a)) == text);
    CHECK(merged(a, b) == merged(b, a));
    CHECK(merged(merged(a, b), c) == merged(a, merged(b, c)));
    CHECK(merged(a, a) == a);
    Record stored;
    for (const Document& document : split_into_documents(a)) merge(stored, record_in(document.text));
    Record restored = record_in(backup_of(stored));
    restored.roster = restore_roster({}, restored.roster).roster;
    CHECK(write_record(restored) == text);
  }
}

TEST_CASE("a hand-in brings what the child bought on each device, and what is not known") {
  Roster desk;
  rename_pupil(desk, "ana0", "Ana");
  const std::string one = fixture("record-v2/hand-in.json");
  for (const std::string& text : {one, replaced(replaced(one, "p1", "p3"), R"("roster")", R"("x":7,"roster")")}) {
    const ReadRecord read = read_record(text);
    OwnPart(desk, {read.label, read.record.roster}, "ana0").take_the_rest(desk, monday);
  }
  CHECK(record_in(write_pupil_file(desk, "ana0", {}, monday)).roster.entries("purchases").size() == 3);
  CHECK(backup_of({desk}).find(R"("x":7)") != std::string::npos);
}

TEST_CASE("copies of a batch in both versions agree, and the one that says more is kept") {
  const std::string text = fixture("record-v1/pupil-ana0.json");
  const Record first = record_in(text);
  const Record second = record_in(replaced(replaced(text, R"("version":1)", R"("version":2)"), R"("started")",
                                           R"("device":"d","sequence":4,"started")"));
  for (auto [held, arriving] : {std::pair(first, second), std::pair(second, first)}) {
    CHECK(merge(held, arriving) == 0);
    CHECK(held == second);
  }
  Record edited = record_in(replaced(text, ",48,", ",42,"));
  CHECK(merge(edited, second) == 1);
}

TEST_CASE("one device's batches keep their order, whatever its clock said") {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Batch> batches;
    for (std::int64_t number = 1; number <= 12; ++number) {
      // The other device's clock is right.
      const bool is_erratic = random.one_in(2);
      const std::int64_t error = is_erratic && random.one_in(2) ? random.between(-10, 10) * 365 * day : 0;
      Batch batch = batch_of(new_id(random), "a", {times(2, 2, 4)}, monday + (number * day) + error);
      batch.sitting.device = is_erratic ? "erratic" : "sound";
      batch.sitting.sequence = number;
      batches.insert(batches.begin() + random.between(0, static_cast<int>(batches.size())), batch);
    }
    const std::vector<Batch> listed = batches_of({}, "a", batches);
    const std::vector<const Sitting*> replayed = in_order(sittings_of(batches), monday + (13 * day));
    for (const std::vector<const Sitting*>& order : {sittings_of(listed), replayed}) {
      std::map<std::string, std::int64_t> last;
      for (const Sitting* sitting : order)
        CHECK(std::exchange(last[sitting->device], sitting->sequence) < sitting->sequence);
    }
    // Those that were dated truly are in their true order.
    std::int64_t last = 0;
    for (const Sitting* sitting : replayed) {
      if (sitting->started == monday + (sitting->sequence * day))
        CHECK(std::exchange(last, sitting->sequence) < sitting->sequence);
    }
  }
}

TEST_CASE("a pupil with more work than one record holds still gets files that open") {
  // Few and long, to keep the test quick.
  std::vector<Batch> batches;
  for (int i = 10; i < 27; ++i) {
    batches.push_back(batch_of("b" + std::to_string(i), "ana", {times(6, 7, 42)}));
    batches.back().verbatim = replaced(write_record({.batches = {batches.back()}}), R"("started")",
                                       R"("x":")" + std::string(largest_record_bytes / 16, 'x') + R"(","started")");
    batches.back() = record_in(batches.back().verbatim).batches.at(0);
  }
  const std::string file = write_hand_in({}, "ana", batches, monday);
  CHECK(file.size() > largest_record_bytes);
  const ReadRecord read = read_in_slices(file, file.size());
  CHECK(read.label == Label{RecordKind::hand_in, monday, "ana"});
  CHECK((read.record.batches == batches));
  const std::string parts = fixture("record-v2/hand-in-parts.json");
  CHECK(read_in_slices(parts.substr(0, parts.rfind(",\n")) + "]").fault == RecordFault::cut_short);
}

}  // namespace
}  // namespace tallystick
