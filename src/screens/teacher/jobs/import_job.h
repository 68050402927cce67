#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/record/hand_in.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// A hand-in whose name matched nobody. Nothing of it is stored until the teacher says whose it is.
struct Unmatched {
  ChosenFile file;
  HandIn hand_in;
  std::vector<Pupil> likely;
};

// Takes in hand-ins, backups, class files and pupil files, in any mix. Each is checked to its end before any of it
// is stored, and a bad one does not stop the rest.
class Intake {
 public:
  void add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome);
  void receive(const Event& event, Shared& shared, Outcome& outcome);

  // The answers to the first of `unmatched`.
  void give_to(std::string_view pupil, Shared& shared, Outcome& outcome);
  void add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome);
  void leave_out();

  [[nodiscard]] bool running() const { return current_ < files_.size(); }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

  std::vector<Unmatched> unmatched;

 private:
  enum class Pass : std::uint8_t { checking, storing };

  void begin_pass(Pass pass, Shared& shared);
  void read_slice(Shared& shared);
  void take_slice(const event::FileRead& read, Shared& shared, Outcome& outcome);
  // These change the roster, and say whether the file's batches are to be stored.
  bool accept_hand_in(Shared& shared, Outcome& outcome);
  bool accept_restore(Shared& shared, Outcome& outcome);
  void store(std::vector<Batch> batches, Shared& shared);
  void go_on(Shared& shared, Outcome& outcome);
  void next_file(Shared& shared, Outcome& outcome);
  void take_matched(Shared& shared, Outcome& outcome);

  std::vector<ChosenFile> files_;
  std::size_t current_ = 0;
  Pass pass_ = Pass::checking;
  std::size_t offset_ = 0;
  BackupReader reader_;
  std::size_t merges_awaited_ = 0;
  // Whose hand-ins went in, each once.
  std::vector<std::string> handed_in_;
  // Said once the file is stored.
  std::vector<std::string> results_;
  bool roster_changed_ = false;
};

}  // namespace tallystick
