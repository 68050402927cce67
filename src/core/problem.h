#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace tallystick {

// The values are those of `op` in a link.
enum class Operation : std::uint8_t { add = 1, subtract, multiply, divide };
inline constexpr std::array all_operations{Operation::add, Operation::subtract, Operation::multiply, Operation::divide};

constexpr bool is_additive(Operation operation) {
  return operation == Operation::add || operation == Operation::subtract;
}

constexpr bool is_commutative(Operation operation) {
  return operation == Operation::add || operation == Operation::multiply;
}

inline constexpr int largest_operand = 9'999'999;
// What a number box takes: twelve digits.
inline constexpr std::int64_t largest_answer = 999'999'999'999;

// Which part of `left sign right = result` is asked for.
enum class Form : std::uint8_t { plain, left_missing, right_missing, with_remainder };

// Its methods are only for a legal problem.
struct Problem {
  Operation operation = Operation::add;
  int left = 0;
  int right = 0;
  Form form = Form::plain;

  // What the sign makes of the two numbers, and what a division leaves over.
  [[nodiscard]] std::int64_t result() const;
  [[nodiscard]] int remainder() const { return operation == Operation::divide ? left % right : 0; }
  // What the child is to type.
  [[nodiscard]] std::int64_t answer() const { return calculation().result(); }
  // What has to be worked out to get that. Hints, lessons and written methods are about this.
  [[nodiscard]] Problem calculation() const;
  [[nodiscard]] bool has_blank() const { return form == Form::left_missing || form == Form::right_missing; }
  [[nodiscard]] Problem in_form(Form other) const { return {operation, left, right, other}; }
  [[nodiscard]] bool is_answered_by(std::int64_t response, int left_over) const {
    return response == answer() && left_over == remainder();
  }
  friend auto operator<=>(const Problem&, const Problem&) = default;
};

enum class ProblemFault : std::uint8_t { unreadable, too_large, negative, remainder, zero_divisor, no_single_answer };

// Stands for a missing number.
inline constexpr std::string_view blank_symbol = "▢";

// No operand is negative or too large, and the answer is one whole number that can be typed.
bool is_legal(const Problem& problem);

// Reads `6x7`, and the other ways that people write it: `6 × 7`, `6*7`, `56 ÷ 7 =`, `56:7`. A missing number
// is `6x?=42` or `_ × 7 = 42`. A division that ends in `r` asks for its remainder, and with `remainders` all do.
std::variant<Problem, ProblemFault> parse_problem(std::string_view text, bool remainders = false);

// `6x7`, `6x?=42` or `17/5r`: ASCII, for links and records.
std::string compact_text(const Problem& problem);
// Reads only what compact_text() writes. What people may type can widen in later versions, and this must not.
std::optional<Problem> read_compact_text(std::string_view text);
// Whether text that cannot be read may be a kind of question from a later version. Any other is wrong.
bool is_later_kind(std::string_view text);
// `6 × 7` or `6 × ▢ = 42`: for people.
std::string display_text(const Problem& problem);
// `6 × 7 = 48` or `17 ÷ 5 = 3 r 2`: with a response in its place.
std::string equation_text(const Problem& problem, std::string_view response, int remainder = 0);
// `6 × 7 = 42`: with the right one.
inline std::string fact_text(const Problem& problem) {
  return equation_text(problem, std::to_string(problem.answer()), problem.remainder());
}
std::string_view symbol(Operation operation);

}  // namespace tallystick
