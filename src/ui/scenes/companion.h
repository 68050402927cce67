#pragma once

#include <string_view>

#include "app/number_entry.h"
#include "app/shop/belongings.h"
#include "ui/page.h"
#include "ui/widgets/text.h"

namespace tallystick {

// That of the child whose turn it is.
Companion current_companion(const Page& page);
// An answer's own motion is over by then, so that nothing moves while the child thinks.
inline constexpr float answer_motion_milliseconds = 400;

// A move that is soon over, and a small picture that stays.
struct Reaction {
  enum class Move : std::uint8_t { hop, wiggle, bounce, swoop, nod };

  // Moment::active_milliseconds.
  double at = 0;
  Art sign = Art::sparkles;
  Move move = Move::hop;

  // They come in turn. A miss gets an idea, and never a sad face.
  static std::optional<Reaction> to(const Feedback& feedback);
};

void draw_companion(Page& page, const Rect& rect, const Companion& companion, std::optional<Reaction> reaction = {});

struct SpeechStyle {
  TextStyle words;
  // Of the companion. The row is at least this tall, and with 0 the bubble stands alone.
  float side = control_size;
  // Tints the bubble.
  const Hue* hue = nullptr;
  // Before the words: strokes for sketch() in a disc, and what the words are about.
  std::string_view mark;
  std::string_view subject;
  std::optional<Reaction> reaction;
  // It is elsewhere on the screen, so the bubble keeps to the middle of the same row.
  bool is_away = false;
};

// The current companion, and its words in a bubble. Gives where it stands.
Rect companion_says(Page& page, Stack& stack, std::string_view content, const SpeechStyle& style = {});

}  // namespace tallystick
