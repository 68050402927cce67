#include "app/words/maths_words.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/problem.h"
#include "core/translatable.h"
#include "core/typed_number.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Empty where the language would not name such parts to a child.
std::string named_parts(const Words& words, std::int64_t top, std::int64_t bottom) {
  switch (bottom) {
    case 2:
      // TRANSLATORS: This and the next few are fractions, for reading aloud.
      return words.plural("{0} half", "{0} halves", top);
    case 3:
      return words.plural("{0} third", "{0} thirds", top);
    case 4:
      return words.plural("{0} quarter", "{0} quarters", top);
    case 5:
      return words.plural("{0} fifth", "{0} fifths", top);
    case 6:
      return words.plural("{0} sixth", "{0} sixths", top);
    case 7:
      return words.plural("{0} seventh", "{0} sevenths", top);
    case 8:
      return words.plural("{0} eighth", "{0} eighths", top);
    case 9:
      return words.plural("{0} ninth", "{0} ninths", top);
    case 10:
      return words.plural("{0} tenth", "{0} tenths", top);
    case 12:
      return words.plural("{0} twelfth", "{0} twelfths", top);
    case 100:
      return words.plural("{0} hundredth", "{0} hundredths", top);
    case 1000:
      return words.plural("{0} thousandth", "{0} thousandths", top);
    default:
      return {};
  }
}

std::string spoken_number(const Words& words, std::string_view number) {
  // TRANSLATORS: Read aloud for the gap in a question.
  if (number == blank_symbol) return words("what");
  if (number.find_first_not_of("IVXLCDM") == std::string_view::npos) {
    // A voice would give away what the numeral is worth.
    std::string letters;
    for (const char letter : number) letters.append(letters.empty() ? "" : " ") += letter;
    return letters;
  }
  const std::size_t bar = number.find('/');
  if (bar == std::string_view::npos) return shown_line(words, number);
  const TypedNumber top = parse_typed_number(number.substr(0, bar));
  const std::string named =
      top.fault ? "" : named_parts(words, top.value, parse_typed_number(number.substr(bar + 1)).value);
  // TRANSLATORS: Any other fraction, read aloud.
  return !named.empty() ? named
                        : words("{0} over {1}", spoken_number(words, number.substr(0, bar)),
                                spoken_number(words, number.substr(bar + 1)));
}

// TRANSLATORS: The signs of a calculation, read aloud.
constexpr std::array<std::pair<std::string_view, const char*>, 15> sign_names{{{"<", translatable("is less than")},
                                                                               {">", translatable("is greater than")},
                                                                               {"≈", translatable("is about")},
                                                                               {":", translatable("to")},
                                                                               {"+", translatable("plus")},
                                                                               {"−", translatable("minus")},
                                                                               {"×", translatable("times")},
                                                                               {"÷", translatable("divided by")},
                                                                               {"=", translatable("equals")},
                                                                               {"of", translatable("of")},
                                                                               {"%", translatable("per cent")},
                                                                               {"²", translatable("squared")},
                                                                               {"³", translatable("cubed")},
                                                                               {"(", translatable("open bracket")},
                                                                               {")", translatable("close bracket")}}};

}  // namespace

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

std::string decimal_marks(const Words& words) {
  // TRANSLATORS: The language's decimal mark, or both where children learn either. The first is the one that is shown.
  return words(".");
}

std::string shown_line(const Words& words, std::string_view line) {
  std::string shown(line);
  const std::string marks = decimal_marks(words);
  std::ranges::replace(shown, '.', marks.front());
  // From 10,000 up, digits are grouped.
  for (std::size_t end = shown.size(), start = 0; end > 0; end = start - (start > 0 ? 1 : 0)) {
    start = shown.find_last_not_of("0123456789", end - 1) + 1;
    if (end - start < 5 || (start > 0 && shown[start - 1] == marks.front())) continue;
    while (end - start > 3) shown.insert(end -= 3, marks == "." ? "," : "\u00A0");
  }
  const std::string of = words("of");
  for (std::size_t at = shown.find(" of "); at != std::string::npos; at = shown.find(" of ", at + 1))
    shown.replace(at + 1, 2, of);
  return shown;
}

std::string spoken_line(const Words& words, std::string_view line) {
  std::string speech;
  bool follows_number = false;
  for (line = trim(line); !line.empty(); line = trim(line)) {
    const auto* sign = std::find_if(sign_names.data(), sign_names.data() + sign_names.size(),
                                    [&](const auto& one) { return line.starts_with(one.first); });
    const bool is_sign = sign != sign_names.data() + sign_names.size();
    std::size_t length = is_sign ? sign->first.size() : std::min(line.find(' '), line.size());
    for (const std::string_view after : {"%", "²", "³", ")"}) {
      if (!is_sign) length = std::min(length, line.find(after));
    }
    if (!speech.empty()) speech += ' ';
    // TRANSLATORS: Between the whole number and the fraction of a mixed number, read aloud.
    if (!is_sign && follows_number) speech.append(words("and")).append(" ");
    speech += is_sign ? words(sign->second) : spoken_number(words, line.substr(0, length));
    follows_number = !is_sign && is_digit(line[length - 1]);
    line.remove_prefix(length);
  }
  return speech;
}

}  // namespace tallystick
