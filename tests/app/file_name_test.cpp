#include "app/file_name.h"

#include <doctest/doctest.h>

#include "core/utf8.h"

using namespace tallystick;

TEST_CASE("a name stays a name in a file's name") {
  CHECK(dated_file_name("../Ana: <b>/\u202Ex\n", {1'773'014'000, 60}) == "___Ana_ _b__x_ 2026-03-09");
  CHECK(dated_file_name("ليلى", {0, 0}) == "ليلى 1970-01-01");
  CHECK(dated_file_name(std::string(400, 'a'), {}).size() < 200);
}
