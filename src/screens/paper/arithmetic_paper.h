#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "classroom/reports/paper_report.h"
#include "learning/skills/paper.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

// Questions with no verdict and no help, whose answers can be changed. They are recorded when the paper is finished.
// Until then the device's notes keep them.
class ArithmeticPaper {
 public:
  static constexpr ScreenInfo info{.route = paper_route,
                                   .title = translatable("Arithmetic paper"),
                                   .invitation = translatable("Arithmetic paper"),
                                   .personal = true,
                                   .is_reached_by_link = true,
                                   .comes_later = true};

  struct Start {};
  // What is in the box is kept first. Past the last question is the list of them all.
  struct GoTo {
    std::size_t place = 0;
  };
  struct Finish {};
  // For a guest who finds another's answers.
  struct BeginAfresh {};
  // Those of `begun_by`. It is undone by doing the same under that name.
  struct TakeAnswers {};
  using Action = std::variant<Question::Action, Start, GoTo, Finish, BeginAfresh, TakeAnswers>;

  explicit ArithmeticPaper(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] int answered() const;
  [[nodiscard]] bool can_take_answers(const Shared& shared) const;

  SkillPlan plan;
  // Its stage is `pausing` while the list is on show.
  Round round;
  std::vector<Task> questions;
  // One for each question. Once it is finished, they are as the record has them.
  std::vector<Answer> answers;
  std::size_t place = 0;
  // The last pupil to have unfinished answers on this screen.
  std::string begun_by;

 private:
  [[nodiscard]] std::string note_name(const std::string& pupil, const Shared& shared) const;
  void recall(Shared& shared);
  void save_answers(Shared& shared);
  void show(std::size_t wanted, Shared& shared);
  // False where the box holds something that is no answer. The feedback then says why.
  bool keep_typed(Shared& shared);
  // True where it was an answer, which is kept. What is refused stays in the box.
  bool pass_on(const Question::Action& action, Shared& shared);

  // Each question as it was left, with its working.
  std::vector<std::optional<Question>> left_;
};

// As a line, with the response in its place.
std::string paper_answer_text(const Words& words, const Answer& answer);

}  // namespace tallystick
