#include "learning/skills/item.h"

#include <variant>

namespace tallystick {

std::string SkillItem::text() const { return skill + ":" + std::to_string(stage) + ":" + question.compact_text(); }

std::optional<SkillItem> SkillItem::read(std::string_view text) {
  constexpr std::size_t longest_id = 32;
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
  if (end == 0 || end > longest_id || text.size() < end + 3 || text[end] != ':' || text[end + 2] != ':')
    return std::nullopt;
  const int stage = text[end + 1] - '0';
  auto read = read_question(text.substr(end + 3));
  auto* question = std::get_if<Expression>(&read);
  if (question == nullptr || stage < 0 || stage > 9) return std::nullopt;
  return SkillItem{std::string(text.substr(0, end)), stage, std::move(*question)};
}

std::string response_text(const Number& number) { return Expression{.number = number}.compact_text(); }

std::optional<Number> read_response(std::string_view text) {
  const auto read = read_expression(text);
  const auto* response = std::get_if<Expression>(&read);
  return response != nullptr && response->is_number() ? std::optional(response->number) : std::nullopt;
}

std::optional<bool> is_right_response(std::string_view item, std::string_view response) {
  const std::optional<SkillItem> asked = SkillItem::read(item);
  const std::optional<Number> given = asked ? read_response(response) : std::nullopt;
  return asked && given ? std::optional(given->value() == asked->question.answer()) : std::nullopt;
}

}  // namespace tallystick
