#include "core/maths/expression.h"

#include <algorithm>
#include <array>

#include "core/problem.h"

namespace tallystick {
namespace {

using Kind = Expression::Kind;

// In the order of Kind: for people, and in ASCII.
constexpr std::array<std::array<std::string_view, 2>, 12> signs{{{"", ""},
                                                                 {blank_symbol, "?"},
                                                                 {"²", "^2"},
                                                                 {"³", "^3"},
                                                                 {"%", "%"},
                                                                 {"/", "/"},
                                                                 {" of ", "of"},
                                                                 {" × ", "x"},
                                                                 {" ÷ ", ":"},
                                                                 {" + ", "+"},
                                                                 {" − ", "-"},
                                                                 {" = ", "="}}};

std::string written(const Expression& expression, bool is_compact) {
  std::string text = expression.parts.empty() ? "" : written(expression.parts[0], is_compact);
  if (expression.is_number()) {
    Number number = expression.number;
    if (is_compact && number.is_negative) text = "-";
    number.is_negative = number.is_negative && !is_compact;
    text += number.text();
  }
  text += signs[static_cast<std::size_t>(expression.kind)][is_compact ? 1 : 0];
  if (expression.parts.size() > 1) text += written(expression.parts[1], is_compact);
  return expression.has_brackets ? "(" + text + ")" : text;
}

// What goes in the gap, for `side` to come to `target`.
Rational solve(const Expression& side, Rational target) {
  if (side.kind == Kind::gap || !target.is_defined()) return target;
  if (side.kind == Kind::squared || side.kind == Kind::cubed) return {0, 0};
  const bool is_left = side.parts[0].has(Kind::gap);
  const auto [left, kind, right] = undoing_of(side, target);
  const Rational found = work_out(kind, left, right);
  // No number makes ▢ ÷ 0 = 3, or 0 ÷ ▢ = 3.
  if ((side.kind == Kind::divide || side.kind == Kind::bar) && (is_left ? right : found) == 0) return {0, 0};
  return solve(side.parts[is_left ? 0 : 1], found);
}

}  // namespace

bool Expression::has(Kind wanted) const {
  return kind == wanted || std::ranges::any_of(parts, [&](const Expression& part) { return part.has(wanted); });
}

Rational work_out(Kind kind, Rational left, Rational right) {
  if (kind == Kind::add) return left + right;
  if (kind == Kind::subtract) return left - right;
  if (kind == Kind::multiply || kind == Kind::of) return left * right;
  return kind == Kind::divide || kind == Kind::bar ? left / right : Rational(0, 0);
}

Undoing undoing_of(const Expression& whole, Rational target) {
  if (whole.kind == Kind::percent) return {target, Kind::multiply, 100};
  const bool is_left = whole.parts[0].has(Kind::gap);
  const Rational known = whole.parts[is_left ? 1 : 0].answer();
  if (whole.kind == Kind::add) return {target, Kind::subtract, known};
  if (whole.kind == Kind::multiply || whole.kind == Kind::of) return {target, Kind::divide, known};
  if (whole.kind == Kind::subtract)
    return is_left ? Undoing{target, Kind::add, known} : Undoing{known, Kind::subtract, target};
  return is_left ? Undoing{target, Kind::multiply, known} : Undoing{known, Kind::divide, target};
}

Rational Expression::answer() const {
  if (parts.empty()) return is_number() ? number.value() : Rational(0, 0);
  if (kind == Kind::equals) {
    const std::size_t open = parts[0].has(Kind::gap) ? 0 : 1;
    return parts[open].has(Kind::gap) ? solve(parts[open], parts[1 - open].answer()) : Rational(0, 0);
  }
  const Rational first = parts[0].answer();
  if (kind == Kind::percent) return first / 100;
  if (parts.size() == 1) return first * first * (kind == Kind::cubed ? first : 1);
  return work_out(kind, first, parts[1].answer());
}

std::string Expression::text() const { return written(*this, false); }

std::string Expression::compact_text() const { return written(*this, true); }

}  // namespace tallystick
