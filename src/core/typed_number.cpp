#include "core/typed_number.h"

#include <algorithm>
#include <string>

#include "core/utf8.h"

namespace tallystick {
namespace {

// The zero of each run of ten decimal digits (general category Nd) in Unicode 17.
constexpr std::u32string_view zeros =
    U"0\u0660\u06F0\u07C0\u0966\u09E6\u0A66\u0AE6\u0B66\u0BE6\u0C66\u0CE6\u0D66\u0DE6\u0E50\u0ED0\u0F20\u1040\u1090"
    U"\u17E0\u1810\u1946\u19D0\u1A80\u1A90\u1B50\u1BB0\u1C40\u1C50\uA620\uA8D0\uA900\uA9D0\uA9F0\uAA50\uABF0\uFF10"
    U"\U000104A0\U00010D30\U00010D40\U00011066\U000110F0\U00011136\U000111D0\U000112F0\U00011450\U000114D0\U00011650"
    U"\U000116C0\U000116D0\U000116DA\U00011730\U000118E0\U00011950\U00011BF0\U00011C50\U00011D50\U00011DA0\U00011DE0"
    U"\U00011F50\U00016130\U00016A60\U00016AC0\U00016B50\U00016D70\U0001CCF0\U0001D7CE\U0001D7D8\U0001D7E2\U0001D7EC"
    U"\U0001D7F6\U0001E140\U0001E2F0\U0001E4F0\U0001E5F1\U0001E950\U0001FBF0";

// The ASCII stand-in for a character: a digit, a mark, `-`, `*` for any other operator, or `?`.
char plain_form(char32_t character) {
  if (const std::optional<int> digit = digit_value(character)) return static_cast<char>('0' + *digit);
  const auto among = [character](std::u32string_view set) { return set.find(character) != std::u32string_view::npos; };
  if (is_space(character)) return ' ';
  if (among(U".．。")) return '.';
  if (among(U",，、\u060C")) return ',';
  if (among(U"'’‘´ʼ＇\u066C")) return '\'';
  if (character == U'\u066B') return ';';  // The Arabic decimal mark, which never groups.
  if (among(U"-−–—－")) return '-';
  if (among(U"+*/×÷=:·＋＊／")) return '*';
  return '?';
}

std::string plain_text(std::string_view text) {
  std::string plain;
  for (text = trim(text); !text.empty();) {
    const char32_t character = take_code_point(text);
    if (is_invisible(character)) continue;
    const bool after_digit = !plain.empty() && plain.front() != '?';
    const bool times_sign = (character == 'x' || character == 'X') && after_digit && !text.empty();
    plain += times_sign ? '*' : plain_form(character);
  }
  return plain;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// Removes the groups that follow a number's first digits, and gives their digits. Groups are of three, or in the
// Indian style of two with a last one of three.
std::string take_groups(std::string_view& text, std::size_t leading_digits) {
  if (text.empty() || text.front() == ';') return {};
  const char mark = text.front();
  std::string digits;
  std::string_view rest = text;
  std::size_t pairs = 0;
  while (rest.starts_with(mark)) {
    rest.remove_prefix(1);
    const std::string_view group = take_digits(rest);
    const bool pair = group.size() == 2 && leading_digits <= 2 && digits.size() == 2 * pairs;
    if (!pair && group.size() != 3) break;
    digits += group;
    if (pair) {
      ++pairs;
      continue;
    }
    text = rest;
    if (pairs > 0) return digits;
  }
  return pairs > 0 ? std::string() : digits;
}

std::optional<NumberFault> fault_in_ending(std::string_view ending) {
  if (ending.empty()) return std::nullopt;
  const bool decimal_mark = ending.find_first_of(".,;") == 0;
  ending.remove_prefix(1);
  const std::string_view fraction = take_digits(ending);
  if (!decimal_mark || !ending.empty()) return NumberFault::several_numbers;
  if (fraction.find_first_not_of('0') != std::string_view::npos) return NumberFault::not_whole;
  return std::nullopt;
}

TypedNumber refuse(NumberFault fault) { return {.fault = fault}; }

}  // namespace

std::optional<int> digit_value(char32_t character) {
  if (character < 0x80 && (character < '0' || character > '9')) return std::nullopt;
  for (const char32_t zero : zeros) {
    if (character >= zero && character < zero + 10) return static_cast<int>(character - zero);
  }
  return std::nullopt;
}

TypedNumber parse_typed_number(std::string_view text) {
  const std::string plain = plain_text(text);
  if (plain.empty()) return refuse(NumberFault::empty);
  if (plain.find('?') != std::string::npos || plain.find_first_of("0123456789") == std::string::npos) {
    return refuse(NumberFault::not_digits);
  }
  if (plain.find('*') != std::string::npos || plain.find('-', 1) != std::string::npos) {
    return refuse(NumberFault::calculation);
  }
  if (plain.starts_with('-')) return refuse(NumberFault::negative);

  std::string_view rest = plain;
  std::string digits(take_digits(rest));
  if (digits.empty()) return refuse(fault_in_ending(rest).value_or(NumberFault::not_digits));
  // `0.500` is a half, not five hundred.
  const std::size_t significant = digits.size() - std::min(digits.find_first_not_of('0'), digits.size());
  if (significant > 0) digits += take_groups(rest, significant);
  if (digits.size() > most_typed_digits) return refuse(NumberFault::too_long);
  if (const auto fault = fault_in_ending(rest)) return refuse(*fault);

  TypedNumber number;
  for (const char digit : digits) number.value = (number.value * 10) + (digit - '0');
  return number;
}

QuotientText split_at_remainder(std::string_view text) {
  const std::size_t mark = text.find_first_of("rR");
  if (mark == std::string_view::npos || parse_typed_number(text.substr(0, mark)).fault) return {text, {}};
  const std::size_t rest = text.find_first_not_of("rRemaindsto. ", mark);
  return {text.substr(0, mark), rest == std::string_view::npos ? std::string_view() : text.substr(rest)};
}

std::optional<int> number_in_range(std::string_view text, int lowest, int highest) {
  const TypedNumber number = parse_typed_number(text);
  if (number.fault || number.value < lowest || number.value > highest) return std::nullopt;
  return static_cast<int>(number.value);
}

}  // namespace tallystick
