#include "classroom/codes/hand_in_code.h"

#include "classroom/codes/bundle.h"
#include "classroom/codes/packer.h"
#include "classroom/codes/support.h"
#include "classroom/files/zip_writer.h"
#include "classroom/record/hand_in.h"
#include "classroom/record/own_part.h"
#include "classroom/term/class_link.h"

using namespace tallystick;

namespace {

struct Child {
  explicit Child(const std::string& name, int days = 3, std::uint64_t seed = 1)
      : random(seed), id(add_pupil(roster, random, name)), batches(days_of_answers(id, days, 60, 12, 4, random)) {}

  [[nodiscard]] std::string code(std::size_t days = 1000) const {
    return write_code(roster, id,
                      {batches.begin(), batches.begin() + std::min<std::ptrdiff_t>(days, std::ssize(batches))}, monday);
  }

  Random random;
  Roster roster;
  std::string id;
  std::vector<Batch> batches;
};

std::vector<Batch> work_in(const ReadRecord& read) {
  return batches_of(read.record.roster, read.label.pupil, read.record.batches);
}

std::vector<std::string> whole_codes(const std::string& text) {
  std::vector<std::string> codes;
  for (const FoundCode& found : find_codes(text)) codes.push_back(found.is_whole ? found.text : "damaged");
  return codes;
}

}  // namespace

TEST_CASE("the seal is the standard CRC-32") { CHECK(sealed("123456789") == "123456789-cbf43926"); }

TEST_CASE("a code loses nothing of any batch") {
  Random random(13);
  for (int round = 0; round < 300; ++round) {
    Record record = random_record(random);
    rename_pupil(record.roster, "a", "Ana");
    const std::vector<Batch> work = batches_of(record.roster, "a", record.batches);
    const ReadRecord read = read_code(write_code(record.roster, "a", work, monday));
    REQUIRE_FALSE(read.fault);
    CHECK(read.label == Label{RecordKind::hand_in, monday, "a"});
    CHECK(work_in(read) == work);
  }
}

TEST_CASE("a code carries what this version does not know") {
  const Record record = read_record(replaced(fixture("record-v2/hand-in.json"), "\"trainer\"", "\"quiz\"")).record;
  const std::vector<Batch> work = batches_of(record.roster, "ana0", record.batches);
  REQUIRE(std::ranges::any_of(work, [](const Batch& batch) { return !batch.verbatim.empty(); }));
  CHECK(work_in(read_code(write_code(record.roster, "ana0", work, monday))) == work);
}

namespace {

// Of a code that is full.
std::size_t answers_held(int answers_a_day, int largest, int seconds, std::size_t longest = 6000) {
  Child child("Ana Muñoz");
  const auto work = days_of_answers(child.id, 2200 / answers_a_day, answers_a_day, largest, seconds, child.random);
  const std::string code = write_code(child.roster, child.id, work, monday, longest);
  CHECK(code.size() <= longest);
  CHECK(code.starts_with('T'));
  CHECK(code.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_") ==
        std::string::npos);
  const std::vector<Batch> held = work_in(read_code(code));
  MESSAGE(answers_in(held), " answers with numbers to ", largest, ", ", answers_a_day, " a day, in ", longest);
  CHECK(std::equal(held.rbegin(), held.rend(), work.rbegin()));
  return answers_in(held);
}

}  // namespace

TEST_CASE("a code is one word, and holds the newest work and at least 750 answers") {
  CHECK(answers_held(60, 12, 4) >= 750);
  CHECK(answers_held(100, 12, 2) >= 750);
  CHECK(answers_held(5, 12, 8) >= 750);
  CHECK(answers_held(20, 99, 20) >= 750);
  CHECK(answers_held(20, 999, 40) >= 750);
  CHECK(answers_held(100, 9999, 1) >= 750);
  CHECK(answers_held(60, 12, 4, 4000) >= 750);
}

// Two four-digit numbers and a minute's milliseconds are more than a 750th of a code.
TEST_CASE("a code holds at least 700 four-digit sums that took a minute each") {
  CHECK(answers_held(20, 9999, 60) >= 700);
}

