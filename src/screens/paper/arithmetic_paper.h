#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/skills/paper.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

// Questions with no verdict and no help, whose answers can be changed. They are recorded when the paper is finished.
// Until then the device's notes keep them.
class ArithmeticPaper {
 public:
  static constexpr ScreenInfo info{.route = "paper",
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
  using Action = std::variant<Question::Action, Start, GoTo, Finish, BeginAfresh>;

  explicit ArithmeticPaper(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] int answered() const;

  SkillPlan plan;
  // Its stage is `pausing` while the list is on show.
  Round round;
  std::vector<Task> questions;
  // One for each question. Once it is finished, they are as the record has them.
  std::vector<Answer> answers;
  std::size_t place = 0;

 private:
  [[nodiscard]] std::string note_name(const Shared& shared) const;
  void recall(Shared& shared);
  void save_answers(Shared& shared) const;
  void show(std::size_t wanted, Shared& shared);
  // False where the box holds something that is no answer. The feedback then says why.
  bool keep_typed(Shared& shared);
  void keep(Answer answer, Shared& shared);
};

// As a line, with the response in its place.
std::string paper_answer_text(const Words& words, const Answer& answer);

}  // namespace tallystick
