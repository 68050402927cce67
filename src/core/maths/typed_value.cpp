#include "core/maths/typed_value.h"

#include <array>
#include <numeric>
#include <utility>

#include "core/link.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view ascii_digits = "0123456789";

std::string_view stand_in_for(char32_t character) {
  constexpr std::array<std::pair<std::u32string_view, std::string_view>, 14> stand_ins{{{U"−–—－", "-"},
                                                                                        {U"＋", "+"},
                                                                                        {U"×·＊", "*"},
                                                                                        {U"÷", ":"},
                                                                                        {U"\\⁄∕／", "/"},
                                                                                        {U"．。\u066B", "."},
                                                                                        {U"，、\u060C", ","},
                                                                                        {U"’\u066C", "'"},
                                                                                        {U"▢□☐？_", "?"},
                                                                                        {U"²", "^2"},
                                                                                        {U"³", "^3"},
                                                                                        {U"％", "%"},
                                                                                        {U"[", "("},
                                                                                        {U"]", ")"}}};
  for (const auto& [characters, plain] : stand_ins) {
    if (characters.find(character) != std::u32string_view::npos) return plain;
  }
  constexpr std::string_view fractions = " 1/4 1/2 3/4 1/3 2/3 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8 5/8 7/8";
  const std::size_t place = std::u32string_view(U"¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞").find(character);
  return place == std::u32string_view::npos ? "" : fractions.substr(4 * place, 4);
}

// No mark in it is a decimal mark.
TypedValue read_whole(std::string_view digits) {
  const TypedNumber read = parse_typed_number(digits);
  return {.number = whole_number(read.value), .fault = read.fault};
}

TypedValue read_decimal(std::string_view plain, std::size_t mark) {
  const std::string_view after = plain.substr(mark + 1);
  TypedValue value = read_whole(mark == 0 && !after.empty() ? "0" : plain.substr(0, mark));
  if (after.find_first_not_of(ascii_digits) != std::string_view::npos) value.fault = NumberFault::several_numbers;
  const std::size_t before = value.number.top == 0 ? 0 : std::to_string(value.number.top).size();
  if (!value.fault && before + after.size() > most_typed_digits) value.fault = NumberFault::too_long;
  if (value.fault) return value;
  for (const char digit : after) value.number.top = (10 * value.number.top) + (digit - '0');
  value.number = decimal(value.number.top, static_cast<int>(after.size()));
  return value;
}

TypedValue read_fraction(std::string plain) {
  for (const std::string_view joint : {"and", "et", "y", "+", "(", ")"}) {
    if (const std::size_t at = plain.find(joint); at != std::string::npos) plain.replace(at, joint.size(), " ");
  }
  const std::size_t bar = plain.find('/');
  const std::string_view above = trim(std::string_view(plain).substr(0, bar));
  const std::size_t space = above.rfind(' ');
  const bool is_mixed = space != std::string_view::npos;
  const TypedValue whole = read_whole(is_mixed ? above.substr(0, space) : "0");
  const TypedValue top = read_whole(above.substr(is_mixed ? space + 1 : 0));
  const TypedValue bottom = read_whole(std::string_view(plain).substr(bar + 1));
  for (const TypedValue* part : {&whole, &top, &bottom}) {
    if (part->fault)
      return {.fault = part->fault == NumberFault::too_long ? NumberFault::too_long : NumberFault::not_fraction};
  }
  const auto notation = whole.number.top > 0 ? Number::Notation::mixed : Number::Notation::fraction;
  TypedValue value{{notation, whole.number.top, top.number.top, bottom.number.top}};
  // The space may group the digits of 1 250/3.
  if (const TypedValue grouped = read_whole(above); is_mixed && !grouped.fault)
    value.other_reading = fraction(grouped.number.top, bottom.number.top);
  return value;
}

