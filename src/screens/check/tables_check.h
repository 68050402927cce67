#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/check/check_score.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

// A mock of England's multiplication tables check.
class TablesCheck : Source {
 public:
  static constexpr ScreenInfo info{.route = "check",
                                   .title = translatable("Tables Check"),
                                   .invitation = translatable("25 questions against the clock"),
                                   .personal = true,
                                   .has_small_tile = true,
                                   .comes_later = true};

  struct Start {};
  // Gives up a question that has no time limit.
  struct Skip {};
  // Ends a pause that has none.
  struct Next {};
  // From the closing card to the start card.
  struct TryAgain {};
  using Action = std::variant<Question::Action, Start, Skip, Next, TryAgain>;

  explicit TablesCheck(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What the pause says.
  [[nodiscard]] std::string pause_text(const Words& words) const;

  // None for England's check.
  std::optional<FactChoice> facts;
  CheckTerms terms;
  // In seconds. None waits for `Next`.
  std::optional<int> pause;
  bool shows_time_left = true;
  Round round;
  // The one on show. At the start card it is the one that `Start` goes on with, or has no answers.
  TakenCheck check;
  // At the start card: the pupil's last finished check here, and whether there is any work of theirs.
  std::optional<TakenCheck> last_finished;
  bool has_work = false;

  // After `Try again`, a reload would bring the last score back.
  [[nodiscard]] bool is_at_rest() const { return round.is_at_start_card() && !wants_another_; }

 private:
  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override { check.answers.push_back(answer); }

  void recall(const Shared& shared);
  [[nodiscard]] std::vector<Problem> drawn_questions(int draw) const;
  void begin(Shared& shared);
  void ask(Shared& shared);
  void follow_answer(Shared& shared);
  [[nodiscard]] bool is_late_key(const Question::Action& action, const Shared& shared) const;
  void take_stored_answers(const Shared& shared);

  // From `seed`.
  std::optional<Random> seeded_;
  std::vector<Problem> questions_;
  // The closing card has been seen and left.
  bool wants_another_ = false;
};

template <>
void View<TablesCheck>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

}  // namespace tallystick
