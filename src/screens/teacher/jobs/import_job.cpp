#include "screens/teacher/jobs/import_job.h"

#include <algorithm>
#include <utility>

#include "classroom/names.h"
#include "classroom/record/documents.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// Two years of one pupil's work, so that most hand-ins are read only once.
constexpr std::size_t slice_bytes = std::size_t{512} << 10U;
// Writing the roster after every one of 300 hand-ins would take longer than the hand-ins do.
constexpr std::size_t files_between_saves = 30;

}  // namespace

void Intake::add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome) {
  const bool was_running = running();
  if (!was_running) {
    files_.clear();
    current_ = 0;
    if (unmatched.empty()) handed_in_.clear();
    outcome.clear();
  }
  for (const ChosenFile& file : files) files_.push_back(file);
  if (!was_running && running()) begin_pass(Pass::checking, shared);
}

void Intake::receive(const Event& event, Shared& shared, Outcome& outcome) {
  if (!running()) return;
  if (const auto* read = std::get_if<event::FileRead>(&event);
      read != nullptr && read->handle == files_[current_].handle) {
    take_slice(*read, shared, outcome);
  } else if (std::holds_alternative<event::Merged>(event) && merges_awaited_ > 0) {
    --merges_awaited_;
    if (merges_awaited_ == 0) go_on(shared, outcome);
  }
}

void Intake::begin_pass(Pass pass, Shared& shared) {
  pass_ = pass;
  offset_ = 0;
  reader_ = BackupReader(static_cast<std::int64_t>(files_[current_].size));
  read_slice(shared);
}

void Intake::read_slice(Shared& shared) { shared.ask(effect::ReadFile{files_[current_].handle, offset_, slice_bytes}); }

void Intake::take_slice(const event::FileRead& read, Shared& shared, Outcome& outcome) {
  const ChosenFile& file = files_[current_];
  const bool first_slice = offset_ == 0;
  offset_ = read.bytes.empty() ? file.size : offset_ + read.bytes.size();
  std::vector<Batch> batches = reader_.feed(read.bytes);
  if (offset_ >= file.size) reader_.finish();
  if (const auto fault = reader_.fault(); fault || read.failed) {
    outcome.faults.push_back(fault && !read.failed
                                 ? record_fault_text(shared.words, file.name, *fault)
                                 : shared.words("{0} could not be read. Choose it again.", file.name));
    results_.clear();
    next_file(shared, outcome);
    return;
  }
  if (pass_ == Pass::checking && offset_ >= file.size) {
    const bool is_hand_in = reader_.label().kind == RecordKind::hand_in;
    if (!(is_hand_in ? accept_hand_in(shared, outcome) : accept_restore(shared, outcome))) {
      next_file(shared, outcome);
      return;
    }
    if (!first_slice) {
      begin_pass(Pass::storing, shared);
      return;
    }
    pass_ = Pass::storing;
  }
  if (pass_ == Pass::storing) store(std::move(batches), shared);
  if (merges_awaited_ == 0) go_on(shared, outcome);
}

bool Intake::accept_hand_in(Shared& shared, Outcome& outcome) {
  HandIn hand_in{reader_.label(), reader_.roster()};
  HandInMatch match = match_hand_in(shared.roster, hand_in);
  if (match.pupil.empty()) {
    unmatched.push_back({files_[current_], std::move(hand_in), std::move(match.likely)});
    return false;
  }
  take_hand_in(shared.roster, hand_in, match.pupil, shared.now.unix_seconds);
  roster_changed_ = true;
  if (std::find(handed_in_.begin(), handed_in_.end(), match.pupil) != handed_in_.end()) return true;
  handed_in_.push_back(match.pupil);
  if (const auto pupil = find_pupil(shared.roster, match.pupil); pupil && pupil->removed) {
    outcome.faults.push_back(shared.words("{0} was removed. Import the name again to see this work.", pupil->name));
  }
  return true;
}

