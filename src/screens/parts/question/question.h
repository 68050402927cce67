#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/number_entry.h"
#include "app/shared.h"
#include "learning/sitting.h"
#include "screens/parts/question/help.h"
#include "screens/parts/question/skill_question.h"
#include "screens/parts/question/written_method.h"

namespace tallystick {

// An Enter or a tap on a choice that comes this soon after a question was meant for what went before.
inline constexpr int double_press_milliseconds = 500;
// Where a clock ends the play, the child may still be tapping, so the closing card's buttons wait so long.
inline constexpr int late_tap_milliseconds = 1000;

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
  using Action = std::variant<entry::Edit, entry::Submit, Focus, EditRemainder, OpenGrid, PointAt, Write, WrittenMethod,
                              Help::StepBack, Help::ShowMe, Help::Count, ShownLesson::Replay, SkillQuestion::Pick>;

  // With a skill, the problem and the help are empty, and nothing of them is on show.
  Problem problem;
  std::shared_ptr<SkillQuestion> skill;
  // What the keypad has besides its digits.
  std::string extra_keys;
  // As in Task.
  bool is_typing = false;
  // In a check or a race, where there is no `Show me`.
  bool withholds_help = false;
  // In a check: any number is the response, and gets no verdict. The time is that of Shared::timer.
  bool gets_one_try = false;
  // In English.
  const char* submit_name = translatable("Check");
  NumberEntry entry;
  // What `Very good!` is about, as `6 × 7 = 42`.
  std::string praised;
  std::shared_ptr<const SkillQuestion> praised_skill;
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
  void ask(const Task& task, Shared& shared);
  // The response, if the action was one.
  std::optional<Answer> update(const Action& action, Shared& shared);
  // Follows each response, unless it gets one try.
  void give_verdict(const Answer& answer, bool was_guess, Shared& shared);
  // Where it gets one try. The response is blank, unless the time ran out with a number in the box.
  [[nodiscard]] Answer give_up(bool timed_out, const Shared& shared) const;
  // Empties the boxes, and rubs out what the child wrote on the grid, with any hint about it.
  void clear();
  // What the child has written stays.
  void set_in_columns(bool is_wanted);
  // To ask it afresh.
  [[nodiscard]] Task as_task() const { return {.problem = problem, .skill_item = skill ? skill->item : ""}; }
  // Its answer is tapped, so it has no box and no keypad.
  [[nodiscard]] bool is_tapped() const { return skill && skill->answering != SkillQuestion::Answering::typed; }
  // These four are of the help, whichever kind it has.
  [[nodiscard]] bool states_answer() const { return skill ? skill->states_answer() : help.states_answer(); }
  [[nodiscard]] bool shows_picture() const {
    return skill ? skill->shows_lesson || skill->step : help.shows_picture() || help.lesson();
  }
  [[nodiscard]] bool shows_help() const { return skill ? skill->has_hint || shows_picture() : help.is_on_show(); }
  [[nodiscard]] Support support() const { return skill ? skill->support : help.support(); }

  // `How much is 6 times 7?`
  [[nodiscard]] std::string text(const Words& words) const;
  // `Now type the answer.`, once that has been given away.
  [[nodiscard]] std::string prompt(const Words& words) const;

 private:
  std::optional<Answer> pick(const SkillQuestion::Pick& picked, Shared& shared);
  void step_back(Shared& shared);
  void write(std::string_view typed, Shared& shared);
  void show_me(Shared& shared);
  // With what this child did at it before a reload, or on another visit.
  [[nodiscard]] Unfinished so_far(const Shared& shared) const;
  void remember(Shared& shared) const;
  [[nodiscard]] std::string lesson_speech(const Words& words) const;
  [[nodiscard]] std::string speech(const Words& words) const { return skill ? skill->speech(words) : text(words); }
  // They empty the boxes. Where there is no response, the feedback says why.
  std::optional<Working::Result> take_typed(Shared& shared);
  std::optional<Working::Result> take_response(Shared& shared);
  [[nodiscard]] Answer answer_of(const Working::Result& response, const Shared& shared) const;
  std::optional<Answer> check(Shared& shared);

  // Whether `Check` would find something new on the grid.
  bool grid_has_news_ = false;
  // The boxes hold only the right part of the last response.
  bool holds_old_part_ = false;
  // The verdict on the last question stays beside the next.
  bool is_just_finished_ = false;
};

}  // namespace tallystick
