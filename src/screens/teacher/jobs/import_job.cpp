#include "screens/teacher/jobs/import_job.h"

#include <algorithm>
#include <utility>

#include "core/utf8.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// Writing the roster after every one of 300 hand-ins would take longer than the hand-ins do.
constexpr std::size_t files_between_saves = 30;
// A setting of the device: the names of files, one on each line.
constexpr std::string_view unfinished_files = "unfinished_files";

Restored restore(const Roster& here, const BackupReader& file) {
  const RecordKind kind = file.label().kind;
  const bool from_teacher = kind == RecordKind::class_file || kind == RecordKind::pupil_file;
  return (from_teacher ? open_class_file : restore_roster)(here, file.roster());
}

}  // namespace

void ImportJob::add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome) {
  if (!running()) {
    outcome.clear();
    if (unmatched.empty()) handed_in_.clear();
  }
  for (const ChosenFile& file : files) {
    std::erase(interrupted_, trim(file.name));
    enqueue({file}, shared, outcome);
  }
  save_roster(shared);
}

void ImportJob::enqueue(Queued queued, Shared& shared, Outcome& outcome) {
  if (!running()) {
    files_.clear();
    current_ = 0;
    // The files that were refused stay named.
    outcome = {.faults = std::move(outcome.faults), .cue = outcome.cue + 1};
  }
  files_.push_back(std::move(queued));
  if (stage_ == Stage::idle || stage_ == Stage::saving_roster) begin_file(shared);
}

void ImportJob::begin_file(Shared& shared) {
  stage_ = Stage::checking;
  writing_.reset();
  disagreements_ = 0;
  pass_.emplace(files_[current_].file, shared);
}

void ImportJob::receive(const Event& event, Shared& shared, Outcome& outcome) {
  auto batches = pass_ ? pass_->receive(event) : std::nullopt;
  if (!batches) return;
  if (std::string fault = pass_->fault_text(shared.words); !fault.empty()) {
    outcome.faults.push_back(std::move(fault));
    next_file(shared);
  } else if (stage_ == Stage::checking && !pass_->at_end()) {
    pass_->read_on(shared);
  } else if (stage_ == Stage::checking && !accept(shared, outcome)) {
    next_file(shared);
  } else if (std::exchange(stage_, Stage::storing) == Stage::checking && !pass_->was_one_slice()) {
    pass_.emplace(files_[current_].file, shared);
  } else {
    writing_ = shared.store.merge_in(std::move(*batches));
  }
}

bool ImportJob::accept(Shared& shared, Outcome& outcome) {
  Queued& queued = files_[current_];
  const BackupReader& reader = pass_->reader();
  if (reader.label().kind != RecordKind::hand_in) {
    const auto fault = restore(shared.roster, reader).fault;
    if (fault) outcome.faults.push_back(record_fault_text(shared.words, queued.file.name, *fault));
    return !fault;
  }
  if (!queued.pupil.empty()) return true;
  HandIn hand_in{reader.label(), reader.roster()};
  HandInMatch match = match_hand_in(shared.roster, hand_in);
  queued.pupil = match.pupil;
  if (!match.pupil.empty() || (queued.class_for_new_pupil && !hand_in.name().empty())) return true;
  unmatched.push_back({queued.file, std::move(hand_in), std::move(match.likely)});
  return false;
}

void ImportJob::advance(Shared& shared, Outcome& outcome) {
  if (!writing_ || writing_->state == WriteState::pending) return;
  if (stage_ == Stage::saving_roster) {
    finish(shared, outcome);
    return;
  }
  const Writing written = *std::exchange(writing_, nullptr);
  disagreements_ += written.disagreements;
  const std::string& file = files_[current_].file.name;
  if (written.state == WriteState::failed) {
    outcome.faults.push_back(shared.words(
        "{0} was not kept. Work is not being saved, because this device's storage is full or cannot be used.", file));
  } else if (!pass_->at_end()) {
    pass_->read_on(shared);
    return;
  } else if (pass_->reader().label().kind == RecordKind::hand_in) {
    take_roster_of_hand_in(shared, outcome);
  } else {
    take_roster_of_other_file(shared, outcome);
  }
  if (disagreements_ > 0) {
    outcome.faults.push_back(shared.words.plural(
        "{1} and this device had two copies that differed, in {0} place. One may have been edited by hand. The "
        "teacher's guide says which is kept.",
        "{1} and this device had two copies that differed, in {0} places. One may have been edited by hand. The "
        "teacher's guide says which is kept.",
        static_cast<std::int64_t>(disagreements_), file));
  }
  next_file(shared);
}

void ImportJob::take_roster_of_hand_in(Shared& shared, Outcome& outcome) {
  const Queued& queued = files_[current_];
  const HandIn hand_in{pass_->reader().label(), pass_->reader().roster()};
  if (queued.pupil.empty()) {
    take_hand_in_as_new_pupil(shared.roster, hand_in, queued.class_for_new_pupil.value_or(""), shared.now.unix_seconds);
  } else {
    take_hand_in(shared.roster, hand_in, queued.pupil, shared.now.unix_seconds);
  }
  const auto pupil = find_pupil(shared.roster, queued.pupil.empty() ? hand_in.label.pupil : queued.pupil);
  if (!pupil || std::ranges::find(handed_in_, pupil->id) != handed_in_.end()) return;
  handed_in_.push_back(pupil->id);
  if (pupil->removed)
    outcome.faults.push_back(shared.words("{0} was removed. Import the name again to see this work.", pupil->name));
}

