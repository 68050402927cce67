#include <doctest/doctest.h>

#include "calls.h"

namespace tallystick {

TEST_CASE("JavaScript hands a text back") {
  CHECK(js::normalize("e\u0301", "NFC") == "\u00e9");
  CHECK(js::normalize("", "NFC").empty());
  const std::string with_mark_and_zero("\xEF\xBB\xBF-\0-", 6);
  CHECK(js::normalize(with_mark_and_zero, "NFC") == with_mark_and_zero);
}

TEST_CASE("A text arrives whole though the memory grows to take it") {
  const std::string large(std::size_t{24} << 20U, 'a');
  CHECK((js::normalize(large, "NFD") == large));
}

TEST_CASE("Bytes are not decoded on the way, and a missing result is not an empty one") {
  CHECK((js::decode_text("\xE9", "windows-1252") == "\u00e9"));
  CHECK((js::decode_text("", "utf-8") == ""));
  CHECK_FALSE(js::decode_text("\xE9", "utf-8").has_value());
}

}  // namespace tallystick
