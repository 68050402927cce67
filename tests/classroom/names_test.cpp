#include "classroom/names.h"

#include <doctest/doctest.h>

#include "core/utf8.h"

namespace tallystick {
namespace {

TEST_CASE("a name folds to what a plain keyboard would type") {
  CHECK(folded("ØYVIND Łukasz Đức Strauß") == "oyvind lukasz duc strauss");
  CHECK(folded("Lætitia CŒUR Işık İpek Guðrún Ștefan") == "laetitia coeur isik ipek gudrun stefan");
  CHECK(folded("Anne–Marie O´Neil") == "anne marie oneil");
  CHECK(folded("ΣΟΦΊΑ Ёлка") == "σοφια елка");
  CHECK(folded("राम") != folded("रमा"));
  CHECK(folded("Zo\xE9 É") == "zo\uFFFD e");
}

TEST_CASE("every accented letter of the Latin-1 and Vietnamese blocks folds to ASCII") {
  for (char32_t letter = 0xC0; letter < 0x1EFA; letter = letter == 0xFF ? 0x1EA0 : letter + 1) {
    if (letter == U'×' || letter == U'÷') continue;
    std::string text;
    append_code_point(text, letter);
    CAPTURE(text);
    CHECK(!folded(text).empty());
    CHECK(folded(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }
}

}  // namespace
}  // namespace tallystick
