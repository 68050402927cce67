#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/record/own_part.h"

namespace tallystick {

// Whose hand-ins one drop had. A form's export holds every earlier week too, so only what is new has come in.
class RollCall {
 public:
  // Call it once a hand-in has been taken. `date_before` is the pupil's hand-in date until then.
  void note(const Pupil& pupil, const HandIn& hand_in, std::int64_t date_before, bool has_new_work, Shared& shared);
  void note_left_out(const OwnPart& part, const std::string& file, const Words& words);
  void note_erased(const std::string& id) { erased_.insert(id); }

  [[nodiscard]] std::vector<std::string> results(const Words& words) const;
  // Who came in, and who is missing.
  [[nodiscard]] std::vector<std::string> names(const Shared& shared) const;

  // They wait here to be taken.
  std::vector<std::string> faults;

 private:
  // These are ids.
  std::set<std::string> seen_;
  std::set<std::string> came_in_;
  std::set<std::string> erased_;
};

}  // namespace tallystick
