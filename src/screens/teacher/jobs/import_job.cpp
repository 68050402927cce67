#include "screens/teacher/jobs/import_job.h"

#include <algorithm>
#include <utility>

#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

using Doubt = Unmatched::Doubt;

// Writing the roster after every one of 300 hand-ins would take longer than the hand-ins do.
constexpr std::size_t files_between_saves = 30;

std::string not_kept_text(const Words& words, const std::string& file) {
  return words("{0} was not kept. Work is not being saved, because this device's storage is full or cannot be used.",
               file);
}

// A form's export has earlier, shorter copies too.
bool adds_work(const std::vector<Batch>& stored, const std::vector<Batch>& arriving) {
  return std::ranges::any_of(arriving, [&](const Batch& batch) {
    const auto held = std::ranges::lower_bound(stored, batch.id, {}, &Batch::id);
    return held == stored.end() || held->id != batch.id || held->sitting.answers.size() < batch.sitting.answers.size();
  });
}

}  // namespace

void ImportJob::add(const std::vector<ChosenFile>& files, Consent consent, Shared& shared, Outcome& outcome) {
  if (!running()) {
    question.reset();
    outcome.clear();
    give_up_undo();
  }
  for (const ChosenFile& file : files) {
    unfinished_.forget(file.name);
    enqueue({{.file = file, .consent = consent}}, shared, outcome);
  }
  save_roster(shared);
}

bool ImportJob::add_pasted(const std::string& text, Shared& shared, Outcome& outcome) {
  const ChosenFile pasted{.handle = -1, .name = shared.words("The pasted text")};
  add({}, Consent::none, shared, outcome);
  unfinished_.forget(pasted.name);
  Bundle bundle = open_bundle(text);
  const bool has_codes = bundle.has_work();
  const std::optional<ClassLink> link = class_link_in(text);
  if (link) take_link(*link, shared, outcome);
  if (!link || !bundle.hand_ins.empty()) {
    for (Incoming& packed : unpack(std::move(bundle), pasted, shared, outcome))
      enqueue({std::move(packed)}, shared, outcome);
    save_roster(shared);
  }
  if (link && !running()) outcome.results = std::exchange(results_, {});
  return has_codes || link;
}

void ImportJob::give_up_undo() {
  roster_before_.reset();
  undo_ = {};
  undone_ = std::exchange(stored_, {});
  undone_links_ = std::exchange(links_, {});
  if (!running()) roll_call_ = {};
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
  has_new_work_ = false;
  owners_.clear();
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
  const bool is_hand_in = pass_->reader().label().kind == RecordKind::hand_in || source.consent == Consent::as_hand_in;
  for (const Batch& batch : arriving_) {
    if (is_hand_in) break;
    // A move that this device has made goes before the file's word.
    const bool is_moved_here = filed_under(shared.roster, batch) != batch.first_pupil;
    owners_.emplace(filed_under(is_moved_here ? shared.roster : pass_->reader().roster(), batch));
  }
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
  } else if (source.consent == Consent::none) {
    outcome.faults.push_back(shared.words(
        "{0} was skipped, because it is not a hand-in. Open a backup, a class file or a pupil's file by itself.",
        source.name()));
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
  const Incoming& source = files_[current_].source;
  WholeFile whole(shared.roster, pass_->reader(), owners_, source.joins_doubtful);
  if (const auto fault = whole.restored.fault) {
    outcome.faults.push_back(record_fault_text(shared.words, source.name(), *fault));
  } else if (source.consent != Consent::given &&
             whole.needs_consent(shared.roster, source.consent == Consent::asked_for)) {
    question = {source, std::move(whole)};
  } else {
    disagreements_ = whole.restored.disagreements;
    whole_ = std::move(whole);
    return begin_storing(shared);
  }
  next_file(shared);
}

