#include "screens/teacher/jobs/import_job.h"

#include <algorithm>
#include <utility>

#include "classroom/edits/erase.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

using Doubt = Unmatched::Doubt;

// Writing the roster after every one of 300 hand-ins would take longer than the hand-ins do.
constexpr std::size_t files_between_saves = 30;

}  // namespace

void ImportJob::add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome) {
  if (!running()) {
    outcome.clear();
    give_up_undo();
  }
  for (const ChosenFile& file : files) {
    unfinished_.forget(file.name);
    enqueue({{file}}, shared, outcome);
  }
  save_roster(shared);
}

bool ImportJob::add_pasted(const std::string& text, Shared& shared, Outcome& outcome) {
  const ChosenFile pasted{.handle = -1, .name = shared.words("The pasted text")};
  add({}, shared, outcome);
  unfinished_.forget(pasted.name);
  Bundle bundle = open_bundle(text);
  const bool has_codes = bundle.has_work();
  for (Incoming& packed : unpack(std::move(bundle), pasted, shared, outcome))
    enqueue({std::move(packed)}, shared, outcome);
  save_roster(shared);
  return has_codes;
}

void ImportJob::give_up_undo() {
  roster_before_.reset();
  undo_ = {};
  if (!running()) handed_in_.clear();
}

void ImportJob::enqueue(Queued queued, Shared& shared, Outcome& outcome) {
  if (!running()) {
    files_.clear();
    current_ = 0;
    roster_before_ = shared.roster;
    // The files that were refused stay named.
    outcome = {.faults = std::move(outcome.faults),
               .skipped = std::move(outcome.skipped),
               .attention_count = outcome.attention_count + 1};
  }
  files_.push_back(std::move(queued));
  if (stage_ == Stage::idle || stage_ == Stage::saving_roster) begin_file(shared);
}

void ImportJob::begin_file(Shared& shared) {
  stage_ = Stage::checking;
  writing_.reset();
  disagreements_ = 0;
  pass_.emplace(files_[current_].source, shared);
}

void ImportJob::receive(const Event& event, Shared& shared, Outcome& outcome) {
  const auto* read = std::get_if<event::FileRead>(&event);
  if (stage_ == Stage::unpacking) {
    if (read != nullptr && read->handle == files_[current_].source.file.handle) open_as_bundle(*read, shared, outcome);
  } else if (auto batches = pass_ ? pass_->receive(event) : std::nullopt) {
    take_slice(std::move(*batches), shared, outcome);
  }
}

void ImportJob::take_slice(std::vector<Batch> batches, Shared& shared, Outcome& outcome) {
  arriving_ = std::move(batches);
  const Incoming& source = files_[current_].source;
  const bool is_hand_in = pass_->reader().label().kind == RecordKind::hand_in;
  if (pass_->is_foreign() && !source.packed && source.file.size <= largest_bundle_bytes) {
    stage_ = Stage::unpacking;
    shared.ask(effect::ReadFile{source.file.handle, 0, largest_bundle_bytes});
    return;
  }
  if (std::string fault = pass_->fault_text(shared.words); !fault.empty()) {
    outcome.faults.push_back(pass_->is_foreign() && !source.packed ? bundle_too_large_text(shared.words, source.name())
                                                                   : fault);
  }
  if (pass_->has_failed()) {
    next_file(shared);
  } else if (stage_ == Stage::storing) {
    store(shared);
  } else if (!pass_->at_end()) {
    pass_->read_on(shared);
  } else if (is_hand_in) {
    decide_on_hand_in(shared);
  } else if (source.packed) {
    // Anybody can put a backup in a shared folder, and only the teacher may restore one.
    outcome.skipped.push_back(source.name());
    next_file(shared);
  } else {
    decide_on_other_file(shared, outcome);
  }
}

void ImportJob::open_as_bundle(const event::FileRead& read, Shared& shared, Outcome& outcome) {
  const ChosenFile file = files_[current_].source.file;
  if (Bundle bundle = open_bundle(read.bytes); read.failed) {
    outcome.faults.push_back(shared.words("{0} could not be read. Choose it again.", file.name));
  } else if (bundle.has_work() || is_zip(read.bytes)) {
    for (Incoming& packed : unpack(std::move(bundle), file, shared, outcome)) files_.push_back({std::move(packed)});
  } else {
    outcome.faults.push_back(pass_->fault_text(shared.words));
  }
  next_file(shared);
}

void ImportJob::decide_on_other_file(Shared& shared, Outcome& outcome) {
  const RecordKind kind = pass_->reader().label().kind;
  const bool from_teacher = kind == RecordKind::class_file || kind == RecordKind::pupil_file;
  restored_ = (from_teacher ? open_class_file : restore_roster)(shared.roster, pass_->reader().roster());
  if (restored_->fault) {
    outcome.faults.push_back(record_fault_text(shared.words, files_[current_].source.name(), *restored_->fault));
    next_file(shared);
    return;
  }
  disagreements_ = restored_->disagreements;
  begin_storing(shared);
}