bool Intake::accept_restore(Shared& shared, Outcome& outcome) {
  const Words& words = shared.words;
  const Label& label = reader_.label();
  const std::string& file = files_[current_].name;
  const bool from_teacher = label.kind == RecordKind::class_file || label.kind == RecordKind::pupil_file;
  Restored restored = (from_teacher ? open_class_file : restore_roster)(shared.roster, reader_.roster());
  if (restored.fault) {
    outcome.faults.push_back(record_fault_text(words, file, *restored.fault));
    return false;
  }
  shared.roster = std::move(restored.roster);
  shared.save_roster();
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
  return true;
}

void Intake::store(std::vector<Batch> batches, Shared& shared) {
  for (Document& document : split_into_documents({.batches = std::move(batches)})) {
    ++merges_awaited_;
    shared.ask(effect::Merge{std::move(document.key), std::move(document.text)});
  }
}

void Intake::go_on(Shared& shared, Outcome& outcome) {
  if (offset_ < files_[current_].size) {
    read_slice(shared);
  } else {
    next_file(shared, outcome);
  }
}

void Intake::next_file(Shared& shared, Outcome& outcome) {
  for (std::string& result : std::exchange(results_, {})) outcome.results.push_back(std::move(result));
  ++current_;
  const bool time_to_save = !running() || current_ % files_between_saves == 0;
  if (time_to_save && std::exchange(roster_changed_, false)) shared.save_roster();
  if (running()) {
    begin_pass(Pass::checking, shared);
    return;
  }
  reader_ = BackupReader();
  if (handed_in_.empty()) return;
  outcome.results.push_back(shared.words.plural("The work of {0} pupil was handed in.",
                                                "The work of {0} pupils was handed in.",
                                                static_cast<std::int64_t>(handed_in_.size())));
}

void Intake::give_to(std::string_view pupil, Shared& shared, Outcome& outcome) {
  if (unmatched.empty()) return;
  take_hand_in(shared.roster, unmatched.front().hand_in, pupil, shared.now.unix_seconds);
  take_matched(shared, outcome);
}

void Intake::add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome) {
  const std::size_t room = most_pupils - std::min(most_pupils, count_pupils(shared.roster));
  if (count > room) {
    outcome.faults.push_back(list_fault_text(shared.words, ListFault::too_many_pupils, 0));
    return;
  }
  for (std::size_t i = 0; i < std::min(count, unmatched.size()); ++i) {
    // Two files of one name are one child, whose device was wiped in between.
    const bool repeat = i > 0 && !match_hand_in(shared.roster, unmatched[i].hand_in).pupil.empty();
    if (!repeat) take_hand_in_as_new_pupil(shared.roster, unmatched[i].hand_in, class_id, shared.now.unix_seconds);
  }
  take_matched(shared, outcome);
}

void Intake::leave_out() {
  if (unmatched.empty()) return;
  const std::string pupil = unmatched.front().hand_in.label.pupil;
  std::erase_if(unmatched, [&](const Unmatched& waiting) { return waiting.hand_in.label.pupil == pupil; });
}

// One answer may settle several files. They are read again, since holding them all could fill the memory.
void Intake::take_matched(Shared& shared, Outcome& outcome) {
  std::vector<ChosenFile> matched;
  std::vector<Unmatched> left;
  for (Unmatched& waiting : unmatched) {
    if (match_hand_in(shared.roster, waiting.hand_in).pupil.empty()) {
      left.push_back(std::move(waiting));
    } else {
      matched.push_back(waiting.file);
    }
  }
  // The files that were refused stay named.
  std::vector<std::string> faults = outcome.faults;
  add(matched, shared, outcome);
  outcome.faults = std::move(faults);
  unmatched = std::move(left);
}

WorkProgress Intake::progress(const Words& words) const {
  constexpr std::size_t steps_a_pass = 50;
  const ChosenFile& file = files_[current_];
  const std::size_t in_pass = std::min(offset_, file.size) / ((file.size / steps_a_pass) + 1);
  const std::size_t passes = (2 * current_) + (pass_ == Pass::storing ? 1 : 0);
  return {words("Reading the files"), static_cast<int>((passes * steps_a_pass) + in_pass),
          static_cast<int>(2 * files_.size() * steps_a_pass)};
}

}  // namespace tallystick
