#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/number_entry.h"
#include "app/shared.h"
#include "learning/sitting.h"
#include "screens/parts/question/help.h"

namespace tallystick {

// A problem that waits for its answer, for as many tries as it takes.
struct Question {
  // Where typing goes.
  enum class Focus : std::uint8_t { answer, remainder, grid };

  struct EditRemainder {
    std::string text;
  };
  struct OpenGrid {};
  struct PointAt {
    std::size_t cell = 0;
  };
  // At the pencil. An empty text rubs out.
  struct Write {
    std::string text;
  };
  struct ChooseLayout {
    DivisionLayout layout = DivisionLayout::bracket;
  };
  using Action = std::variant<entry::Edit, entry::Submit, Focus, EditRemainder, OpenGrid, PointAt, Write, ChooseLayout,
                              Help::StepBack, Help::ShowMe, ShownLesson::Replay>;

  Problem problem;
  // A number to copy, as in `Type 47`. It is held as the problem 47 + 0.
  bool is_typing = false;
  // In a check or a race, where there is no `Show me`.
  bool withholds_help = false;
  NumberEntry entry;
  // What `Very good!` is about, as `6 × 7 = 42`.
  std::string praised;
  std::string typed_remainder;
  Focus focus = Focus::answer;
  // While `Show me` moves the pencil, the button keeps the keyboard.
  bool is_watching = false;
  // Each problem comes with its working grid open.
  bool in_columns = false;
  Help help;
  // Of the child who answers.
  Seat seat = 0;
  int attempt = 1;
  // Moment::active_milliseconds when this try began.
  double since = 0;

  // Puts a problem up. `Very good!` for the last one stays.
  void ask(const Problem& next, Shared& shared);
  // The same for a lesson's fact.
  void ask(const Teaching& teaching, Shared& shared);
  void ask_to_type(int number, Shared& shared);
  // The response, if the action was one. The caller records it and, after a right one, asks the next problem.
  std::optional<Answer> update(const Action& action, Shared& shared);
  // Empties the boxes, and rubs out what the child wrote on the grid.
  void clear();
  // `How much is 6 times 7?`
  [[nodiscard]] std::string text(const Words& words) const;

 private:
  void put_up(const Help& fresh, Shared& shared);
  void step_back(Shared& shared);
  void write(std::string_view typed, Shared& shared);
  void show_me(Shared& shared);
  // With what this child did at it before a reload, or on another visit.
  [[nodiscard]] Unfinished so_far(const Shared& shared) const;
  void remember(Shared& shared) const;
  [[nodiscard]] std::string lesson_speech(const Words& words) const;
  // They empty the boxes. Where there is no response, the feedback says why.
  std::optional<Working::Result> take_typed(Shared& shared);
  std::optional<Working::Result> take_response(Shared& shared);
  std::optional<Answer> check(Shared& shared);

  // Whether `Check` would find something new on the grid.
  bool grid_has_news_ = false;
};

// From the link's `division`, or else this device's setting, or else the language.
DivisionLayout division_layout(const Shared& shared);

std::string operation_name(const Words& words, Operation operation);

}  // namespace tallystick
