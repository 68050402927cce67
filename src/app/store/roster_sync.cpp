#include "app/store/roster_sync.h"

#include <algorithm>
#include <utility>

#include "classroom/record/documents.h"

namespace tallystick {
namespace {

constexpr const char* spare_key = "roster-spare";

bool has(const Reading& reading, DocumentTrouble kind) {
  return std::ranges::find(reading.troubles, kind, &Trouble::kind) != reading.troubles.end();
}

bool has_ended(const std::shared_ptr<Reading>& reading) { return reading && reading->state != ReadState::pending; }

}  // namespace

void RosterSync::read(Store& store) { main_ = store.read({std::string(roster_key)}); }

void RosterSync::advance(Store& store, Roster& roster) {
  if (has_ended(main_)) {
    const std::shared_ptr<Reading> reading = std::exchange(main_, nullptr);
    found_storage_cleared = was_stored_ && reading->state == ReadState::absent && !store.is_cut_off();
    if (reading->state != ReadState::failed) was_stored_ = reading->state == ReadState::found;
    take(*reading, roster);
    if (!is_known()) {
      // The first screen waits for the spare only where it is needed.
      if (reading->troubles.empty()) state_ = reading->state;
      if (reading->state != ReadState::failed) spare_ = store.read({spare_key});
    }
  }
  if (has_ended(spare_)) {
    const std::shared_ptr<Reading> reading = std::exchange(spare_, nullptr);
    const int before = roster.edition();
    take(*reading, roster);
    if (roster.edition() != before) save(store, roster);
    if (!is_known()) state_ = reading->state;
  }
  if (last_save_ && last_save_->state == WriteState::done) {
    last_save_.reset();
    was_stored_ = true;
  }
}

void RosterSync::take(const Reading& reading, Roster& roster) {
  const Roster& stored = reading.record.roster;
  if (reading.state == ReadState::failed || stored == roster) return;
  roster.merge(stored);
  // Where this tab has something that storage lacks, the union is saved.
  saved_edition_ = stored == roster || has(reading, DocumentTrouble::newer) ? roster.edition() : -1;
}

void RosterSync::save_changes(Store& store, const Roster& roster) {
  if (saved_edition_ != roster.edition()) save(store, roster);
}

std::shared_ptr<Writing> RosterSync::save(Store& store, const Roster& roster) {
  saved_edition_ = roster.edition();
  const std::string text = write_record({.roster = roster});
  last_save_ = store.append({store.journal_name(roster_key), text});
  store.append({store.journal_name(spare_key), text});
  return last_save_;
}

std::shared_ptr<Writing> RosterSync::drop_old_copies(Store& store, std::vector<std::string> erased_words) {
  return store.rewrite(
      {std::string(roster_key), spare_key}, [](std::vector<Batch>& /*none*/) {}, std::move(erased_words));
}

}  // namespace tallystick
