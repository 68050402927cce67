// What the record keeps of a skill's question. Any program can judge it, though only the whole one can ask it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/maths/expression.h"

namespace tallystick {

// A teacher's own question that fits no skill.
inline constexpr std::string_view no_skill = "other";

struct SkillItem {
  // An id, which may be a later release's.
  std::string skill;
  // From 1, or 0 for a teacher's own.
  int stage = 0;
  Expression question;

  // `frac-addsub:2:3/4+7/8`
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
