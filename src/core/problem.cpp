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
    if (problem.remainder() != 0 && problem.form != Form::with_remainder) return ProblemFault::remainder;
  } else if (problem.form == Form::with_remainder) {
    return ProblemFault::unreadable;
  }
  if (problem.result() < 0) return ProblemFault::negative;
  if (problem.result() > (problem.has_blank() ? largest_operand : largest_answer)) return ProblemFault::too_large;
  // Any number fits in 0 × ▢ = 0.
  if (problem.has_blank() && fault_of(problem.calculation())) return ProblemFault::no_single_answer;
  return std::nullopt;
}

// The calculation that finds a missing number from the one that is known and the result.
Problem undoing(Operation operation, Form form, int known, int result) {
  if (operation == Operation::add) return {Operation::subtract, result, known};
  if (operation == Operation::multiply) return {Operation::divide, result, known};
  if (form == Form::right_missing) return {operation, known, result};
  return {operation == Operation::subtract ? Operation::add : Operation::multiply, result, known};
}

bool is_blank(std::string_view text) {
  text = trim(text);
  if (text.empty()) return false;
  while (!text.empty()) {
    if (std::u32string_view(U"?？_▢□☐").find(take_code_point(text)) == std::u32string_view::npos) return false;
  }
  return true;
}

using Reading = std::variant<Problem, ProblemFault>;

Reading checked(const Problem& problem) {
  if (const auto fault = fault_of(problem)) return *fault;
  return problem;
}

Reading from_parts(std::string_view left_text, Operation operation, std::string_view right_text,
                   std::string_view result_text, bool remainders) {
  Form form = remainders && operation == Operation::divide ? Form::with_remainder : Form::plain;
  right_text = trim(right_text);
  if (right_text.ends_with('r') || right_text.ends_with('R')) {
    right_text.remove_suffix(1);
    form = Form::with_remainder;
  }
  if (!trim(result_text).empty() && !is_blank(result_text)) {
    if (is_blank(left_text) == is_blank(right_text)) return ProblemFault::unreadable;
    form = is_blank(left_text) ? Form::left_missing : Form::right_missing;
  }
  const bool has_blank = Problem{.form = form}.has_blank();
  const TypedNumber first = parse_typed_number(form == Form::left_missing ? right_text : left_text);
  const TypedNumber second = parse_typed_number(has_blank ? result_text : right_text);
  for (const TypedNumber& number : {first, second}) {
    if (number.fault == NumberFault::too_long || number.value > largest_operand) return ProblemFault::too_large;
    if (number.fault) return ProblemFault::unreadable;
  }
  const auto known = static_cast<int>(first.value);
  if (!has_blank) return checked({operation, known, static_cast<int>(second.value), form});

  const Problem calculation = undoing(operation, form, known, static_cast<int>(second.value));
  if (const auto fault = fault_of(calculation)) {
    return fault == ProblemFault::too_large || fault == ProblemFault::negative ? *fault
                                                                               : ProblemFault::no_single_answer;
  }
  if (calculation.result() > largest_operand) return ProblemFault::too_large;
  const auto missing = static_cast<int>(calculation.result());
  return checked(form == Form::left_missing ? Problem{operation, missing, known, form}
                                            : Problem{operation, known, missing, form});
}

// `gap` goes round each sign, and `blank` in the place of a missing number.
std::string written(const Problem& problem, std::string_view sign, std::string_view gap, std::string_view blank) {
  const auto number = [&](int value, Form missing) {
    return problem.form == missing ? std::string(blank) : std::to_string(value);
  };
  std::string text = number(problem.left, Form::left_missing);
  text.append(gap).append(sign).append(gap).append(number(problem.right, Form::right_missing));
  if (problem.has_blank()) text.append(gap).append("=").append(gap).append(std::to_string(problem.result()));
  return text;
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

Problem Problem::calculation() const {
  return has_blank() ? undoing(operation, form, form == Form::left_missing ? right : left, static_cast<int>(result()))
                     : *this;
}

bool is_legal(const Problem& problem) { return !fault_of(problem); }

std::variant<Problem, ProblemFault> parse_problem(std::string_view text, bool remainders) {
  const std::size_t equals = text.find('=');
  const std::string_view result = equals == std::string_view::npos ? "" : text.substr(equals + 1);
  text = text.substr(0, equals);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = text.substr(0, text.size() - rest.size());
    if (const auto operation = operation_written_as(take_code_point(rest)))
      return from_parts(before, *operation, rest, result, remainders);
  }
  return ProblemFault::unreadable;
}

std::string_view symbol(Operation operation) {
  constexpr std::array<std::string_view, 4> symbols{"+", "−", "×", "÷"};
  return symbols[static_cast<std::size_t>(operation) - 1];
}

std::string compact_text(const Problem& problem) {
  return written(problem, compact_signs.substr(static_cast<std::size_t>(problem.operation) - 1, 1), "", "?") +
         (problem.form == Form::with_remainder ? "r" : "");
}

std::optional<Problem> read_compact_text(std::string_view text) {
  if (is_later_kind(text)) {
    const Reading reading = parse_problem(text);
    const auto* read = std::get_if<Problem>(&reading);
    return read != nullptr && compact_text(*read) == text ? std::optional(*read) : std::nullopt;
  }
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
  return written(problem, symbol(problem.operation), " ", blank_symbol);
}

std::string equation_text(const Problem& problem, std::string_view response, int remainder) {
  if (problem.has_blank()) return written(problem, symbol(problem.operation), " ", response);
  return display_text(problem).append(" = ").append(response) +
         (remainder == 0 ? "" : " r " + std::to_string(remainder));
}

}  // namespace tallystick