void ImportJob::decide_on_hand_in(Shared& shared) {
  Queued& queued = files_[current_];
  HandInMatch match = queued.pupil.empty() ? match_hand_in(shared.roster, hand_in()) : HandInMatch{queued.pupil};
  queued.pupil = match.pupil;
  if (match.by_name) {
    stage_ = Stage::comparing;
    namesake_.request(match.pupil, shared);
  } else if (match.pupil.empty()) {
    add_or_ask(std::move(match.likely), match.erased ? Doubt::erased : Doubt::name, shared);
  } else {
    begin_storing(shared);
  }
}

// Where the evidence cannot all be had, the teacher is asked.
void ImportJob::compare_work(Shared& shared) {
  if (!namesake_.advance(shared) && !namesake_.failed()) return;
  const History namesake = std::exchange(namesake_, {});
  const bool has_evidence = namesake.loaded() && (pass_->all_came_last() || namesake.batches().empty());
  if (has_evidence && !seems_another_child(shared.roster, hand_in(), namesake.batches(), arriving_)) {
    begin_storing(shared);
    return;
  }
  const std::optional<Pupil> pupil = find_pupil(shared.roster, std::exchange(files_[current_].pupil, {}));
  add_or_ask(pupil ? std::vector{*pupil} : std::vector<Pupil>(), Doubt::two_children, shared);
}

void ImportJob::add_or_ask(std::vector<Pupil> likely, Doubt doubt, Shared& shared) {
  const Queued& queued = files_[current_];
  HandIn asked = hand_in();
  if (queued.class_for_new_pupil && !asked.name().empty() && (doubt != Doubt::erased || queued.brings_back)) {
    begin_storing(shared);
    return;
  }
  unmatched.push_back({queued.source, std::move(asked), std::move(likely), doubt});
  next_file(shared);
}

void ImportJob::begin_storing(Shared& shared) {
  stage_ = Stage::storing;
  if (pass_->all_came_last()) {
    store(shared);
  } else {
    pass_.emplace(files_[current_].source, shared);
  }
}

void ImportJob::store(Shared& shared) {
  if (!files_[current_].brings_back) drop_erased(restored_ ? restored_->roster : shared.roster, arriving_);
  if (restored_ && pass_->reader().label().kind == RecordKind::pupil_file) mark_handed_in(restored_->roster, arriving_);
  writing_ = shared.store.merge_in(std::exchange(arriving_, {}),
                                   [this](const std::vector<Batch>& stored, const std::vector<Batch>& arriving) {
                                     if (roster_before_) undo_.note(stored, arriving);
                                   });
}

void ImportJob::advance(Shared& shared, Outcome& outcome) {
  // A hand-in that is in memory waits for no event.
  do {
    if (auto batches = pass_ ? pass_->take_packed() : std::nullopt) take_slice(std::move(*batches), shared, outcome);
    if (stage_ == Stage::comparing) compare_work(shared);
    if (!writing_ || writing_->state == WriteState::pending) continue;
    if (stage_ == Stage::saving_roster) {
      finish(shared, outcome);
    } else {
      take_written(shared, outcome);
    }
  } while (pass_ && pass_->holds_packed());
}

