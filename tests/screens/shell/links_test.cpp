#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/home/home.h"
#include "screens/practice/practice.h"

using namespace tallystick;

TEST_CASE("a bad value is named, and the default is used") {
  MemoryStore store;
  for (const std::string bad :
       {"op=9", "op=1,x", "level=5", "level=", "within=1", "tables=2,99", "seed=-1", "seed=18446744073709551616",
        "goal=0", "limit=soon", "lang=xx", "speak=yes", "problems="}) {
    CAPTURE(bad);
    const TestApp app(store, "#practice?" + bad);
    CHECK(app.notices().find(bad + ",") != std::string::npos);
    CHECK(app.screen<Practice>().source.drill == Drill());
    CHECK(app.screen<Practice>().round.stage == Round::Stage::asking);
  }
  CHECK(TestApp(store, "#practice?colour=red&utm_source=x").notices().empty());
  CHECK(TestApp(store, "#practice?op=4&tables=0").notices().find("tables=0") != std::string::npos);
}

TEST_CASE("problems that cannot be asked are named and left out") {
  MemoryStore store;
  const TestApp app(store, "#practice?problems=3-5,6x7,7/2,5/0,six");
  CHECK(app.screen<Practice>().source.drill.problems == std::vector<Problem>{{Operation::multiply, 6, 7}});
  for (const char* name : {"3-5", "7/2", "5/0", "six"}) CHECK(app.notices().find(name) != std::string::npos);
}

TEST_CASE("an unknown or overlong link opens Home, and says why") {
  MemoryStore store;
  const TestApp unknown(store, "#practise");
  CHECK(unknown.shows<Home>());
  CHECK(unknown.notices().find("practise") != std::string::npos);
  const TestApp overlong(store, "#practice?id=" + std::string(longest_link, 'x'));
  CHECK(overlong.shows<Home>());
  CHECK(overlong.notices().find("too long") != std::string::npos);
}
