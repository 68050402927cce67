// ICU has such rules for every language, but is many times the size of the whole site.
#include "screens/parts/skills/number_words.h"

#include <algorithm>
#include <string_view>

#include "core/take_until.h"
#include "core/typed_number.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

std::string spelled(std::string_view rules, std::int64_t number, int depth) {
  std::string_view rule;
  std::int64_t unit = 1;
  for (std::string_view one : split(rules, ";")) {
    std::string_view key = take_until(one, '=');
    const std::int64_t least = parse_typed_number(take_until(key, '/')).value;
    if (least > number) break;
    rule = one;
    for (unit = 1; 10 * unit <= least;) unit *= 10;
    if (!key.empty()) unit = std::max<std::int64_t>(parse_typed_number(key).value, 1);
  }
  const std::int64_t rest = number % unit;
  std::string pattern(take_until(rule, '['));
  std::string_view endings = take_until(rule, ']');
  const std::string_view usual = take_until(endings, '|');
  const std::string_view round = take_until(endings, '|');
  pattern += rest == 0 ? round : (rest < 100 && !endings.empty() ? endings : usual);
  std::string text;
  for (const char byte : pattern) {
    const bool is_number = (byte == '<' || byte == '>') && depth > 0;
    text += is_number ? spelled(rules, byte == '<' ? number / unit : rest, depth - 1) : std::string(1, byte);
  }
  return text;
}

}  // namespace

std::string spelled_number(const Words& words, std::int64_t number) {
  constexpr int deepest = 8;
  // TRANSLATORS: Rules for spelling numbers. docs/translating.md explains them.
  return spelled(words("0=zero;1=one;2=two;3=three;4=four;5=five;6=six;7=seven;8=eight;9=nine;10=ten;11=eleven;"
                       "12=twelve;13=thirteen;14=fourteen;15=fifteen;16=sixteen;17=seventeen;18=eighteen;19=nineteen;"
                       "20=twenty[->];30=thirty[->];40=forty[->];50=fifty[->];60=sixty[->];70=seventy[->];"
                       "80=eighty[->];90=ninety[->];100=< hundred[ and >];1000=< thousand[ >|| and >];"
                       "1000000=< million[ >|| and >]"),
                 number, deepest);
}

}  // namespace tallystick