TEST_CASE("a code names the child by id alone where a class link gave one") {
  Child child("Ana");
  const auto name_in = [&] { return read_code(child.code()).record.roster.entries(table::pupils).size(); };
  CHECK(find_pupil(read_code(child.code()).record.roster, child.id) == find_pupil(child.roster, child.id));
  take_class_link(child.roster, {.id = "room", .members = {{child.id, "Ana"}}});
  CHECK(name_in() == 0);
  CHECK(read_code(child.code()).label.pupil == child.id);
}

TEST_CASE("every cut and every change of one character is found and named") {
  Child child("Ana", 1);
  child.batches[0].sitting.answers.resize(12);
  const std::string code = child.code();
  const std::string other = Child("Ben", 1, 2).code();
  for (std::size_t at = 0; at < code.size(); ++at) {
    std::string altered = code;
    altered[at] = code[at] == 'b' ? 'c' : 'b';
    CHECK(read_code(altered).fault == RecordFault::cut_short);
    CHECK(whole_codes(altered + "\n" + other) == std::vector<std::string>{"damaged", other});
    CHECK(read_code(code.substr(0, at)).fault == RecordFault::cut_short);
    if (at < 17) continue;
    CHECK(whole_codes(code.substr(0, at) + "\n" + other) == std::vector<std::string>{"damaged", other});
    CHECK(find_codes(code.substr(0, at))[0].pupil == child.id);
  }
  CHECK(read_code(sealed("TS3-ana-AAAA")).fault == RecordFault::newer_version);
  CHECK(read_code(sealed("TS1-ana-")).fault == RecordFault::damaged);
}

TEST_CASE("codes are found as people send them") {
  const std::string ana = Child("Ana").code();
  const std::string ben = Child("Ben", 3, 2).code();
  std::string wrapped;
  for (std::size_t at = 0; at < ana.size(); at += 72) wrapped += "> " + ana.substr(at, 72) + "\r\n";
  for (const std::string& text : {ana + ben, "my code:" + ana + ". And code-" + ben + "thanks", wrapped + ben,
                                  "\"1/2/26\",\"" + ana + "\"\r\n\"x\";" + ben, "“" + ana + "”\t(" + ben + ")"})
    CHECK(whole_codes(text) == std::vector{ana, ben});
  CHECK(find_codes("TS1-a, 123e4567-e89b-12d3-a456-42661417, " + std::string(7000, 'x')).empty());
}

TEST_CASE("work that fell between two codes is missing until it comes") {
  const Child child("Ana", 80);
  Roster desk = child.roster;
  Record taken;
  const auto missing_after = [&](const ReadRecord& read) {
    OwnPart(desk, {read.label, read.record.roster}, child.id).take_the_rest(desk, monday);
    merge(taken, {.batches = read.record.batches});
    return missing_work(desk, child.id, batches_of(desk, child.id, taken.batches));
  };
  CHECK(missing_after(read_code(child.code(10))).empty());
  const std::int64_t resumed = work_in(read_code(child.code(60))).front().sitting.started;
  CHECK(missing_after(read_code(child.code(60))) ==
        std::vector{MissingWork{child.batches[9].sitting.started, resumed}});
  CHECK(missing_after(read_code(child.code(70))).size() == 1);
  CHECK(missing_after(read_record(write_hand_in(child.roster, child.id, child.batches, monday))).empty());
}

TEST_CASE("the released code opens whole") {
  const std::vector<FoundCode> found = find_codes(fixture("codes-v1/hand-in.txt"));
  REQUIRE(found.size() == 1);
  const ReadRecord expected = read_record(fixture("codes-v1/hand-in.json"));
  REQUIRE(answers_in(expected.record.batches) > 100);
  CHECK(read_code(found[0].text).record == expected.record);
  CHECK(read_code(found[0].text).label == expected.label);
}

TEST_CASE("the released code with skills opens whole") {
  const std::vector<FoundCode> found = find_codes(fixture("codes-v2/hand-in.txt"));
  REQUIRE(found.size() == 1);
  const Record record = read_code(found[0].text).record;
  CHECK(record == read_record(fixture("codes-v2/hand-in.json")).record);
  std::string verdicts;
  for (const Answer& answer : record.batches.at(0).sitting.answers) verdicts += answer.is_right() ? 'y' : 'n';
  CHECK(verdicts == "nyyyynynyy");
}

