#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/shared.h"
#include "learning/source.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/goal.h"

namespace tallystick {

// The one question loop: the start card, asking, recording, and what a new pupil or a new day does to them. A screen
// gives it a source of questions and a way of giving feedback.
class Round {
 public:
  // What a round is `pausing` for, and for how long, is up to its screen.
  enum class Stage : std::uint8_t { waiting, asking, pausing, finished };

  enum class Feedback : std::uint8_t {
    // A question stays until it is right, and help grows with each miss.
    helping,
    // The same, with no `Show me`.
    racing,
    // One try, with no verdict and no help. A pause follows.
    none,
  };

  struct Rules {
    Activity activity = Activity::practice;
    Feedback feedback = Feedback::helping;
    // Without one, the screen says when a round begins, and a new pupil takes over the question that is waiting.
    bool has_start_card = true;
    // Today's work in this activity is taken up again after a reload, though it is no assignment.
    bool resumes_today = false;
  };

  Round(Rules rules, std::optional<Goal> assignment, Shared& shared);

  // At `Start`, before the source is made: recalls the goal, and opens a sitting. `terms` are as in Sitting.
  void begin(Shared& shared, std::string terms = {});
  // Puts up the source's next task, or finishes.
  void ask_next(Source& source, Shared& shared);
  // Records the response, if the action was one, and gives it. Once a question is finished, the next is asked.
  std::optional<Answer> update(const Question::Action& action, Source& source, Shared& shared);
  // Ends a question that gets one try, with what is in the box or with nothing.
  void give_up(bool timed_out, Source& source, Shared& shared);
  // True where the event has sent it back to the start card, so that the screen must forget what it had for the pupil.
  bool receive(const Event& event, Shared& shared);
  // Back to the start card.
  void wait(Shared& shared);

  [[nodiscard]] bool is_at_start_card() const { return rules_.has_start_card && stage == Stage::waiting; }

  [[nodiscard]] Doing doing() const {
    return stage == Stage::waiting ? Doing::not_started : (stage == Stage::finished ? Doing::done : Doing::working);
  }

  Stage stage = Stage::waiting;
  std::optional<Goal> goal;
  Question question;

 private:
  void take(const Answer& answer, Source& source, Shared& shared);
  [[nodiscard]] Work work(std::string terms) const;

  Rules rules_;
};

// What a start card says aloud.
std::string whose_work_text(const Shared& shared);

}  // namespace tallystick
