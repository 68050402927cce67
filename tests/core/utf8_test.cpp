#include "core/utf8.h"

#include <doctest/doctest.h>

using namespace tallystick;

TEST_CASE("characters are encoded as the compiler encodes them") {
  std::string text;
  for (const char32_t character : std::u32string_view(U"aéễ😀")) append_code_point(text, character);
  CHECK(text == "aéễ😀");
}

TEST_CASE("every character survives a round trip, and no surrogate does") {
  int wrong = 0;
  for (char32_t character = 0; character <= 0x10FFFF; ++character) {
    std::string text;
    append_code_point(text, character);
    std::string_view rest = text;
    const char32_t read = take_code_point(rest);
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (surrogate ? read != replacement_character : read != character || !rest.empty()) ++wrong;
  }
  CHECK(wrong == 0);
}

TEST_CASE("a malformed byte costs one character, and the text goes on") {
  for (const std::string text : {"\x80z", "\xC3z", "\xC0\xAFz", "\xE0\x80\xAFz", "\xF4\x90\x80\x80z", "\xF0\x9Fz"}) {
    std::string expected;
    for (std::size_t i = 1; i < text.size(); ++i) expected += "\uFFFD";
    CHECK(first_code_points(text, 10) == expected + "z");
  }
}

TEST_CASE("text is counted and cut by characters") {
  CHECK(count_code_points("Nguyễn") == 6);
  CHECK(first_code_points("Nguyễn", 5) == "Nguyễ");
  CHECK(first_code_points("ليلى", 0).empty());
}

TEST_CASE("trim and split drop spaces and invisible marks at the ends") {
  CHECK(std::string(trim("\uFEFF Ana María\u00A0\u200F")) == "Ana María");
  CHECK(trim(" \t ").empty());
  CHECK(split(" 2, 5;;10 ,", ",;") == std::vector<std::string_view>{"2", "5", "10"});
}
