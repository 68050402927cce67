#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>

#include "screens/teacher/desk/outcome.h"
#include "screens/teacher/jobs/class_sync.h"

namespace tallystick {

// The desk's side of the relay: turning it on and off, opening a class by its recovery code, and a ClassSync for each
// class that is on it.
class RelayJob {
 public:
  // How closely the teacher is watching the class at hand.
  enum class Attention : std::uint8_t { away, at_desk, class_now };

  // Each of these three ends in the outcome.
  void turn_on(std::string_view class_id, std::string_view school_key, Shared& shared);
  void recover(std::string secret, Shared& shared);
  // It first fetches all the work that is there.
  void delete_class(std::string_view class_id, Shared& shared);

  // True where work has come.
  bool advance(Attention attention, std::string_view class_at_hand, Shared& shared, Outcome& outcome);
  // For whatever must have all the work in it, such as a backup.
  void catch_up(const Shared& shared);
  // It gives up after a few seconds, since the relay may be slow.
  bool is_catching_up(Shared& shared) const;
  void check_all_logs();

  [[nodiscard]] bool is_busy() const { return errand_ != Errand::none; }
  // Null where the class is not on the relay.
  [[nodiscard]] const ClassSync* sync_of(std::string_view class_id) const;
  ClassSync* sync_of(std::string_view class_id);
  [[nodiscard]] const std::list<ClassSync>& syncs() const { return syncs_; }

 private:
  enum class Errand : std::uint8_t { none, making_secrets, creating, recovering, fetching_before_deleting, deleting };

  void follow_classes(const Roster& roster);
  void advance_errand(Shared& shared, Outcome& outcome);
  std::string finish_errand(const RelayReply& reply, Shared& shared);
  void create(Shared& shared);

  std::list<ClassSync> syncs_;
  Errand errand_ = Errand::none;
  RelayClass subject_;
  std::string school_key_;
  RelayCall call_;
  // Moment::active_milliseconds.
  double catching_up_ends_ = 0;
};

// Why the relay did not do what a teacher asked.
std::string relay_fault_text(const Words& words, std::string_view fault);

}  // namespace tallystick