void ImportJob::take_written(Shared& shared, Outcome& outcome) {
  const Writing written = *std::exchange(writing_, nullptr);
  disagreements_ += written.disagreements;
  const std::string file = files_[current_].source.name();
  if (written.state == WriteState::failed) {
    outcome.faults.push_back(shared.words(
        "{0} was not kept. Work is not being saved, because this device's storage is full or cannot be used.", file));
  } else if (!pass_->at_end()) {
    pass_->read_on(shared);
    return;
  } else if (restored_) {
    take_roster_of_other_file(shared, outcome);
  } else {
    take_roster_of_hand_in(shared, outcome);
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
  const HandIn taken = hand_in();
  if (queued.pupil.empty()) {
    take_hand_in_as_new_pupil(shared.roster, taken, queued.class_for_new_pupil.value_or(""), shared.now.unix_seconds);
  } else {
    take_hand_in(shared.roster, taken, queued.pupil, shared.now.unix_seconds);
  }
  const auto pupil = find_pupil(shared.roster, queued.pupil.empty() ? taken.label.pupil : queued.pupil);
  if (!pupil || std::ranges::find(handed_in_, pupil->id) != handed_in_.end()) return;
  handed_in_.push_back(pupil->id);
  if (pupil->removed) {
    outcome.faults.push_back(
        shared.words("{0} was removed. To see this work, bring them back under “Removed pupils”.", pupil->name));
  }
}

void ImportJob::take_roster_of_other_file(Shared& shared, Outcome& outcome) {
  const Words& words = shared.words;
  const Label& label = pass_->reader().label();
  const ChosenFile& file = files_[current_].source.file;
  const Restored& restored = *restored_;
  // A merge, since the roster may have changed while the work was stored.
  shared.roster.merge(restored.roster);
  if (label.kind != RecordKind::pupil_file) {
    results_.push_back(words.plural("Restored {1}: {0} new pupil.", "Restored {1}: {0} new pupils.",
                                    static_cast<std::int64_t>(restored.added), file.name));
  } else if (find_pupil(shared.roster, label.pupil)) {
    shared.choose_pupil(label.pupil);
    results_.push_back(words("The work of {0} is back on this device.", shared.name_of(label.pupil)));
  }
  if (!restored.brought_back.empty())
    results_.push_back(
        words("Brought back after being removed: {0}", list_text(words, restored.brought_back, most_pupils)));
  if (!restored.joined.empty())
    results_.push_back(words("Already here under the same name, and kept as one: {0}",
                             list_text(words, restored.joined, most_pupils)));
  std::vector<std::string> erased;
  for (const Pupil& pupil : restored.erased) {
    outcome.erased.push_back({file, pupil});
    erased.push_back(pupil.name);
  }
  if (!erased.empty())
    results_.push_back(
        words("Left out, because they were erased on this device: {0}", list_text(words, erased, most_pupils)));
}

void ImportJob::next_file(Shared& shared) {
  restored_.reset();
  arriving_.clear();
  if (++current_ == files_.size()) {
    // One answer may settle several files. They are read again, since holding them all could fill the memory.
    std::erase_if(unmatched, [&](const Unmatched& waiting) {
      const HandInMatch match = match_hand_in(shared.roster, waiting.hand_in);
      const bool is_settled = !match.pupil.empty() && (!match.by_name || waiting.doubt == Doubt::name);
      if (is_settled) files_.push_back({waiting.source});
      return is_settled;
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
    outcome.roll_call = roll_call(handed_in_, shared);
  } else if (!results.empty()) {
    outcome.faults.push_back(
        shared.words("The list of pupils was not kept, so what these files brought will be gone after a reload."));
  }
  if (roster_before_) undo_.note(*std::exchange(roster_before_, std::nullopt), shared.roster);
  outcome.undo = undo_;
  // Another pupil's screen may be open, with work that has just grown.
  shared.history.refresh(shared);
}

void ImportJob::give_to(std::string_view pupil, Shared& shared, Outcome& outcome) {
  if (unmatched.empty()) return;
  const Unmatched& first = unmatched.front();
  enqueue({first.source, std::string(pupil), std::nullopt, first.doubt == Doubt::erased}, shared, outcome);
  unmatched.erase(unmatched.begin());
}

void ImportJob::add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome) {
  if (std::string fault = room_fault_text(shared.words, shared.roster, count); !fault.empty()) {
    outcome.faults.push_back(std::move(fault));
    return;
  }
  // Nobody comes back from being erased among a crowd.
  for (const bool alone = count == 1; count > 0 && !unmatched.empty(); --count) {
    const Unmatched& first = unmatched.front();
    enqueue({first.source, {}, std::string(class_id), alone && first.doubt == Doubt::erased}, shared, outcome);
    unmatched.erase(unmatched.begin());
  }
}

void ImportJob::leave_out(Shared& shared) {
  if (unmatched.empty()) return;
  const std::string pupil = unmatched.front().hand_in.label.pupil;
  std::erase_if(unmatched, [&](const Unmatched& waiting) { return waiting.hand_in.label.pupil == pupil; });
  save_roster(shared);
}

void ImportJob::bring_back(ErasedInFile erased, Shared& shared, Outcome& outcome) {
  enqueue({{std::move(erased.file)}}, shared, outcome);
  bring_back_erased(shared.roster, erased.pupil);
}

std::shared_ptr<Writing> ImportJob::save_roster(Shared& shared) const {
  std::vector<std::string_view> names;
  for (const Unmatched& waiting : unmatched) names.emplace_back(waiting.source.file.name);
  for (std::size_t i = current_; i < files_.size(); ++i) names.emplace_back(files_[i].source.file.name);
  unfinished_.note(names, shared.roster);
  return shared.roster_sync.save(shared.store, shared.roster);
}

void ImportJob::tell_of_interrupted(const Shared& shared, Outcome& outcome) {
  if (!running() && unmatched.empty()) unfinished_.tell(shared, outcome);
}

void ImportJob::forget_interrupted(Shared& shared) {
  if (unfinished_.forget_all()) save_roster(shared);
}

WorkProgress ImportJob::progress(const Words& words) const {
  constexpr std::size_t steps_a_pass = 50;
  const std::size_t passes = (2 * current_) + (stage_ == Stage::storing ? 1 : 0);
  return {words("Reading the files"),
          static_cast<int>((passes * steps_a_pass) + (pass_ ? pass_->progress(steps_a_pass) : 0)),
          static_cast<int>(2 * files_.size() * steps_a_pass)};
}

}  // namespace tallystick
