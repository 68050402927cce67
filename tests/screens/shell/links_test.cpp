#include <doctest/doctest.h>

#include "fakes/lesson.h"
#include "screens/home/home.h"
#include "screens/practice/practice.h"

using namespace tallystick;

TEST_CASE("a bad value is named, and the default is used") {
  MemoryStore store;
  for (const std::string bad :
       {"op=9", "op=1,x", "level=5", "level=", "within=1", "tables=2,99", "seed=-1", "seed=18446744073709551616",
        "goal=0", "limit=soon", "lang=xx", "speak=yes", "problems="}) {
    CAPTURE(bad);
    const Lesson lesson(store, "#practice?" + bad);
    CHECK(lesson.notices().find(bad + ",") != std::string::npos);
    CHECK(lesson.screen<Practice>().source.drill == Drill());
    CHECK(lesson.screen<Practice>().round.stage == Round::Stage::asking);
  }
  CHECK(Lesson(store, "#practice?colour=red&utm_source=x").notices().empty());
  CHECK(Lesson(store, "#practice?op=4&tables=0").notices().find("tables=0") != std::string::npos);
}

TEST_CASE("problems that cannot be asked are named and left out") {
  MemoryStore store;
  const Lesson lesson(store, "#practice?problems=3-5,6x7,7/2,5/0,six");
  CHECK(lesson.screen<Practice>().source.drill.problems == std::vector<Problem>{{Operation::multiply, 6, 7}});
  for (const char* name : {"3-5", "7/2", "5/0", "six"}) CHECK(lesson.notices().find(name) != std::string::npos);
}

TEST_CASE("an unknown or overlong link opens Home, and says why") {
  MemoryStore store;
  const Lesson unknown(store, "#practise");
  CHECK(unknown.shows<Home>());
  CHECK(unknown.notices().find("practise") != std::string::npos);
  const Lesson overlong(store, "#practice?id=" + std::string(longest_link, 'x'));
  CHECK(overlong.shows<Home>());
  CHECK(overlong.notices().find("too long") != std::string::npos);
}
