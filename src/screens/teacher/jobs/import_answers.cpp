// The part of ImportJob that takes the teacher's answers to its questions.
#include <utility>

#include "classroom/edits/erase.h"
#include "classroom/term/link_making.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/jobs/import_job.h"

namespace tallystick {

void ImportJob::give_to(std::string_view pupil, Shared& shared, Outcome& outcome) {
  if (unmatched.empty()) return;
  const Unmatched& first = unmatched.front();
  enqueue({first.source, std::string(pupil), std::nullopt, first.doubt == Unmatched::Doubt::erased}, shared, outcome);
  unmatched.erase(unmatched.begin());
}

void ImportJob::add_as_new(std::size_t count, Shared& shared, Outcome& outcome) {
  if (std::string fault = room_fault_text(shared.words, shared.roster, count); !fault.empty()) {
    outcome.faults.push_back(std::move(fault));
    return;
  }
  // Nobody comes back from being erased among a crowd.
  for (const bool alone = count == 1; count > 0 && !unmatched.empty(); --count) {
    const Unmatched& first = unmatched.front();
    enqueue({first.source, {}, class_at_hand, alone && first.doubt == Unmatched::Doubt::erased}, shared, outcome);
    unmatched.erase(unmatched.begin());
  }
}

void ImportJob::leave_out(bool all, Shared& shared) {
  if (unmatched.empty()) return;
  const std::string pupil = unmatched.front().hand_in.label.pupil;
  std::erase_if(unmatched, [&](const Unmatched& waiting) { return all || waiting.hand_in.label.pupil == pupil; });
  save_roster(shared);
}

void ImportJob::answer(FileQuestion::Answer given, Shared& shared, Outcome& outcome) {
  const std::optional<FileQuestion> asked = std::exchange(question, std::nullopt);
  if (!asked || given == FileQuestion::Answer::leave_out) return;
  Incoming source = asked->source;
  source.consent = given == FileQuestion::Answer::own_work ? Consent::as_hand_in : Consent::given;
  source.joins_doubtful = asked->joins_doubtful;
  enqueue({std::move(source)}, shared, outcome);
}

void ImportJob::bring_back(ErasedInFile erased, Shared& shared, Outcome& outcome) {
  enqueue({{.file = std::move(erased.file), .consent = Consent::given, .joins_doubtful = false}}, shared, outcome);
  bring_back_erased(shared.roster, erased.pupil);
}

void ImportJob::take_link(const ClassLink& link, Shared& shared, Outcome& outcome) {
  const Roster before = shared.roster;
  const auto placed = static_cast<std::int64_t>(place_members(shared.roster, link));
  links_.push_back(link);
  for (const ClassLink::Member& member : link.members) {
    if (!is_erased(shared.roster, member.id)) names_in_links_[member.id] = member.name;
  }
  results_.push_back(shared.words.plural("{0} more name in the class link was matched to a pupil on your list.",
                                         "{0} more names in the class link were matched to pupils on your list.",
                                         placed));
  const bool was_running = running();
  for (Unmatched& waiting : std::exchange(unmatched, {})) enqueue({std::move(waiting.source)}, shared, outcome);
  if (!was_running) undo_.note(before, shared.roster);
}

void ImportJob::redo(Shared& shared, Outcome& outcome) {
  outcome.clear();
  for (const ClassLink& link : std::exchange(undone_links_, {})) take_link(link, shared, outcome);
  for (Queued& queued : std::exchange(undone_, {})) enqueue(std::move(queued), shared, outcome);
}

bool ImportJob::forget_files(Shared& shared) {
  const bool had_any = !unmatched.empty() || question;
  unmatched.clear();
  question.reset();
  names_in_links_.clear();
  give_up_undo();
  undone_.clear();
  undone_links_.clear();
  unfinished_.forget_all();
  save_roster(shared);
  return had_any;
}

}  // namespace tallystick
