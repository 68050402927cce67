#include "app/number_entry.h"

#include <utility>

#include "app/voice.h"
#include "core/typed_number.h"

namespace tallystick {

std::string number_fault_text(const Words& words, NumberFault fault) {
  switch (fault) {
    case NumberFault::empty:
      return words("Type a number first.");
    case NumberFault::calculation:
      return words("Work it out, then type just the number.");
    case NumberFault::not_whole:
      return words("Use a whole number, with no decimal part.");
    case NumberFault::negative:
      return words("Use a number with no minus sign.");
    case NumberFault::several_numbers:
      return words("Type just one number, with no space or mark inside.");
    case NumberFault::not_fraction:
      return words("Type a fraction like 3/4, or a mixed number with a space, like 1 3/4.");
    case NumberFault::too_long:
      return words("That number is too long. Use at most {0} digits.", most_typed_digits);
    case NumberFault::not_digits:
      break;
  }
  return words("Use only the digits 0 to 9, with no letters.");
}

void Feedback::give(std::string words, Mood new_mood, const Moment& now) {
  text = std::move(words);
  mood = new_mood;
  given_at = now.active_milliseconds;
  ++attention_count;
}

std::optional<std::int64_t> NumberEntry::take(Shared& shared) {
  const TypedNumber number = parse_typed_number(typed);
  typed.clear();
  if (!number.fault) return number.value;
  feedback.give(number_fault_text(shared.words, *number.fault), Mood::neutral, shared.now);
  say(shared, feedback.text);
  return std::nullopt;
}

}  // namespace tallystick
