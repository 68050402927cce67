#include "app/words/words.h"

#include <utility>

#include "app/words/plural_rule.h"

namespace tallystick {
namespace {

// The layout of a little-endian .mo file: a header of 32-bit numbers, then two tables of (length, offset) pairs.
constexpr std::size_t catalogue_magic = 0x950412DE;
constexpr std::size_t count_position = 8;
constexpr std::size_t originals_position = 12;
constexpr std::size_t translations_position = 16;

std::size_t number_at(std::string_view catalogue, std::size_t position) {
  if (position > catalogue.size() || catalogue.size() - position < 4) return 0;
  std::size_t number = 0;
  for (std::size_t byte = 4; byte-- > 0;)
    number = (number << 8U) | static_cast<unsigned char>(catalogue[position + byte]);
  return number;
}

std::string_view entry_at(std::string_view catalogue, std::size_t table_position, std::size_t index) {
  const std::size_t pair = number_at(catalogue, table_position) + (index * 8);
  const std::size_t offset = number_at(catalogue, pair + 4);
  return offset > catalogue.size() ? std::string_view() : catalogue.substr(offset, number_at(catalogue, pair));
}

// Plural forms follow each other with a zero byte between.
std::string_view form_at(std::string_view forms, std::int64_t index) {
  for (; index > 0 && forms.find('\0') != std::string_view::npos; --index) forms.remove_prefix(forms.find('\0') + 1);
  return forms.substr(0, forms.find('\0'));
}

std::string with_values(std::string_view pattern, std::initializer_list<Words::Value> values) {
  std::string text;
  while (!pattern.empty()) {
    const bool braces = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
    const std::size_t index = braces ? static_cast<std::size_t>(pattern[1] - '0') : values.size();
    if (index < values.size()) {
      values.begin()[index].append_to(text);
      pattern.remove_prefix(3);
      // The stop of `Sam L.` ends the sentence too.
      if (text.ends_with('.') && pattern.starts_with('.')) pattern.remove_prefix(1);
    } else {
      text += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace

void Words::Value::append_to(std::string& text) const {
  if (number_) {
    text += std::to_string(*number_);
  } else {
    text += text_;
  }
}

Words::Words(std::string language, std::string catalogue) {
  if (number_at(catalogue, 0) != catalogue_magic) return;
  language_ = std::move(language);
  catalogue_ = std::move(catalogue);
}

std::string_view Words::translation(std::string_view english) const {
  std::size_t low = 0;
  std::size_t high = number_at(catalogue_, count_position);
  while (low < high) {
    const std::size_t middle = low + ((high - low) / 2);
    const int order = form_at(entry_at(catalogue_, originals_position, middle), 0).compare(english);
    if (order == 0) return entry_at(catalogue_, translations_position, middle);
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return {};
}

std::string Words::fill(const char* english, std::initializer_list<Value> values) const {
  // The empty key is the catalogue's header.
  const std::string_view translated = *english == '\0' ? "" : form_at(translation(english), 0);
  return with_values(translated.empty() ? english : translated, values);
}

std::string Words::fill_plural(const char* one, const char* many, std::int64_t count,
                               std::initializer_list<Value> values) const {
  const std::string_view forms = translation(one);
  if (forms.empty()) return with_values(count == 1 ? one : many, values);
  constexpr std::string_view label = "plural=";
  const std::string_view header = translation("");
  const std::size_t start = header.find(label);
  const std::string_view rule = start == std::string_view::npos ? "n != 1" : header.substr(start + label.size());
  return with_values(form_at(forms, plural_form(rule, count)), values);
}

}  // namespace tallystick
