#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/history.h"
#include "classroom/roster/roster.h"

namespace tallystick {

// When some pupils last worked, for whoever must choose between them. It reads one history at a time.
class LastWork {
 public:
  struct Seen {
    std::string pupil;
    // Unix seconds, or 0 where they have no work here.
    std::int64_t when = 0;
    // Some of it has not been handed in from this device.
    bool is_unsent = false;
  };

  // event::LastWorkLoaded follows for each who was not asked for before.
  void want(const std::vector<Pupil>& pupils);
  // Call it after each event. True where one more is known.
  bool advance(Shared& shared);
  // Null until it is known, and where it cannot be read.
  [[nodiscard]] const Seen* of(std::string_view pupil) const;

 private:
  std::vector<Seen> wanted_;
  // How many of them have been read.
  std::size_t known_ = 0;
  History history_;
};

}  // namespace tallystick
