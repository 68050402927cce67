#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/maths/expression.h"
#include "core/maths/typed_value.h"
#include "core/problem.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

using Kind = Expression::Kind;

// It keeps the first fault, and reads no further after one.
class ExpressionReader {
 public:
  ExpressionReader(std::string_view plain, std::string_view marks) : rest_(plain), marks_(marks) {}

  std::variant<Expression, ExpressionFault> read() {
    Expression whole = side();
    if (take("=") && !trim(rest_).empty()) whole = joined(Kind::equals, std::move(whole), side());
    if (!trim(rest_).empty()) fail();
    if (fault_) return *fault_;
    return whole;
  }

 private:
  void fail(ExpressionFault fault = ExpressionFault::unreadable) {
    if (!fault_) fault_ = fault;
    rest_ = {};
  }

  bool take(std::string_view word) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  static Expression joined(Kind kind, Expression left, std::optional<Expression> right = {}) {
    Expression whole{kind};
    whole.parts.push_back(std::move(left));
    if (right) whole.parts.push_back(std::move(*right));
    return whole;
  }

  static bool is_plain_whole(const Expression& part) {
    return part.is_number() && part.number.is_whole() && !part.has_brackets;
  }

  Expression side() {
    Expression whole = sum();
    whole.has_brackets = false;
    return whole;
  }

  Expression sum() {
    Expression whole = product();
    for (bool adds = false; (adds = take("+")) || take("-");)
      whole = joined(adds ? Kind::add : Kind::subtract, std::move(whole), product());
    return whole;
  }

  Expression product() {
    Expression whole = power();
    while (true) {
      Kind kind = whole.kind == Kind::percent ? Kind::of : Kind::multiply;
      if (take(":")) {
        kind = Kind::divide;
      } else if (take("of") || take("de")) {
        kind = Kind::of;
      } else if (!take("*") && !take("x")) {
        return whole;
      }
      whole = joined(kind, std::move(whole), power());
    }
  }

  Expression power() {
    Expression base = over();
    if (take("%")) return joined(Kind::percent, std::move(base));
    const bool is_squared = take("^2");
    if (!is_squared && !take("^3")) return base;
    // Nobody can tell whether 3/2² squares the 3.
    const bool is_unclear = base.kind == Kind::bar || base.number.has_bar() || base.number.is_negative;
    if (is_unclear && !base.has_brackets) fail();
    return joined(is_squared ? Kind::squared : Kind::cubed, std::move(base));
  }

  // Anything, or one thing over another.
  Expression over() {
    Expression top = atom();
    std::optional<Number> whole;
    const std::string_view next = trim(rest_);
    if (is_plain_whole(top) && !next.empty() && (is_digit(next.front()) || next.front() == '?')) {
      whole = top.number;
      top = atom();
    }
    if (!take("/")) {
      if (whole) fail();
      return top;
    }
    Expression bottom = atom();
    // A teacher's `1 200/4` may be 1200/4.
    if (whole && !marks_.empty() && bottom.is_number() && top.number.top >= bottom.number.top) fail();
    if (is_plain_whole(top) && is_plain_whole(bottom) && !bottom.number.is_negative) {
      top.number = {whole ? Number::Notation::mixed : Number::Notation::fraction, whole.value_or(Number()).top,
                    top.number.top, bottom.number.top, whole.value_or(top.number).is_negative};
      return top;
    }
    const auto is_simple = [](const Expression& part) {
      return is_plain_whole(part) || (part.kind == Kind::gap && !part.has_brackets);
    };
    const bool is_bar = is_simple(top) && is_simple(bottom) && !top.number.is_negative && !bottom.number.is_negative;
    Expression quotient = joined(is_bar ? Kind::bar : Kind::divide, std::move(top), std::move(bottom));
    if (whole && (!is_bar || whole->is_negative)) fail();
    // As in `11/4 = 2 ?/4`.
    if (whole) quotient = joined(Kind::add, {.number = *whole}, std::move(quotient));
    quotient.has_brackets = quotient.kind != Kind::bar;
    return quotient;
  }

  Expression atom() {
    if (take("(")) {
      if (++depth_ > deepest_brackets) fail(ExpressionFault::too_long);
      Expression inside = fault_ ? Expression() : sum();
      if (!take(")")) fail();
      --depth_;
      inside.has_brackets = true;
      return inside;
    }
    if (take("?")) {
      rest_.remove_prefix(std::min(rest_.find_first_not_of('?'), rest_.size()));
      return {Kind::gap};
    }
    const bool is_negative = take("-");
    std::string digits;
    do {
      rest_ = trim(rest_);
      const std::string_view run =
          rest_.substr(0, rest_.find_first_not_of(marks_.empty() ? "0123456789." : "0123456789.,"));
      rest_.remove_prefix(run.size());
      digits.append(run);
    } while (!marks_.empty() && is_at_group());
    TypedValue typed = read_plain_number(digits, marks_.empty() ? "." : marks_);
    // In a link, digits are not grouped.
    if (marks_.empty() && std::ranges::count(digits, '.') > 1) fail();
    if (typed.fault)
      fail(typed.fault == NumberFault::too_long ? ExpressionFault::too_large : ExpressionFault::unreadable);
    typed.number.is_negative = is_negative;
    return {.number = typed.number};
  }

  // As in `1 250`. Three digits that are the top of a fraction are no group.
  [[nodiscard]] bool is_at_group() const {
    constexpr std::size_t length = 4;
    return rest_.starts_with(' ') && std::min(rest_.find_first_not_of("0123456789", 1), rest_.size()) == length &&
           !trim(rest_.substr(length)).starts_with('/');
  }

  std::string_view rest_;
  std::string_view marks_;
  int depth_ = 0;
  std::optional<ExpressionFault> fault_;
};

int count_gaps(const Expression& expression) {
  int gaps = expression.kind == Kind::gap ? 1 : 0;
  for (const Expression& part : expression.parts) gaps += count_gaps(part);
  return gaps;
}

}  // namespace

std::variant<Expression, ExpressionFault> read_expression(std::string_view text, std::string_view decimal_marks) {
  // Its own spaces and signs make an expression's text longer than what was typed, so they are not counted.
  if (text.size() > 8 * longest_expression) return ExpressionFault::too_long;
  const std::string plain = plain_maths(text);
  auto read = ExpressionReader(plain, decimal_marks).read();
  const auto* expression = std::get_if<Expression>(&read);
  if (expression != nullptr && expression->compact_text().size() > longest_expression) return ExpressionFault::too_long;
  return read;
}

std::variant<Expression, ExpressionFault> read_question(std::string_view text, std::string_view decimal_marks) {
  auto read = read_expression(text, decimal_marks);
  const auto* question = std::get_if<Expression>(&read);
  if (question == nullptr) return read;
  const bool is_equation = question->kind == Kind::equals;
  if (count_gaps(*question) != (is_equation ? 1 : 0)) return ExpressionFault::no_single_answer;
  const Rational answer = question->answer();
  if (answer == Rational::too_large() || std::max(std::abs(answer.top()), answer.bottom()) > largest_answer)
    return ExpressionFault::too_large;
  if (!answer.is_defined()) return is_equation ? ExpressionFault::no_single_answer : ExpressionFault::zero_divisor;
  return read;
}

}  // namespace tallystick