HandIn ImportJob::hand_in() const {
  HandIn read{pass_->reader().label(), pass_->reader().roster()};
  if (const auto known = names_in_links_.find(read.label.pupil); known != names_in_links_.end() && read.name().empty())
    rename_pupil(read.roster, known->first, known->second);
  return read;
}

void ImportJob::decide_on_hand_in(Shared& shared) {
  Queued& queued = files_[current_];
  HandInMatch match =
      queued.pupil.empty() ? match_hand_in(shared.roster, hand_in(), class_at_hand) : HandInMatch{queued.pupil};
  queued.pupil = match.pupil;
  if (match.by_name) {
    stage_ = Stage::comparing;
    namesake_.request(match.pupil, shared);
  } else if (match.pupil.empty()) {
    add_or_ask(std::move(match.likely), match.erased ? Doubt::erased : Doubt::name, shared);
  } else {
    begin_taking(shared);
  }
}

// Where the evidence cannot all be had, the teacher is asked.
void ImportJob::compare_work(Shared& shared) {
  if (!namesake_.advance(shared) && !namesake_.failed()) return;
  const History namesake = std::exchange(namesake_, {});
  const bool has_evidence = namesake.loaded() && (pass_->all_came_last() || namesake.batches().empty());
  if (has_evidence && !seems_another_child(shared.roster, hand_in(), namesake.batches(), arriving_)) {
    begin_taking(shared);
    return;
  }
  const std::optional<Pupil> pupil = find_pupil(shared.roster, std::exchange(files_[current_].pupil, {}));
  add_or_ask(pupil ? std::vector{*pupil} : std::vector<Pupil>(), Doubt::two_children, shared);
}

void ImportJob::add_or_ask(std::vector<Pupil> likely, Doubt doubt, Shared& shared) {
  const Queued& queued = files_[current_];
  HandIn asked = hand_in();
  if (queued.class_for_new_pupil && !asked.name().empty() && (doubt != Doubt::erased || queued.brings_back)) {
    begin_taking(shared);
    return;
  }
  // A form's export would raise the question again every week.
  if (doubt == Doubt::erased && queued.source.is_code()) {
    roll_call_.note_erased(asked.label.pupil);
  } else {
    unmatched.push_back({queued.source, std::move(asked), std::move(likely), doubt});
  }
  next_file(shared);
}

void ImportJob::begin_taking(Shared& shared) {
  const std::string& pupil = files_[current_].pupil;
  OwnPart& part = own_part_.emplace(shared.roster, hand_in(), pupil.empty() ? pass_->reader().label().pupil : pupil);
  if (std::vector<std::string> keys = part.disputed_documents(shared.roster); !keys.empty()) {
    stage_ = Stage::disputing;
    disputed_ = shared.store.read(std::move(keys));
    return;
  }
  part.take_moves(shared.roster, {});
  begin_storing(shared);
}

void ImportJob::settle_disputes(Shared& shared, Outcome& outcome) {
  if (disputed_->state == ReadState::pending || !own_part_) return;
  const std::shared_ptr<Reading> held = std::exchange(disputed_, nullptr);
  if (held->state == ReadState::failed) {
    outcome.faults.push_back(not_kept_text(shared.words, files_[current_].source.name()));
    return next_file(shared);
  }
  own_part_->take_moves(shared.roster, held->record.batches);
  // Before the work, which would be the other pupil's if the page were closed in between.
  save_roster(shared);
  begin_storing(shared);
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
  if (whole_) whole_->sift(arriving_);
  if (own_part_) own_part_->keep_own(shared.roster, arriving_);
  writing_ = shared.store.merge_in(std::exchange(arriving_, {}),
                                   [this](const std::vector<Batch>& stored, const std::vector<Batch>& arriving) {
                                     has_new_work_ = has_new_work_ || adds_work(stored, arriving);
                                     if (roster_before_) undo_.note(stored, arriving);
                                   });
}

