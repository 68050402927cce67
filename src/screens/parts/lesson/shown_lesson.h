#pragma once

#include <string>

#include "app/shared.h"
#include "learning/lessons/lesson.h"

namespace tallystick {

// A lesson that stands beside a question.
struct ShownLesson {
  // Reads it aloud, whatever the pupil's setting, and builds its picture again.
  struct Replay {};

  FactLesson lesson;
  // As help fades: the finished picture, with no words and no totals.
  bool picture_alone = false;
  // Moment::active_milliseconds when its picture began to build.
  double shown_at = 0;
  // With the fact itself, unless the question already states it.
  bool has_banner = true;

  void replay(Shared& shared);

  // `Learn: 5 rows of 7, and one more row. 5 × 7 = 35. 35 + 7 = 42. 6 × 7 = 42.` Empty for the picture alone.
  [[nodiscard]] std::string text(const Words& words) const;

  // Its first sentence, with `Learn:`.
  [[nodiscard]] std::string idea(const Words& words) const;
  // The same without `Learn:`.
  [[nodiscard]] std::string method_text(const Words& words) const;
  // As text(), with words for the signs, which voices read badly.
  [[nodiscard]] std::string speech(const Words& words) const;
  // The fact itself.
  [[nodiscard]] Statement conclusion() const;
};

// `5 × 7 = 35`
std::string statement_text(const Statement& statement);

}  // namespace tallystick
