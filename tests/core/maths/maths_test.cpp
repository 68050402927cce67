#include <doctest/doctest.h>

#include <limits>
#include <string>

#include "core/maths/expression.h"
#include "core/maths/typed_value.h"

namespace tallystick {
namespace {

// Its text and its answer, or else the number of its fault.
std::string read_back(std::string_view typed, std::string_view marks = {}) {
  const auto read = read_question(typed, marks);
  const auto* question = std::get_if<Expression>(&read);
  return question != nullptr ? question->text() + " → " + as_fraction(question->answer()).text() : "fault";
}

ExpressionFault fault_of(const std::string& typed) {
  const auto read = read_question(typed);
  REQUIRE_MESSAGE(std::holds_alternative<ExpressionFault>(read), typed);
  return std::get<ExpressionFault>(read);
}

TEST_CASE("exact values agree with cross-multiplying, for all small ones") {
  int wrong = 0;
  for (int code = 0; code < 13 * 6 * 13 * 6; ++code) {
    const int a = (code % 13) - 6;
    const int b = (code / 13 % 6) + 1;
    const int c = (code / 78 % 13) - 6;
    const int d = (code / 1014) + 1;
    const auto is = [](Rational value, std::int64_t top, std::int64_t bottom) {
      return value.is_defined() && value.top() * bottom == top * value.bottom();
    };
    const Rational left(a, b);
    const Rational right(c, d);
    const bool agrees =
        is(left + right, (a * d) + (c * b), std::int64_t{b} * d) &&
        is(left - right, (a * d) - (c * b), std::int64_t{b} * d) &&
        is(left * right, std::int64_t{a} * c, std::int64_t{b} * d) &&
        (c == 0 ? !(left / right).is_defined() : is(left / right, std::int64_t{a} * d, std::int64_t{b} * c)) &&
        (left < right) == (a * d < c * b) && (left == right) == (a * d == c * b);
    wrong += agrees ? 0 : 1;
  }
  CHECK(wrong == 0);
  const Rational largest = std::numeric_limits<std::int64_t>::max();
  for (const Rational past :
       {largest + 1, largest * 2, (largest * -1) - 1, (Rational(1) / largest) / 2, (largest * 2) * 0})
    CHECK(past == Rational::too_large());
}

TEST_CASE("a question is read as teachers write it") {
  CHECK(read_back("3/4+7/8") == "3/4 + 7/8 → 13/8");
  CHECK(read_back("2 1/2 x 4 =") == "2 1/2 × 4 → 10");
  CHECK(read_back("2½ − ¾") == "2 1/2 − 3/4 → 7/4");
  CHECK(read_back("15% × 440") == "15% of 440 → 66");
  CHECK(read_back("12 ÷ 3/4") == "12 ÷ 3/4 → 16");
  CHECK(read_back("60:(30-24)*2") == "60 ÷ (30 − 24) × 2 → 20");
  CHECK(read_back("3^2 + 2³") == "3² + 2³ → 17");
  CHECK(read_back("12 : (1+2)/3") == "12 ÷ ((1 + 2) ÷ 3) → 12");
  CHECK(read_back("826 = 800 + __ + 6") == "826 = 800 + ▢ + 6 → 20");
  CHECK(read_back("2/3 = 8/?") == "2/3 = 8/▢ → 12");
  CHECK(read_back("? OF 20 = 15") == "▢ of 20 = 15 → 3/4");
  CHECK(read_back("-3 + 1.250") == "−3 + 1.250 → −7/4");
  CHECK(read_back("25 % de 1,5", ",") == "25% of 1.5 → 3/8");
  CHECK(read_back("1,500 + 0,5", ".") == "1500 + 0.5 → 3001/2");
}

TEST_CASE("a question that cannot be asked is refused with its cause") {
  for (const char* typed :
       {"", "3 +", "3 4", "1/2/3", "2(3)", "(1+2", "1,500+2", "1.000.000", "3/2^2", "2^4", "1=1=?", "six"})
    CHECK(fault_of(typed) == ExpressionFault::unreadable);
  for (const char* typed : {"3/0", "4 : (2-2)"}) CHECK(fault_of(typed) == ExpressionFault::zero_divisor);
  for (const char* typed :
       {"0 x ? = 0", "0 x ? = 3", "? + ? = 4", "2 = 2", "? + 1", "?² = 49", "0 : ? = 3", "? : 0 = 3", "3 : ? = 0"})
    CHECK(fault_of(typed) == ExpressionFault::no_single_answer);
  for (const char* typed :
       {"1234567890123 + 1", "999999999999 x 999999999999 : 999999999999", "99999³", "1/999999937 + 1/999999929"})
    CHECK(fault_of(typed) == ExpressionFault::too_large);
  CHECK(fault_of(std::string(6, '(') + "1" + std::string(6, ')')) == ExpressionFault::too_long);
  CHECK(fault_of(std::string(1'000'000, '(')) == ExpressionFault::too_long);
}

Judgement judged(std::string_view typed, Rational answer, std::string_view marks = ".", Wanted wanted = Wanted::any) {
  const TypedValue value = read_typed_value(typed, marks);
  REQUIRE_MESSAGE(!value.fault, std::string(typed));
  return judge(value, answer, wanted);
}

TEST_CASE("a typed value is right in any of its forms") {
  for (const char* typed : {"6/8", "3/4", "0.75", ".75", "0.750", "¾", "0,75", " 3 / 4 ", "٣/٤", "75%"})
    CHECK(judged(typed, {3, 4}) == Judgement::right);
  for (const char* typed : {"1 5/8", "13/8", "1+5/8", "1 and 5/8", "1 5\\8", "1(5/8)", "1⅝", "1 et 5/8"})
    CHECK(judged(typed, {13, 8}) == Judgement::right);
  for (const char* typed : {"-3", "−3", "- 3.0"}) CHECK(judged(typed, -3) == Judgement::right);
  for (const char* typed : {"13,050", "13 050", "13050."}) CHECK(judged(typed, 13'050) == Judgement::right);
  CHECK(judged("1,234.5", {2469, 2}) == Judgement::right);
  CHECK(judged("0.33", {1, 3}) == Judgement::wrong);
  CHECK(judged("2/0", 2) == Judgement::wrong);
}

TEST_CASE("what may have been meant rightly is asked again") {
  CHECK(judged("15/8", {13, 8}) == Judgement::missing_space);
  CHECK(judged("1 11/10", {21, 10}) == Judgement::other_form);
  CHECK(judged("6/9", {2, 3}, ".", Wanted::lowest_terms) == Judgement::other_form);
  CHECK(judged("11/4", {11, 4}, ".", Wanted::mixed) == Judgement::other_form);
  CHECK(judged("35%", {7, 20}, ".", Wanted::decimal) == Judgement::other_form);
  for (const char* marks : {".", ".,"}) {
    CHECK(judged("9.125", {73, 8}, marks) == Judgement::right);
    CHECK(judged("9.125", 9125, marks) == Judgement::other_reading);
  }
  CHECK(judged("9,125", {73, 8}, ".") == Judgement::other_reading);
  CHECK(judged("9,125", {73, 8}, ",") == Judgement::right);
  CHECK(judged("9.125", 9125, ",") == Judgement::right);
  for (const char* typed :
       {"", "1/", "1/1/3", "2*1/5", "1-1/3", "1,1/3", "1_1_3", "3/4+1/8", "half", "1.2.3", "--3", "1234567890123"})
    CHECK_MESSAGE(read_typed_value(typed, ".").fault, std::string(typed));
}

}  // namespace
}  // namespace tallystick
