#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/relay/relay_line.h"
#include "app/store/intake.h"
#include "classroom/relay/ledger.h"
#include "classroom/relay/relay_class.h"
#include "classroom/relay/signing_in.h"

namespace tallystick {

// Keeps one pupil's work on this device and in their log the same, for their own device or for a desk. Its owner says
// when to exchange.
class LogSync {
 public:
  // With `desk` it sends what that tells the pupil, signed. A desk only reads the log of a pupil who has left.
  LogSync(PupilKey opened_by, Shared& shared, std::optional<RelayClass> desk = std::nullopt, bool sends = true);

  // Call it after each update. True where an exchange has just ended, and `fault` then says how.
  bool advance(Shared& shared);
  // Sends what the log lacks, and reads it to its end. The first only reads. It must be idle.
  void exchange(Shared& shared, std::string pulse = {});
  // For work that has just been done here. False where it had that already.
  bool note(const Batch& batch);
  // After storage has failed.
  void read_work(Shared& shared);
  // For work that something else has stored.
  void read_work_again() { is_work_stale_ = true; }
  // Deletes the device's copy of what the log holds.
  std::shared_ptr<Writing> delete_sent_work(Shared& shared);

  [[nodiscard]] bool is_loaded() const { return is_loaded_; }
  [[nodiscard]] bool is_idle() const { return is_loaded_ && !reading_ && !call_ && !intake_; }
  // Whether the log is known to hold all that this device has for it.
  [[nodiscard]] bool is_sent() const { return is_loaded_ && !reading_ && !has_news_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  [[nodiscard]] const std::vector<Batch>& work() const { return work_.batches; }

  PupilKey key;
  // Of the last exchange.
  std::string fault;
  std::int64_t class_version = 0;
  bool has_brought_work = false;
  bool has_brought_others_work = false;

 private:
  bool take_work(Shared& shared);
  void follow_roster(Shared& shared);
  [[nodiscard]] Roster own_part(const Shared& shared) const;
  [[nodiscard]] std::vector<std::string> entries_to_send(const Shared& shared, std::size_t most_bytes) const;
  void take_page(const RelayReply& reply, Shared& shared);
  void take_entries(std::span<const std::string> entries, Shared& shared);
  bool end_page(Shared& shared);
  void save_ledger(const std::string& text, Shared& shared);
  [[nodiscard]] std::string ledger_key() const;

  std::optional<RelayClass> desk_;
  bool sends_;
  // The pupil's documents, which may hold others' batches too.
  Record work_;
  Ledger ledger_;
  Roster stored_ledger_;
  Roster own_part_;
  std::optional<int> edition_;
  std::shared_ptr<Reading> reading_;
  RelayCall call_;
  std::optional<Intake> intake_;
  // The entries of the request that is under way.
  std::vector<std::string> sending_;
  bool is_loaded_ = false;
  bool is_work_stale_ = true;
  bool has_news_ = false;
  bool has_read_all_ = false;
  // Otherwise something that was read was not kept, so the next page load reads it again.
  bool is_whole_ = true;
};

// For an erased pupil.
void forget_desks_ledger(std::string_view pupil, Store& store);

}  // namespace tallystick
