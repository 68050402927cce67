#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "app/number_entry.h"
#include "learning/source.h"
#include "screens/parts/lesson/lesson_view.h"

namespace tallystick {

// A skill's question and its help, which a Question has in place of a problem and Help. Only the whole program makes
// one, so the pupil's program has none of their code.
class SkillQuestion {
 public:
  // A tap on a choice, or a move of the mark on a line.
  struct Pick {
    // What the box would hold.
    std::string typed;
    bool submits = false;
  };
  enum class Answering : std::uint8_t { typed, one_tap, tapped_and_checked };

  virtual ~SkillQuestion() = default;

  // `Work out 3/4 + 7/8`
  [[nodiscard]] virtual std::string text(const Words& words) const = 0;
  // These two are for the voice.
  [[nodiscard]] virtual std::string speech(const Words& words) const = 0;
  [[nodiscard]] virtual std::string help_speech(const Words& words) const = 0;
  // `3/4 + 7/8 = 13/8`
  [[nodiscard]] virtual std::string solved_text(const Words& words, const SkillTry& response) const = 0;

  // `Now type the answer.`
  [[nodiscard]] virtual std::string prompt(const Words& words) const = 0;

  // Where the box holds no response, its feedback says why. In a test, that tells nothing of whether it was right.
  virtual std::optional<SkillTry> take(NumberEntry& entry, bool is_test, Shared& shared) = 0;
  virtual void note(const Answer& answer) = 0;
  virtual void show_next_step() = 0;

  [[nodiscard]] virtual float least_figure_height(const Page& page, float width, Fit fit) const = 0;
  // With what is typed in its gap, as it is understood.
  virtual void draw_figure(Page& page, const Rect& rect, const std::string& typed) const = 0;
  // The hint, the lesson and the step.
  virtual void draw_words(Page& page, Stack& stack, Fit fit) const = 0;
  // 0 where none is on show.
  [[nodiscard]] virtual float least_picture_height(const Page& page, float width, Fit fit) const = 0;
  virtual void draw_picture(Page& page, const Rect& rect) const = 0;

  // These two take the place of the box and the keypad, unless it is typed.
  [[nodiscard]] virtual float controls_height(const Page& page, float width) const = 0;
  virtual std::optional<Pick> draw_controls(Page& page, const Rect& rect, const NumberEntry& entry) const = 0;
  // Beside the next question: where a mark that was near enough truly lies.
  virtual void draw_solved(Page& page, Stack& stack) const = 0;

  [[nodiscard]] bool states_answer() const { return step && *step + 1 == steps; }

  // A SkillItem's text.
  std::string item;
  Answering answering = Answering::typed;
  // Its figure has a picture, and can use more room than a line can.
  bool has_large_figure = false;
  // Whether the drawn figure says all that text() does.
  bool speaks_for_itself = true;
  // The most that has been on show.
  Support support = Support::none;
  bool has_hint = false;
  bool shows_lesson = false;
  // The one on show. The last states the answer.
  std::optional<std::size_t> step;
  std::size_t steps = 0;
};

// The task has a skill's item.
std::shared_ptr<SkillQuestion> make_skill_question(const Task& task, const Shared& shared);

}  // namespace tallystick
