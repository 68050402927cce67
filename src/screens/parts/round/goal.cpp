#include "screens/parts/round/goal.h"

#include "app/links/link_values.h"

namespace tallystick {

void Goal::recall(const Shared& shared) {
  const std::vector<Batch> done = shared.who.work_done(shared);
  progress = {};
  finished_in_all = 0;
  for (const Batch& batch : done) {
    for (const Answer& answer : batch.sitting.answers) count(answer);
  }
  is_under_way = shared.pupil == guest_id && count_answers(done) > 0;
}

void Goal::begin(Shared& shared) {
  recall(shared);
  // A card that says "0 of 3 done" promises a clean start, and the guest who missed or was shown may have left.
  if (questions > 0 && finished_in_all == 0) shared.who.forget_guests_tries(shared);
  // So that a hand-in can say what was set.
  if (id.empty() || find_assignment(shared.roster, id)) return;
  note_assignment(shared.roster, {.id = id,
                                  .title = link_title(shared),
                                  .link = link_text(shared.link).substr(1),
                                  .goal = questions,
                                  .created = shared.now.unix_seconds});
}

void Goal::count(const Answer& answer) {
  if (answer.is_right()) ++finished_in_all;
  progress.count(answer, questions);
}

std::optional<Goal> link_goal(Shared& shared) {
  const auto questions = link_number(shared, "goal", 1, largest_goal);
  if (!questions) return std::nullopt;
  return Goal{*questions, assignment_id(shared.link.get("id").value_or(""))};
}

std::optional<int> link_fluency_limit(Shared& shared) {
  if (lower_case(shared.link.get("limit").value_or("")) == "off") return 0;
  return link_number(shared, "limit", 1, longest_fluency_limit);
}

}  // namespace tallystick