TEST_CASE("a bundle gives its hand-ins, and names the rest") {
  const Child ana("Ana");
  const Child ben("Ben", 3, 2);
  const Child cy("Cy", 3, 3);
  const std::string file = write_hand_in(ana.roster, ana.id, ana.batches, monday);
  const std::string form = zip_of(
      {{"Responses.csv", "Time,Code\n1," + ben.code(1) + "\n2," + ben.code() + "\n3," + cy.code().substr(0, 99)}});
  const Bundle bundle = open_bundle(zip_of({{"Week 1/Ana/hand-in (1).json", file},
                                            {"Week 1/cat.jpg", "\xFF\xD8\xFF"},
                                            {"Week 1/.DS_Store", "x"},
                                            {"__MACOSX/Week 1/._cat.jpg", "x"},
                                            {"Week 1/other.json", R"({"a": 1})"},
                                            {"form.zip", form},
                                            {"marks.xlsx", workbook_of("", "<si><t>Dev</t></si>")},
                                            {"codes.xlsx", workbook_of("", "<si><t>" + cy.code() + "</t></si>")}}));
  REQUIRE(bundle.hand_ins.size() == 3);
  CHECK(bundle.hand_ins[0].file == file);
  CHECK(work_in(read_codes(bundle.hand_ins[1].codes)) == ben.batches);
  CHECK(bundle.hand_ins[2].codes == std::vector{cy.code()});
  REQUIRE(bundle.damaged_codes.size() == 1);
  CHECK(bundle.damaged_codes[0].pupil == cy.id);
  CHECK(bundle.skipped == std::vector<std::string>{"Week 1/cat.jpg", "Week 1/other.json", "marks.xlsx"});

  std::string utf16 = "\xFF\xFE";
  for (const char character : "Code\t" + ana.code()) utf16 += {character, '\0'};
  CHECK(open_bundle(utf16).hand_ins.size() == 1);
  CHECK(open_bundle(form.substr(0, form.size() - 9)).fault == ZipFault::damaged);
  CHECK(open_bundle(zip_of({{"a.json", file}}, 1)).unreadable.at(ZipFault::password).at(0) == "a.json");
  constexpr unsigned deflate_64 = 9;
  CHECK(open_bundle(zip_of({{"a.json", file}}, 0, deflate_64)).unreadable.at(ZipFault::method).at(0) == "a.json");
}

TEST_CASE("a code survives a saved e-mail and a page break, wherever they cut it") {
  const std::string code = Child("Ana", 1).code();
  const auto found_in = [](const std::string& bytes) {
    const Bundle bundle = open_bundle(bytes);
    return bundle.hand_ins.size() == 1 && bundle.damaged_codes.empty() ? bundle.hand_ins[0].codes.at(0) : "";
  };
  for (std::size_t cut = 1; cut < code.size(); ++cut) {
    const auto broken_by = [&](const char* gap) { return std::string(code).insert(cut, gap); };
    for (const char* gap : {"=\r\n", "=\n", "<wbr>"})
      CHECK(found_in("Here it is=3A\r\n" + broken_by(gap) + "\r\n") == code);
    const std::string page = "<w:p><w:r><w:t>Ana</w:t></w:r></w:p><w:p><w:r><w:t>" +
                             broken_by(R"(</w:t></w:r><w:r w:rsidR="0A"><w:lastRenderedPageBreak/><w:t>)") +
                             "</w:t></w:r></w:p>";
    CHECK(found_in(zip_of({{"_rels/.rels", ""}, {"word/document.xml", page}})) == code);
  }
  const std::string body = "Hi, " + code + std::string(3 - ((4 + code.size()) % 3), ' ');
  std::string mail = "Subject: work\r\nContent-Transfer-Encoding: base64\r\n\r\n";
  for (std::size_t at = 0; at < body.size(); at += 3) {
    const auto group = static_cast<std::size_t>((body[at] * 65'536) + (body[at + 1] * 256) + body[at + 2]);
    for (const std::size_t place : {262'144, 4096, 64, 1})
      mail += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[group / place % 64];
    if (at % 57 == 54) mail += "\r\n";
  }
  CHECK(found_in(mail + "\r\n--end--\r\n") == code);
}
