#include "learning/skills/item.h"

#include <algorithm>
#include <variant>

#include "core/utf8.h"

namespace tallystick {

std::string SkillItem::text() const {
  std::string all = skill + ":" + std::to_string(stage) + ":" + question.compact_text();
  if (slack != 0) all.append("~").append(response_text(as_decimal(slack)));
  for (const Number& given : givens) all.append(";").append(response_text(given));
  return all;
}

std::optional<SkillItem> SkillItem::read(std::string_view text) {
  const std::size_t end = text.find_first_not_of(skill_id_letters);
  if (end == 0 || end > longest_skill_id || text.size() < end + 3 || text[end] != ':' || text[end + 2] != ':')
    return std::nullopt;
  const int stage = text[end + 1] - '0';
  const std::size_t rest = std::min(text.find_first_of("~;"), text.size());
  auto read = read_question(text.substr(end + 3, rest - end - 3));
  auto* question = std::get_if<Expression>(&read);
  if (question == nullptr || stage < 0 || stage > 9 || text.size() - rest > longest_expression) return std::nullopt;
  SkillItem item{std::string(text.substr(0, end)), stage, std::move(*question)};
  for (const std::string_view part : split(text.substr(rest), ";")) {
    const bool is_slack = part.starts_with('~');
    const std::optional<Number> number = read_response(part.substr(is_slack ? 1 : 0));
    if (!number || !number->value().is_defined()) return std::nullopt;
    if (is_slack) {
      item.slack = number->value();
    } else {
      item.givens.push_back(*number);
    }
  }
  return item;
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
  return asked && given ? std::optional(asked->accepts(given->value())) : std::nullopt;
}

}  // namespace tallystick
