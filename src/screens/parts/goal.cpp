#include "screens/parts/goal.h"

#include "app/file_name.h"
#include "app/links/link_values.h"
#include "classroom/record/hand_in.h"

namespace tallystick {

void Goal::recall(const Shared& shared) {
  if (!id.empty()) progress = assignment_progress(shared.history.batches(), id);
}

void Goal::begin(Shared& shared) const {
  if (id.empty() || find_assignment(shared.roster, id)) return;
  note_assignment(
      shared.roster,
      {.id = id, .link = link_text(shared.link).substr(1), .goal = questions, .created = shared.now.unix_seconds});
  shared.save_roster();
}

void Goal::count(const Answer& answer) {
  if (!answer.is_right()) return;
  ++progress.finished;
  if (is_right_first_time(answer)) ++progress.right_first_time;
}

void Goal::hand_in(Shared& shared) {
  shared.ask(
      // TRANSLATORS: A file's name. {0} is the pupil.
      effect::Download{dated_file_name(shared.words("{0} hand-in", shared.name_of(shared.pupil)), shared.now) + ".json",
                       write_hand_in(shared.roster, shared.pupil, shared.history.batches(), shared.now.unix_seconds)});
  handed_in = true;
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
