#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/hand_in.h"

namespace tallystick {

// Anybody can edit a hand-in, so the desk takes of one only what is its own pupil's. Call take_moves(), then
// keep_own() for the batches before they are stored, and take_the_rest() once they are.
class OwnPart {
 public:
  // `pupil` is whose it is taken to be. For a pupil who is not listed yet, that is the hand-in's own id.
  OwnPart(const Roster& roster, HandIn hand_in, std::string_view pupil);

  // Those that may hold batches which the hand-in would move from or to another pupil.
  [[nodiscard]] std::vector<std::string> disputed_documents(const Roster& roster) const;
  // Gives the pupil what they did under another name, unless it is among `held`, the batches of those documents.
  void take_moves(Roster& roster, const std::vector<Batch>& held);
  void keep_own(const Roster& roster, std::vector<Batch>& arriving);
  // Its ids, choices, purchases and date. What the child did to their name, class or settings stays on their device.
  void take_the_rest(Roster& roster, std::int64_t now);
  // The same for a child who is not on the list yet. It needs a name.
  void take_as_new_pupil(Roster& roster, std::string_view class_id, std::int64_t now);

  // The names of the other pupils whom it would have changed, and whether each was removed.
  std::set<std::pair<std::string, bool>> others;
  // It also held a class's settings, or something of a pupil whose name nobody knows.
  bool held_more = false;

 private:
  [[nodiscard]] bool is_own(std::string_view id) const { return ids_.contains(id); }
  // By the hand-in's own account.
  [[nodiscard]] bool is_claimed(std::string_view id) const;
  void leave_out(const Roster& roster, std::string_view whose);

  HandIn hand_in_;
  std::string pupil_;
  std::set<std::string, std::less<>> ids_;
  // Those that the batches which were kept belong to.
  std::set<std::string> assignments_;
};

}  // namespace tallystick