void ImportJob::advance(Shared& shared, Outcome& outcome) {
  // A hand-in that is in memory waits for no event.
  do {
    if (auto batches = pass_ ? pass_->take_packed() : std::nullopt) take_slice(std::move(*batches), shared, outcome);
    if (stage_ == Stage::comparing) compare_work(shared);
    if (stage_ == Stage::disputing) settle_disputes(shared, outcome);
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
    outcome.faults.push_back(not_kept_text(shared.words, file));
  } else if (!pass_->at_end()) {
    pass_->read_on(shared);
    return;
  } else if (whole_) {
    for (std::string& result : whole_->take(files_[current_].source.file, shared, outcome))
      results_.push_back(std::move(result));
    stored_.emplace_back(files_[current_]).source.consent = Consent::given;
  } else if (own_part_) {
    take_roster_of_hand_in(*own_part_, shared);
    stored_.push_back(files_[current_]);
  }
  if (disagreements_ > 0) {
    outcome.faults.push_back(
        shared.words.plural("{1} and this device had different copies of the same records, in {0} place. One copy may "
                            "have been edited by hand. The teacher's guide explains which copy is kept.",
                            "{1} and this device had different copies of the same records, in {0} places. One copy may "
                            "have been edited by hand. The teacher's guide explains which copy is kept.",
                            static_cast<std::int64_t>(disagreements_), file));
  }
  next_file(shared);
}

void ImportJob::take_roster_of_hand_in(OwnPart& part, Shared& shared) {
  const Queued& queued = files_[current_];
  const HandIn taken = hand_in();
  const std::string& id = queued.pupil.empty() ? taken.label.pupil : queued.pupil;
  const std::int64_t date_before = find_pupil(shared.roster, id).value_or(Pupil()).handed_in;
  if (queued.pupil.empty()) {
    part.take_as_new_pupil(shared.roster, queued.class_for_new_pupil.value_or(""), shared.now.unix_seconds);
  } else {
    part.take_the_rest(shared.roster, shared.now.unix_seconds);
  }
  const std::optional<Pupil> pupil = find_pupil(shared.roster, id);
  if (!pupil) return;
  roll_call_.note(*pupil, taken, date_before, has_new_work_, shared);
  roll_call_.note_left_out(
      part, queued.source.is_code() ? shared.words("the code of {0}", pupil->name) : queued.source.name(),
      shared.words);
}

void ImportJob::next_file(Shared& shared) {
  whole_.reset();
  own_part_.reset();
  arriving_.clear();
  if (++current_ == files_.size()) {
    // One answer may settle several files. They are read again, since holding them all could fill the memory.
    std::erase_if(unmatched, [&](const Unmatched& waiting) {
      const HandInMatch match = match_hand_in(shared.roster, waiting.hand_in, class_at_hand);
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
  for (std::string& result : roll_call_.results(shared.words)) results.push_back(std::move(result));
  for (std::string& fault : std::exchange(roll_call_.faults, {})) {
    if (std::ranges::find(outcome.faults, fault) == outcome.faults.end()) outcome.faults.push_back(std::move(fault));
  }
  if (std::exchange(writing_, nullptr)->state == WriteState::done) {
    outcome.results = std::move(results);
    outcome.roll_call = roll_call_.names(shared);
  } else if (!results.empty()) {
    outcome.faults.push_back(
        shared.words("The list of pupils could not be saved, so what these files added will be gone after a reload."));
  }
  if (roster_before_) undo_.note(*std::exchange(roster_before_, std::nullopt), shared.roster);
  outcome.undo = undo_;
  outcome.step = step::import;
  shared.last_work = {};
  // Another pupil's screen may be open, with work that has just grown.
  shared.history.refresh(shared);
}

std::shared_ptr<Writing> ImportJob::save_roster(Shared& shared) const {
  std::vector<std::string_view> names;
  for (const Unmatched& waiting : unmatched) {
    // A file's name may be the erased child's.
    if (waiting.doubt != Doubt::erased) names.emplace_back(waiting.source.file.name);
  }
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
