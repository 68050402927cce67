#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/maths/number.h"

namespace tallystick {

// A calculation, or an equation with one gap.
struct Expression {
  enum class Kind : std::uint8_t {
    number,
    gap,
    // These have one part.
    squared,
    cubed,
    percent,
    // These have two. A `bar` is a fraction with the gap above or below it.
    bar,
    of,
    multiply,
    divide,
    add,
    subtract,
    equals,
  };

  Kind kind = Kind::number;
  Number number;
  std::vector<Expression> parts;
  bool has_brackets = false;

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool has(Kind wanted) const;
  // What it comes to, or what goes in its gap. Undefined where nothing does, or more than one number.
  [[nodiscard]] Rational answer() const;
  // `826 = 800 + ▢ + 6`: a *line*, with a point for the decimal mark and `of` in English.
  [[nodiscard]] std::string text() const;
  // `826=800+?+6`: ASCII, for links and records.
  [[nodiscard]] std::string compact_text() const;
};

// Of two parts. Undefined for the other kinds.
Rational work_out(Expression::Kind kind, Rational left, Rational right);

// The calculation that finds the part of `whole` with the gap in it, where `whole` comes to `target`.
struct Undoing {
  Rational left;
  Expression::Kind kind = Expression::Kind::add;
  Rational right;
};
Undoing undoing_of(const Expression& whole, Rational target);

enum class ExpressionFault : std::uint8_t { unreadable, too_long, too_large, zero_divisor, no_single_answer };

inline constexpr std::size_t longest_expression = 100;
inline constexpr int deepest_brackets = 5;

// Reads `3/4 + 7/8`, `2 1/2 x 4`, `35% of 320`, `60 : (30 - 24)`, `3²` or `2/3 = ?/12`. With no `decimal_marks` the
// point is the only mark. With them, numbers are read as in typed_value.h.
std::variant<Expression, ExpressionFault> read_expression(std::string_view text, std::string_view decimal_marks = {});
// The same, where it has one answer that can be typed.
std::variant<Expression, ExpressionFault> read_question(std::string_view text, std::string_view decimal_marks = {});

}  // namespace tallystick
