#include "core/typed_number.h"

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "core/random.h"
#include "core/utf8.h"

using namespace tallystick;

namespace {

void check_reads(std::int64_t value, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    CAPTURE(text);
    const TypedNumber number = parse_typed_number(text);
    CHECK_FALSE(number.fault);
    CHECK(number.value == value);
  }
}

void check_refuses(NumberFault fault, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(parse_typed_number(text).fault == fault);
  }
}

// The last three digits are a group, and those before them are in groups of `size`.
std::string grouped(std::int64_t value, const std::string& mark, int size) {
  std::string text = std::to_string(value);
  for (int at = static_cast<int>(text.size()) - 3; at > 0; at -= size) text.insert(at, mark);
  return text;
}

}  // namespace

TEST_CASE("spaces, leading zeros and a zero fraction change nothing") {
  check_reads(42, {"42", " 42 ", "042", "42.", "42.0", "42,0", "42.00", "\t42\n", "\u00A042"});
  check_reads(0, {"0", "00", "0.0"});
  check_reads(1234, {"1,234.00", "1.234,0", "1234.0"});
}

TEST_CASE("three digits after a mark are a group") {
  check_reads(1234, {"1,234", "1 234", "1.234", "1'234", "1’234", "1\u202F234"});
  check_reads(1000, {"1.000", "1,000"});
  check_reads(12'345'678, {"12,345,678", "1,23,45,678", "12345,678"});
}

TEST_CASE("any number of up to twelve digits is read in each style of grouping") {
  Random random(7);
  for (int trial = 0; trial < 600; ++trial) {
    std::int64_t value = 0;
    for (int digits = 1 + (trial % 12); digits > 0; --digits) value = (value * 10) + random.between(0, 9);
    check_reads(value, {std::to_string(value), grouped(value, ",", 2)});
    for (const char* mark : {",", ".", " ", "'", "\u00A0", "\u2009"}) check_reads(value, {grouped(value, mark, 3)});
  }
}

TEST_CASE("the digits of other scripts have their value, with or without direction marks") {
  // Arabic, Persian, Devanagari, Bengali, Tamil, Thai, Myanmar, Khmer, full-width and Adlam.
  for (const char32_t zero : {0x660, 0x6F0, 0x966, 0x9E6, 0xBE6, 0xE50, 0x1040, 0x17E0, 0xFF10, 0x1E950}) {
    std::string text;
    for (const char32_t digit : {9, 8, 7, 6, 5, 4, 3, 2, 1, 0}) append_code_point(text, zero + digit);
    check_reads(9'876'543'210, {text, "\u200F" + text + "\u200E", "\u2067" + text + "\u2069"});
  }
  check_reads(1234, {"١٬٢٣٤", "１，２３４", "12\u061C34"});
  check_reads(42, {"٤٢٫٠", "４２．０"});
}

TEST_CASE("anything else is refused with its cause") {
  check_refuses(NumberFault::empty, {"", "   ", "\u200F"});
  check_refuses(NumberFault::not_digits, {"abc", "4a", "4O", "1e3", ".", "-", "½", "4²", "\xFF"});
  check_refuses(NumberFault::calculation, {"6*7", "6x7", "6 × 7", "40+2", "50-8", "84/2"});
  check_refuses(NumberFault::not_whole, {"4.5", "4,5", ".5", "0.500", "4.25", "1,234.5", "١٫٢٣٤"});
  check_refuses(NumberFault::negative, {"-3", "−3", " -3"});
  check_refuses(NumberFault::several_numbers, {"4 2", "12 34", "1,2,3", "1 2345"});
}

TEST_CASE("twelve digits are the most") {
  check_reads(999'999'999'999, {"999999999999", "999,999,999,999"});
  check_refuses(NumberFault::too_long, {"1000000000000", "1,000,000,000,000", std::string(500, '9')});
}