void ImportJob::take_roster_of_other_file(Shared& shared, Outcome& outcome) {
  const Words& words = shared.words;
  const Label& label = pass_->reader().label();
  const std::string& file = files_[current_].file.name;
  Restored restored = restore(shared.roster, pass_->reader());
  if (restored.fault) {
    outcome.faults.push_back(record_fault_text(words, file, *restored.fault));
    return;
  }
  shared.roster = std::move(restored.roster);
  if (label.kind == RecordKind::pupil_file) {
    shared.choose_pupil(label.pupil);
    results_.push_back(words("The work of {0} is back on this device.", shared.name_of(label.pupil)));
  } else {
    results_.push_back(words.plural("Restored {1}: {0} new pupil.", "Restored {1}: {0} new pupils.",
                                    static_cast<std::int64_t>(restored.added), file));
  }
  std::string names;
  for (const std::string& name : restored.brought_back) append_item(names, name);
  if (!names.empty()) results_.push_back(words("Brought back after being removed: {0}", names));
}

void ImportJob::next_file(Shared& shared) {
  if (++current_ == files_.size()) {
    // One answer may settle several files. They are read again, since holding them all could fill the memory.
    std::erase_if(unmatched, [&](const Unmatched& waiting) {
      const std::string pupil = match_hand_in(shared.roster, waiting.hand_in).pupil;
      if (!pupil.empty()) files_.push_back({waiting.file, pupil});
      return !pupil.empty();
    });
  }
  if (current_ < files_.size()) {
    if (current_ % files_between_saves == 0) save_roster(shared);
    begin_file(shared);
  } else {
    stage_ = Stage::saving_roster;
    pass_.reset();
    writing_ = save_roster(shared);
  }
}

void ImportJob::finish(Shared& shared, Outcome& outcome) {
  stage_ = Stage::idle;
  std::vector<std::string> results = std::exchange(results_, {});
  if (!handed_in_.empty()) {
    results.push_back(shared.words.plural("The work of {0} pupil was handed in.",
                                          "The work of {0} pupils was handed in.", std::ssize(handed_in_)));
  }
  if (std::exchange(writing_, nullptr)->state == WriteState::done) {
    outcome.results = std::move(results);
  } else if (!results.empty()) {
    outcome.faults.push_back(
        shared.words("The list of pupils was not kept, so what these files brought will be gone after a reload."));
  }
  // Another pupil's screen may be open, with work that has just grown.
  shared.history.refresh(shared);
}

void ImportJob::give_to(std::string_view pupil, Shared& shared, Outcome& outcome) {
  if (unmatched.empty()) return;
  enqueue({unmatched.front().file, std::string(pupil)}, shared, outcome);
  unmatched.erase(unmatched.begin());
}

void ImportJob::add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome) {
  if (count_pupils(shared.roster) + count > most_pupils) {
    outcome.faults.push_back(
        shared.words("There is room for {0} pupils on one device. Remove one first.", most_pupils));
    return;
  }
  for (; count > 0 && !unmatched.empty(); --count) {
    enqueue({unmatched.front().file, {}, std::string(class_id)}, shared, outcome);
    unmatched.erase(unmatched.begin());
  }
}

void ImportJob::leave_out(Shared& shared) {
  if (unmatched.empty()) return;
  const std::string pupil = unmatched.front().hand_in.label.pupil;
  std::erase_if(unmatched, [&](const Unmatched& waiting) { return waiting.hand_in.label.pupil == pupil; });
  save_roster(shared);
}

std::shared_ptr<Writing> ImportJob::save_roster(Shared& shared) const {
  std::string names;
  for (const std::string& name : interrupted_) names += name + "\n";
  for (const Unmatched& waiting : unmatched) names += waiting.file.name + "\n";
  for (std::size_t i = current_; i < files_.size(); ++i) names += files_[i].file.name + "\n";
  set_device_setting(shared.roster, unfinished_files, names);
  return shared.save_roster();
}

void ImportJob::tell_of_interrupted(const Shared& shared, Outcome& outcome) {
  constexpr std::size_t most_named = 10;
  if (running() || !unmatched.empty()) return;
  interrupted_.clear();
  std::string names;
  for (const std::string_view name : split(device_setting(shared.roster, unfinished_files), "\n")) {
    if (interrupted_.size() < most_named) append_item(names, name);
    interrupted_.emplace_back(name);
  }
  if (interrupted_.empty()) return;
  if (interrupted_.size() > most_named)
    append_item(names, shared.words("and {0} more", interrupted_.size() - most_named));
  outcome.clear();
  outcome.faults.push_back(shared.words(
      "A restore or import is unfinished, because the page was closed. These files were not read to the end, so open "
      "them again: {0}",
      names));
}

void ImportJob::forget_interrupted(Shared& shared) {
  if (!std::exchange(interrupted_, {}).empty()) save_roster(shared);
}

WorkProgress ImportJob::progress(const Words& words) const {
  constexpr std::size_t steps_a_pass = 50;
  const std::size_t passes = (2 * current_) + (stage_ == Stage::storing ? 1 : 0);
  return {words("Reading the files"),
          static_cast<int>((passes * steps_a_pass) + (pass_ ? pass_->progress(steps_a_pass) : 0)),
          static_cast<int>(2 * files_.size() * steps_a_pass)};
}

}  // namespace tallystick
