#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "children.h"

namespace simulated {

// A way of choosing questions. Times are in seconds.
class Teacher {
 public:
  virtual ~Teacher() = default;

  // Gives the seconds that it spends before the first question.
  virtual double start_day(double time) = 0;
  // Nothing where it ends the day early.
  virtual std::optional<Asked> ask(double time) = 0;
  // The first try, which ended at `time`. After a miss the child works out the answer.
  virtual void hear(const Try& /*first*/, double /*time*/) {}
  // After the last fact.
  virtual void end_day(double /*time*/) {}
  [[nodiscard]] virtual bool calls_plan_finished() const { return false; }
  // The facts that the desk's chart would say that the child has learned.
  [[nodiscard]] virtual double shown_gain() const { return 0; }
  // For a printed session: the step that the child is shown, or 0 while they are being placed.
  [[nodiscard]] virtual int step() const { return 0; }
};

struct SkillTally;

struct Term {
  std::uint64_t seed = 0;
  const Kind& kind;
  // Only the oracle looks inside the child.
  Learner& learner;
  // Where there is one, the tutor's sessions have skills too.
  SkillTally* skills = nullptr;
  bool prints_sessions = false;
};

using MakeTeacher = std::unique_ptr<Teacher> (*)(const Term&);

// The real Trainer, on the path that the grade's plan gives a pupil of the class.
std::unique_ptr<Teacher> make_tutor(const Term& term);
// Five boxes, due after 1, 2, 4, 8 and 16 days. An answer over the limit counts as a miss, with the child's typing
// allowed for. A miss comes back that day until it is right. Spare questions go to new facts, then to the lowest box.
std::unique_ptr<Teacher> make_leitner(const Term& term);
// Sees inside the child, and may ask any fact any number of times and let the child miss any number.
std::unique_ptr<Teacher> make_oracle(const Term& term);

// Those of the grade's plan, in the order that the tutor teaches them.
std::vector<Card> planned_cards(int grade);
std::vector<Card> cards_up_to_plan(int grade);
// The same for the steps before the plan, and then for those after it.
std::vector<Card> cards_beyond_plan(int grade);

}  // namespace simulated
