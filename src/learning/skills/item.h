// What the record keeps of a skill's question. Any program can judge it, though only the whole one can ask it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/maths/expression.h"

namespace tallystick {

// A teacher's own question that fits no skill.
inline constexpr std::string_view no_skill = "other";
inline constexpr std::string_view skill_id_letters = "abcdefghijklmnopqrstuvwxyz-";
inline constexpr std::size_t longest_skill_id = 32;

inline bool is_within(Rational one, Rational other, Rational slack) {
  const Rational over = one - other - slack;
  const Rational under = other - one - slack;
  return over.is_defined() && under.is_defined() && over.top() <= 0 && under.top() <= 0;
}

struct SkillItem {
  // An id, which may be a later release's.
  std::string skill;
  // From 1, or 0 for a teacher's own.
  int stage = 0;
  // Where there are `givens`, this is the answer, and they are what the skill makes the question from.
  Expression question;
  std::vector<Number> givens;
  // How far a right response may be from the answer.
  Rational slack;

  [[nodiscard]] bool accepts(Rational response) const { return is_within(response, question.answer(), slack); }
  // `frac-addsub:2:3/4+7/8`, `round:2:3500;3462;100` or `line:3:37~5;37;0;100`
  [[nodiscard]] std::string text() const;
  static std::optional<SkillItem> read(std::string_view text);
};

// A response is kept as an expression that is one number.
std::string response_text(const Number& number);
std::optional<Number> read_response(std::string_view text);

// Nothing where either cannot be read. A right value in a form that was not wanted is no response, so the value
// decides.
std::optional<bool> is_right_response(std::string_view item, std::string_view response);

}  // namespace tallystick
