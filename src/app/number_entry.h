#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/shared.h"
#include "core/typed_number.h"

namespace tallystick {

// What a box, and the button that goes with it, can do.
namespace entry {

struct Edit {
  std::string text;
};
struct Submit {};

}  // namespace entry

enum class Mood : std::uint8_t { neutral, good, bad };

// A line that answers what the user just did.
struct Feedback {
  std::string text;
  Mood mood = Mood::neutral;
  // Counts the times that it was given, so that the same words are read out again, and the box takes the focus.
  int attention_count = 1;
  // Moment::active_milliseconds, for motion.
  double given_at = 0;

  void give(std::string words, Mood new_mood, const Moment& now);
  // A second Enter on the emptied box must leave a verdict standing.
  [[nodiscard]] bool is_verdict() const { return mood != Mood::neutral && !text.empty(); }
};

// Why what was typed is no number.
std::string number_fault_text(const Words& words, NumberFault fault);

// A number box and its feedback.
struct NumberEntry {
  std::string typed;
  Feedback feedback;

  // Empties the box. Where it held no number, the feedback names the cause.
  std::optional<std::int64_t> take(Shared& shared);
};

}  // namespace tallystick
