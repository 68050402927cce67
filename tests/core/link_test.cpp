#include "core/link.h"

#include <doctest/doctest.h>

#include "core/random.h"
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
