#include "screens/teacher/jobs/roll_call.h"

#include "classroom/clocks.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

namespace {

constexpr std::size_t most_called = 40;
// Friday's drop still counts when a late one comes on Monday.
constexpr std::int64_t recent_hand_in = 4 * seconds_a_day;

}  // namespace

void RollCall::note(const Pupil& pupil, const HandIn& hand_in, std::int64_t date_before, bool has_new_work,
                    Shared& shared) {
  // One from a clock that is a little ahead is dated later each time that it is opened.
  const bool was_seen =
      shared.roster.get({table::pupils, pupil.id, roster_field::came_dated}) == std::to_string(hand_in.label.made);
  const bool is_new = has_new_work || (pupil.handed_in > date_before && !was_seen);
  if (!pupil.removed) seen_.insert(pupil.id);
  if (!is_new) return;
  note_arrival(shared.roster, pupil.id, {.made = hand_in.label.made, .opened = shared.now.unix_seconds});
  if (came_in_.insert(pupil.id).second && pupil.removed) {
    faults.push_back(
        shared.words("{0} was removed. To see this work, bring them back under “Removed pupils”.", pupil.name));
  }
}

void RollCall::note_left_out(const OwnPart& part, const std::string& file, const Words& words) {
  std::vector<std::string> names;
  for (const auto& [name, is_removed] : part.others)
    names.push_back(is_removed ? words("{0}, who was removed", name) : name);
  if (!names.empty()) {
    faults.push_back(
        words("A hand-in can change only one pupil's work. Everything in {0} about these other pupils was left out: "
              "{1}. If one of them is the same child, open that pupil's page and press “Merge with another pupil”.",
              file, list_text(words, names, most_called)));
  }
  if (part.held_more)
    faults.push_back(
        words("Some settings or work in {0} do not belong to the pupil who handed it in, and were left out.", file));
}

std::vector<std::string> RollCall::results(const Words& words) const {
  std::vector<std::string> lines;
  if (!came_in_.empty()) {
    lines.push_back(words.plural("The work of {0} pupil was handed in.", "The work of {0} pupils was handed in.",
                                 std::ssize(came_in_)));
  } else if (!seen_.empty()) {
    lines.push_back(words("Nothing new was handed in."));
  }
  if (!erased_.empty()) {
    lines.push_back(words.plural("The codes of {0} erased pupil were left out.",
                                 "The codes of {0} erased pupils were left out.", std::ssize(erased_)));
  }
  return lines;
}

std::vector<std::string> RollCall::names(const Shared& shared) const {
  const std::vector<Pupil> everybody = pupils(shared.roster);
  std::set<std::string_view> their_classes;
  for (const Pupil& pupil : everybody) {
    if (seen_.contains(pupil.id)) their_classes.insert(pupil.class_id);
  }
  std::vector<std::string> present;
  std::vector<std::string> missing;
  for (const Pupil& pupil : everybody) {
    const std::int64_t now = shared.now.unix_seconds;
    const bool is_recent =
        pupil.handed_in > now - recent_hand_in || last_arrival(shared.roster, pupil.id) > now - seconds_a_day;
    if (came_in_.contains(pupil.id)) {
      present.push_back(pupil.name);
    } else if (their_classes.contains(pupil.class_id) && !is_recent) {
      missing.push_back(pupil.name);
    }
  }
  const Words& words = shared.words;
  std::vector<std::string> lines;
  if (!present.empty()) lines.push_back(words("Came in: {0}", list_text(words, present, most_called)));
  if (!missing.empty()) lines.push_back(words("Still missing: {0}", list_text(words, missing, most_called)));
  return lines;
}

}  // namespace tallystick
