#include "app/link.h"

#include <doctest/doctest.h>

#include "app/file_name.h"
#include "app/lesson.h"
#include "core/utf8.h"

using namespace tallystick;

TEST_CASE("a link reads the same however it was passed on") {
  const Link wanted{"practice", {{"problems", "6x7,435+146,56/7"}, {"op", "3"}}};
  for (const char* text :
       {"#practice?problems=6x7,435+146,56/7&op=3", "practice?problems=6x7%2C435%2B146%2c56%2F7&op=3",
        "https://school.example/maths/?a=b#practice?problems=6x7,435+146,56/7&amp;op=3",
        "#/Practice/?Problems=6x7,435+146,56/7&&OP=1&op=%203%20"}) {
    CAPTURE(text);
    CHECK(parse_link(text) == wanted);
  }
  CHECK(parse_link("#lang=es") == parse_link("#?lang=es"));
  CHECK(parse_link("") == Link());
  CHECK(parse_link("#x?a=100%&b=%zz").get("a") == "100%");
}

TEST_CASE("any value survives being written into a link") {
  Random random(7);
  for (int round = 0; round < 2000; ++round) {
    std::string value = "a";
    for (int length = random.between(0, 8); length > 0; --length) {
      append_code_point(value,
                        static_cast<char32_t>(random.one_in(4) ? random.between(0xA1, 0x700) : random.between(1, 126)));
    }
    const Link link{"practice", {{"id", value + "z"}, {"goal", "3"}}};
    REQUIRE(parse_link(link_text(link)) == link);
  }
}

TEST_CASE("a bad value is named, and the default is used") {
  MemoryStore store;
  for (const std::string bad :
       {"op=9", "op=1,x", "level=5", "level=", "within=1", "tables=2,99", "seed=-1", "seed=18446744073709551616",
        "goal=0", "limit=soon", "lang=xx", "speak=yes", "problems="}) {
    CAPTURE(bad);
    const Lesson lesson(store, "#practice?" + bad);
    CHECK(lesson.notices().find(bad + ",") != std::string::npos);
    CHECK(lesson.screen<Practice>().drill == Drill());
    CHECK(lesson.screen<Practice>().stage == Practice::Stage::asking);
  }
  CHECK(Lesson(store, "#practice?colour=red&utm_source=x").notices().empty());
  CHECK(Lesson(store, "#practice?op=4&tables=0").notices().find("tables=0") != std::string::npos);
}

TEST_CASE("problems that cannot be asked are named and left out") {
  MemoryStore store;
  const Lesson lesson(store, "#practice?problems=3-5,6x7,7/2,5/0,six");
  CHECK(lesson.screen<Practice>().drill.problems == std::vector<Problem>{{Operation::multiply, 6, 7}});
  for (const char* name : {"3-5", "7/2", "5/0", "six"}) CHECK(lesson.notices().find(name) != std::string::npos);
}

TEST_CASE("an unknown or overlong link opens Home, and says why") {
  MemoryStore store;
  const Lesson unknown(store, "#practise");
  CHECK(std::holds_alternative<Home>(*unknown.model.screen));
  CHECK(unknown.notices().find("practise") != std::string::npos);
  const Lesson overlong(store, "#practice?id=" + std::string(longest_link, 'x'));
  CHECK(std::holds_alternative<Home>(*overlong.model.screen));
  CHECK(overlong.notices().find("too long") != std::string::npos);
}

TEST_CASE("a name stays a name in a file's name") {
  CHECK(dated_file_name("../Ana: <b>/\u202Ex\n", {1'773'014'000, 60}) == "___Ana_ _b__x_ 2026-03-09");
  CHECK(dated_file_name("ليلى", {0, 0}) == "ليلى 1970-01-01");
  CHECK(dated_file_name(std::string(400, 'a'), {}).size() < 200);
}
