#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/check/check_score.h"
#include "screens/parts/question/question.h"
#include "screens/screen.h"

namespace tallystick {

// docs/check.md has the rules.
class TablesCheck {
 public:
  static constexpr ScreenInfo info{.route = "check",
                                   .title = translatable("Tables Check"),
                                   .invitation = translatable("25 questions against the clock"),
                                   .personal = true,
                                   .has_small_tile = true};

  struct Start {};
  // Gives up a question that has no time limit.
  struct Skip {};
  // Ends a pause that has none.
  struct Next {};
  // From the closing card to the start card.
  struct TryAgain {};
  using Action = std::variant<Question::Action, Start, Skip, Next, TryAgain>;

  enum class Stage : std::uint8_t { waiting, asking, pausing, finished };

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
  // Empty where the link has no `id`.
  std::string assignment;

  Stage stage = Stage::waiting;
  // The one on show. At the start card it is the one that `Start` goes on with, or has no answers.
  TakenCheck check;
  // At the start card: the pupil's last finished check here, and whether there is any work of theirs.
  std::optional<TakenCheck> last_finished;
  bool has_work = false;
  Question question;

 private:
  void recall(const Shared& shared);
  void begin(Shared& shared);
  void ask(Shared& shared);
  void submit(Shared& shared);
  void take_answer(std::optional<std::int64_t> response, bool timed_out, Shared& shared);
  void time_is_up(Shared& shared);

  // From `seed`.
  std::optional<Random> seeded_;
  std::vector<Problem> questions_;
  // The closing card has been seen and left.
  bool wants_another_ = false;
};

}  // namespace tallystick
