#include "app/relay/log_sync.h"

#include <algorithm>
#include <utility>

#include "app/shared.h"
#include "classroom/codes/packer.h"
#include "classroom/edits/erase.h"
#include "classroom/record/documents.h"
#include "classroom/roster/fields.h"

namespace tallystick {
namespace {

// Sealed, these stay well within what the relay takes in one request.
constexpr std::size_t bytes_in_request = 200'000;
constexpr std::size_t entries_in_request = 150;
// Far more entries of the roster than a child's years make. More would only slow the desk.
constexpr std::size_t most_claims = 4000;
constexpr Address ledger_address{table::device, "settings", "ledger"};

std::string desks_ledger_key(std::string_view pupil) { return "desk-log-" + std::string(pupil); }

bool is_among(const std::vector<Batch>& held, const Batch& batch) {
  return std::ranges::any_of(
      held, [&](const Batch& own) { return is_same_batch(own, batch) && length_of(own) >= length_of(batch); });
}

// Whether the batch only adds to one of the pupil's that the teacher has given to somebody else. A hand-in may not, but
// through the relay she can see a sitting, and give it away, before it has ended.
bool goes_on_given_sitting(const Roster& roster, std::string_view pupil, const std::vector<Batch>& held,
                           const Batch& batch) {
  return batch.first_pupil == pupil && owner_of(roster, batch) != resolve_pupil(roster, pupil) &&
         batch.sitting.answers.size() <= most_answers_in_batch && std::ranges::any_of(held, [&](const Batch& own) {
           return is_same_batch(own, batch) && grew_from(batch, own);
         });
}

}  // namespace

void forget_desks_ledger(std::string_view pupil, Store& store) {
  Roster emptied;
  emptied.merge(ledger_address, {largest_counter});
  store.append({store.journal_name(desks_ledger_key(pupil)), write_record({.roster = emptied})});
  store.rewrite({desks_ledger_key(pupil)}, [](std::vector<Batch>& /*none*/) {});
}

LogSync::LogSync(PupilKey opened_by, Shared& shared, std::optional<RelayClass> desk, bool sends)
    : key(std::move(opened_by)), desk_(std::move(desk)), sends_(sends) {
  follow_roster(shared);
  read_work(shared);
}

std::string LogSync::ledger_key() const { return desk_ ? desks_ledger_key(key.pupil) : "log-" + key.pupil; }

void LogSync::read_work(Shared& shared) {
  std::vector<std::string> keys = documents_of(shared.roster, key.pupil);
  if (!is_loaded_) keys.push_back(ledger_key());
  reading_ = shared.store.read(std::move(keys));
  is_work_stale_ = false;
}

// False where storage has failed.
bool LogSync::take_work(Shared& shared) {
  const std::shared_ptr<Reading> reading = std::exchange(reading_, nullptr);
  if (reading->state == ReadState::failed) return false;
  merge(work_, {.batches = std::move(reading->record.batches)});
  if (!std::exchange(is_loaded_, true)) {
    stored_ledger_.merge(ledger_address, reading->record.roster.held_at(ledger_address));
    ledger_ = Ledger::read(stored_ledger_.get(ledger_address));
    if (!ledger_.is_borne_out(key.pupil, work_.batches)) ledger_ = {};
    own_part_ = own_part(shared);
  }
  has_news_ = !entries_to_send(shared, 0).empty();
  return true;
}

Roster LogSync::own_part(const Shared& shared) const {
  return desk_ ? pupils_part(shared.roster, *desk_, key.pupil, ledger_.told, shared.now.unix_seconds)
               : childs_part(shared.roster, key.pupil);
}

void LogSync::follow_roster(Shared& shared) {
  if (std::exchange(edition_, shared.roster.edition()) == shared.roster.edition()) return;
  // Work in other documents may have become the pupil's.
  if (Roster part = own_part(shared); part != own_part_) {
    own_part_ = std::move(part);
    is_work_stale_ = true;
  }
}

bool LogSync::note(const Batch& batch) {
  if (is_among(work_.batches, batch)) return false;
  merge(work_, {.batches = {batch}});
  has_news_ = true;
  return true;
}

// A slot's name and its text, by turns. The roster comes first, since it says whose the batches are.
std::vector<std::string> LogSync::entries_to_send(const Shared& shared, std::size_t most_bytes) const {
  std::vector<std::string> entries;
  if (!sends_) return entries;
  const Roster unsent = news_for(ledger_.told, desk_ ? own_part_ : news_for(ledger_.claimed, own_part_));
  if (!unsent.empty()) {
    std::string text = write_record({.roster = unsent});
    entries = {sealed(text).substr(text.size()), text};
  }
  std::size_t bytes = entries.empty() ? 0 : entries.back().size();
  const std::string owner = resolve_pupil(shared.roster, key.pupil);
  for (const Batch& batch : work_.batches) {
    if (bytes > most_bytes || entries.size() >= 2 * entries_in_request) break;
    // A sitting that the teacher gave away while it was going on is still sent to its end.
    const bool is_theirs = owner_of(shared.roster, batch) == owner || (!desk_ && ledger_.has_begun(batch));
    if (!is_theirs || !ledger_.lacks(batch)) continue;
    Record record{.batches = {batch}};
    if (!desk_ && !batch.assignment.empty())
      record.roster.copy_from(shared.roster, table::assignments, batch.assignment);
    entries.push_back(full_id(batch));
    bytes += entries.emplace_back(write_record(record, {.made = desk_ ? 0 : shared.now.unix_seconds})).size();
  }
  return entries;
}

void LogSync::exchange(Shared& shared, std::string pulse) {
  std::vector<std::string> values{key.ticket,     key.pupil,       key.key, desk_ ? desk_->signer : "",
                                  ledger_.cursor, std::move(pulse)};
  // What the log has is not known until it has been read.
  sending_ = !has_read_all_ ? std::vector<std::string>() : entries_to_send(shared, bytes_in_request);
  values.insert(values.end(), sending_.begin(), sending_.end());
  call_ = shared.relay_line.call("exchange", std::move(values), shared.effects);
}

void LogSync::take_page(const RelayReply& reply, Shared& shared) {
  enum Place : std::uint8_t { version, cursor, restarted, more, full, entries };
  const std::vector<std::string>& values = reply.values;
  class_version = roster_value::number_in(values[version], largest_counter);
  if (!values[restarted].empty()) ledger_ = {};
  ledger_.cursor = values[cursor];
  has_read_all_ = values[more].empty();
  if (!values[full].empty()) fault = relay_fault::full;
  take_entries(std::span(values).subspan(entries), shared);
}

void LogSync::take_entries(std::span<const std::string> entries, Shared& shared) {
  Record claimed;
  Record told;
  std::int64_t made = 0;
  bool is_read_back = sending_.empty();
  for (std::size_t i = 1; i < entries.size(); i += 2) {
    ReadRecord read = read_record(entries[i]);
    is_whole_ = is_whole_ && !read.fault;
    is_read_back = is_read_back || (!read.fault && entries[i] == sending_.back());
    const bool is_signed = entries[i - 1] == "desk";
    Record& into = is_signed ? told : claimed;
    into.roster.merge(read.record.roster);
    if (!is_signed && read.label.made > 0) made = read.label.made;
    for (Batch& batch : read.record.batches) {
      ledger_.note(batch);
      if (is_among(work_.batches, batch)) continue;
      const bool is_given = goes_on_given_sitting(shared.roster, key.pupil, work_.batches, batch);
      has_brought_others_work = has_brought_others_work || is_given;
      (is_given ? told : into).batches.push_back(std::move(batch));
    }
  }
  if (!is_read_back && has_read_all_ && fault.empty()) fault = relay_fault::unreachable;
  ledger_.claimed.merge(claimed.roster);
  ledger_.told.merge(told.roster);

  Roster& roster = shared.roster;
  const int edition = roster.edition();
  take_told(roster, told.roster, key.pupil);
  // A child's own settings follow them, but do not reach a desk.
  if (!desk_ && !was_made_here(roster, joined_link(roster, key.pupil))) {
    for (const auto& [address, content] : claimed.roster.entries(table::settings, key.pupil))
      roster.merge(address, *content);
  }
  if (roster.edition() != edition) shared.history.refresh(shared);
  if (claimed.batches.empty() && told.batches.empty() && news_for(roster, claimed.roster).empty()) return;
  HandIn hand_in{{.kind = RecordKind::hand_in, .made = made, .pupil = key.pupil}};
  if (ledger_.claimed.entries().size() <= most_claims) hand_in.roster = ledger_.claimed;
  drop_erased(roster, told.batches);
  intake_.emplace(std::move(hand_in), std::move(claimed.batches), key.pupil, shared, std::move(told.batches));
}

void LogSync::save_ledger(const std::string& text, Shared& shared) {
  if (text == stored_ledger_.get(ledger_address)) return;
  stored_ledger_.set(ledger_address, text);
  // What was read must be stored before the cursor that passes it.
  shared.roster_sync.save_changes(shared.store, shared.roster);
  shared.store.append({shared.store.journal_name(ledger_key()), write_record({.roster = stored_ledger_})});
}

// True where the exchange is over.
bool LogSync::end_page(Shared& shared) {
  if (is_whole_) save_ledger(ledger_.text(), shared);
  own_part_ = own_part(shared);
  has_news_ = !entries_to_send(shared, 0).empty();
  // A desk sends all that it has. A child's device sends at its owner's pace.
  const bool goes_on = !has_read_all_ || (has_news_ && fault.empty() && desk_);
  if (!goes_on || fault == relay_fault::storage) return true;
  exchange(shared);
  return false;
}

bool LogSync::advance(Shared& shared) {
  follow_roster(shared);
  if (is_work_stale_ && !reading_) read_work(shared);
  if (reading_ && reading_->state != ReadState::pending && !take_work(shared)) {
    fault = relay_fault::storage;
    has_news_ = true;
    return true;
  }
  if (const RelayCall reply = take_reply(call_)) {
    fault = reply->fault;
    if (!fault.empty()) return true;
    take_page(*reply, shared);
    if (!intake_) return end_page(shared);
  }
  const WriteState stored = intake_ ? intake_->advance(shared) : WriteState::pending;
  if (!intake_ || stored == WriteState::pending) return false;
  is_whole_ = is_whole_ && stored == WriteState::done && !intake_->left_any_out();
  if (stored == WriteState::failed && desk_) fault = relay_fault::storage;
  has_brought_work = has_brought_work || !intake_->batches.empty();
  merge(work_, {.batches = std::move(intake_->batches)});
  intake_.reset();
  return end_page(shared);
}

std::shared_ptr<Writing> LogSync::delete_sent_work(Shared& shared) {
  save_ledger({}, shared);
  // An alias's work stays, since whoever said that it was theirs may have been a namesake.
  const auto is_sent_work = [ledger = ledger_, roster = shared.roster, pupil = key.pupil](const Batch& batch) {
    return !ledger.lacks(batch) && filed_under(roster, batch) == pupil;
  };
  std::vector<std::string> keys = documents_of(shared.roster, key.pupil);
  keys.push_back(ledger_key());
  return shared.store.rewrite(std::move(keys),
                              [is_sent_work](std::vector<Batch>& stored) { std::erase_if(stored, is_sent_work); });
}

}  // namespace tallystick
