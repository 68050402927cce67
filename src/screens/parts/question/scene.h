#pragma once

#include <array>
#include <cstdint>

#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/question.h"
#include "ui/page.h"

namespace tallystick {

// The question and its help, arranged in the room that the stage gives them.
struct Scene {
  enum class Part : std::uint8_t {
    // The companion's verdict.
    verdict,
    // The problem, large or on its grid.
    figure,
    // `How much is 6 times 7?`
    sentence,
    pictures,
    // The hint, the step and the lesson.
    words,
    step_buttons,
  };

  // The first arrangement in which everything fits.
  static Scene arrange(const Page& page, const Question& question, const Rect& area);

  [[nodiscard]] const Rect& at(Part part) const { return places[static_cast<std::size_t>(part)]; }

  std::array<Rect, 6> places;
  Fit fit = Fit::roomy;
  // Where it is open. In a bare scene it gives way to the answer.
  bool has_grid = false;
  // None fits, so the help and the grid go under the stage, and a sign says so.
  bool is_help_apart = false;
  // How much taller the area would have to be, even so.
  float shortfall = 0;
};

}  // namespace tallystick