bool has_form(const Number& number, Wanted wanted) {
  if (number.is_mixed() && number.top >= number.bottom) return false;
  switch (wanted) {
    case Wanted::any:
      return true;
    case Wanted::whole:
    case Wanted::decimal:
      return !number.has_bar();
    case Wanted::fraction:
      return number.has_bar();
    case Wanted::lowest_terms:
      return !number.is_decimal() && std::gcd(number.top, number.bottom) == 1;
    case Wanted::mixed:
      return number.is_mixed() || number.is_whole();
    case Wanted::improper:
      return number.is_fraction();
  }
  return true;
}

// Whether 15/8 would be right as 1 5/8.
bool lacks_a_space(const Number& number, Rational answer) {
  for (std::int64_t unit = 10; number.is_fraction() && unit <= number.top; unit *= 10) {
    const Number spaced{Number::Notation::mixed, number.top / unit, number.top % unit, number.bottom,
                        number.is_negative};
    if (spaced.top * 10 >= unit && spaced.top < spaced.bottom && spaced.value() == answer) return true;
  }
  return false;
}

}  // namespace

std::string plain_maths(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_code_point(text);
    if (const std::optional<int> digit = digit_value(character)) {
      plain += ascii_digits[static_cast<std::size_t>(*digit)];
    } else if (const std::string_view stand_in = stand_in_for(character); !stand_in.empty()) {
      plain += stand_in;
    } else if (!is_invisible(character)) {
      plain += is_space(character) ? ' ' : (character < 0x80 ? static_cast<char>(character) : '#');
    }
  }
  return lower_case(plain);
}

TypedValue read_plain_number(std::string_view plain, std::string_view decimal_marks) {
  const std::size_t mark = plain.find_last_of(".,");
  if (mark == std::string_view::npos || plain.find(plain[mark]) != mark) return read_whole(plain);
  TypedValue value = read_decimal(plain, mark);
  TypedValue grouped = read_whole(plain);
  const bool could_group = !grouped.fault && plain.size() - mark == 4 && mark >= 1 && mark <= 3 && plain.front() != '0';
  if (value.fault || !could_group) return value;
  if (decimal_marks.find(plain[mark]) == std::string_view::npos) std::swap(value, grouped);
  value.other_reading = grouped.number;
  return value;
}

TypedValue read_typed_value(std::string_view text, std::string_view decimal_marks) {
  constexpr std::size_t longest = 200;
  if (text.size() > longest) return {.fault = NumberFault::too_long};
  const std::string whole_text = plain_maths(text);
  std::string_view plain = trim(whole_text);
  const bool is_negative = plain.starts_with('-');
  const bool is_percent = plain.ends_with('%');
  plain.remove_prefix(is_negative ? 1 : 0);
  plain = trim(plain.substr(0, plain.size() - (is_percent ? 1 : 0)));
  TypedValue value = plain.find('/') == std::string_view::npos ? read_plain_number(plain, decimal_marks)
                                                               : read_fraction(std::string(plain));
  if (value.fault == NumberFault::negative || value.fault == NumberFault::not_whole)
    value.fault = NumberFault::several_numbers;
  value.is_percent = is_percent;
  value.number.is_negative = is_negative;
  if (value.other_reading) value.other_reading->is_negative = is_negative;
  if (is_percent && !value.fault) {
    value.other_reading = std::exchange(value.number, as_decimal(value.number.value() / 100));
    if (value.number.bottom > power_of_ten(most_typed_digits - 1).top()) value.fault = NumberFault::too_long;
  }
  return value;
}

Judgement judge(const TypedValue& typed, Rational answer, Wanted wanted) {
  if (typed.number.value() == answer) {
    const bool suits = has_form(typed.number, wanted) && (!typed.is_percent || wanted == Wanted::any);
    return suits ? Judgement::right : Judgement::other_form;
  }
  if (typed.other_reading && typed.other_reading->value() == answer) return Judgement::other_reading;
  return lacks_a_space(typed.number, answer) ? Judgement::missing_space : Judgement::wrong;
}

}  // namespace tallystick
