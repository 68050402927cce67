#include "core/problem.h"

#include <charconv>

#include "core/typed_number.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view compact_signs = "+-x/";

std::optional<Operation> operation_written_as(char32_t sign) {
  constexpr std::array<std::u32string_view, 4> signs{U"+＋", U"-−–—", U"xX*×·", U"/÷:"};
  for (std::size_t i = 0; i < signs.size(); ++i) {
    if (signs[i].find(sign) != std::u32string_view::npos) return all_operations[i];
  }
  return std::nullopt;
}

std::optional<ProblemFault> fault_of(const Problem& problem) {
  if (problem.left < 0 || problem.right < 0) return ProblemFault::negative;
  if (problem.left > largest_operand || problem.right > largest_operand) return ProblemFault::too_large;
  if (problem.operation == Operation::divide) {
    if (problem.right == 0) return ProblemFault::zero_divisor;
    if (problem.left % problem.right != 0) return ProblemFault::remainder;
  }
  if (problem.result() < 0) return ProblemFault::negative;
  if (problem.result() > largest_answer) return ProblemFault::too_large;
  return std::nullopt;
}

std::variant<Problem, ProblemFault> from_parts(std::string_view left_text, Operation operation,
                                               std::string_view right_text) {
  const TypedNumber left = parse_typed_number(left_text);
  const TypedNumber right = parse_typed_number(right_text);
  for (const TypedNumber& operand : {left, right}) {
    if (operand.fault == NumberFault::too_long || operand.value > largest_operand) return ProblemFault::too_large;
    if (operand.fault) return ProblemFault::unreadable;
  }
  const Problem problem{operation, static_cast<int>(left.value), static_cast<int>(right.value)};
  if (const auto fault = fault_of(problem)) return *fault;
  return problem;
}

}  // namespace

std::int64_t Problem::result() const {
  const std::int64_t wide_left = left;
  switch (operation) {
    case Operation::add:
      return wide_left + right;
    case Operation::subtract:
      return wide_left - right;
    case Operation::multiply:
      return wide_left * right;
    case Operation::divide:
      return wide_left / right;
  }
  return 0;
}

Problem Problem::calculation() const { return *this; }

bool is_legal(const Problem& problem) { return !fault_of(problem); }

std::variant<Problem, ProblemFault> parse_problem(std::string_view text) {
  text = trim(text);
  if (text.ends_with('=')) text.remove_suffix(1);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = text.substr(0, text.size() - rest.size());
    if (const auto operation = operation_written_as(take_code_point(rest))) return from_parts(before, *operation, rest);
  }
  return ProblemFault::unreadable;
}

std::string_view symbol(Operation operation) {
  constexpr std::array<std::string_view, 4> symbols{"+", "−", "×", "÷"};
  return symbols[static_cast<std::size_t>(operation) - 1];
}

std::string compact_text(const Problem& problem) {
  return std::to_string(problem.left) + compact_signs[static_cast<std::size_t>(problem.operation) - 1] +
         std::to_string(problem.right);
}

std::optional<Problem> read_compact_text(std::string_view text) {
  Problem problem;
  const char* end = text.data() + text.size();
  const auto left = std::from_chars(text.data(), text.data() + text.size(), problem.left);
  if (left.ec != std::errc() || left.ptr == end) return std::nullopt;
  const std::size_t sign = compact_signs.find(*left.ptr);
  const auto right = std::from_chars(left.ptr + 1, end, problem.right);
  if (sign == std::string_view::npos || right.ec != std::errc() || right.ptr != end) return std::nullopt;
  problem.operation = all_operations[sign];
  return is_legal(problem) ? std::optional(problem) : std::nullopt;
}

bool is_later_kind(std::string_view text) { return text.find_first_not_of("0123456789+-x/") != std::string_view::npos; }

std::string display_text(const Problem& problem) {
  return std::to_string(problem.left).append(" ").append(symbol(problem.operation)).append(" ") +
         std::to_string(problem.right);
}

std::string equation_text(const Problem& problem, std::string_view response) {
  return display_text(problem).append(" = ").append(response);
}

}  // namespace tallystick
