#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

// What one pupil's log is known to hold. Only what has been read back from the log goes in, so nothing counts as sent
// on the strength of a request alone.
struct Ledger {
  // Where reading goes on.
  std::string cursor;
  // The roster's entries: those that a child's device sent, and those that a desk signed.
  Roster claimed;
  Roster told;

  static Ledger read(std::string_view text);
  [[nodiscard]] std::string text() const;

  void note(const Batch& batch);
  [[nodiscard]] bool has_begun(const Batch& batch) const;
  [[nodiscard]] bool lacks(const Batch& batch) const;
  // Whether the device still has all that it has read of the pupil's own document. Otherwise it must read again.
  [[nodiscard]] bool is_borne_out(std::string_view pupil, const std::vector<Batch>& stored) const;

 private:
  // By full_id().
  std::map<std::string, std::size_t> lengths_;
};

// The entries of `mine` that would change `theirs`.
Roster news_for(const Roster& theirs, const Roster& mine);

// What a child's device sends of its roster.
Roster childs_part(const Roster& roster, std::string_view pupil);

}  // namespace tallystick
