#pragma once

#include <string_view>

#include "app/shop/belongings.h"
#include "ui/page.h"
#include "ui/widgets/text.h"

namespace tallystick {

// That of the child whose turn it is.
Companion current_companion(const Page& page);
// It hops once from `glad_at`, which is a Moment::active_milliseconds.
void draw_companion(Page& page, const Rect& rect, const Companion& companion, std::optional<double> glad_at = {});

struct SpeechStyle {
  TextStyle words;
  // Of the companion. The row is at least this tall, and with 0 the bubble stands alone.
  float side = control_size;
  // It may reach so much further down, beside whatever comes next.
  float overhang = 0;
  // Tints the bubble.
  const Hue* hue = nullptr;
  // Before the words: strokes for sketch() in a disc, and what the words are about.
  std::string_view mark;
  std::string_view subject;
  std::optional<double> glad_at;
  // It is elsewhere on the screen, so the bubble keeps to the middle of the same row.
  bool is_away = false;
};

// The current companion, and its words in a bubble. Gives where it stands.
Rect companion_says(Page& page, Stack& stack, std::string_view content, const SpeechStyle& style = {});

}  // namespace tallystick
