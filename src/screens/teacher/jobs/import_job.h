#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/record/hand_in.h"
#include "screens/teacher/desk/outcome.h"
#include "screens/teacher/jobs/file_pass.h"
#include "screens/teacher/jobs/unfinished_files.h"

namespace tallystick {

// Nothing of it is stored until the teacher says whose it is.
struct Unmatched {
  enum class Doubt : std::uint8_t { name, two_children, erased };

  Incoming source;
  HandIn hand_in;
  std::vector<Pupil> likely;
  Doubt doubt = Doubt::name;
};

// Takes in hand-ins, backups, class files, pupil files and bundles, in any mix. A bad one does not stop the rest. Each
// is checked to its end, then its work is stored, and only then its pupils: so one that fails or is cut off lists
// nobody as idle.
class ImportJob {
 public:
  void add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome);
  // False where it has no code in it.
  bool add_pasted(const std::string& text, Shared& shared, Outcome& outcome);
  void receive(const Event& event, Shared& shared, Outcome& outcome);
  void advance(Shared& shared, Outcome& outcome);

  // The answers to the first of `unmatched`.
  void give_to(std::string_view pupil, Shared& shared, Outcome& outcome);
  void add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome);
  void leave_out(Shared& shared);
  // Restores the file once more, with that pupil.
  void bring_back(ErasedInFile erased, Shared& shared, Outcome& outcome);

  // Call it when the import has been undone, or should no longer be.
  void give_up_undo();

  void tell_of_interrupted(const Shared& shared, Outcome& outcome);
  void forget_interrupted(Shared& shared);

  [[nodiscard]] bool running() const { return stage_ != Stage::idle; }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

  std::vector<Unmatched> unmatched;

 private:
  enum class Stage : std::uint8_t { idle, checking, unpacking, comparing, storing, saving_roster };

  struct Queued {
    Incoming source;
    // Of a hand-in: whose it is, or else the class that it may add a pupil to.
    std::string pupil;
    std::optional<std::string> class_for_new_pupil;
    // The teacher wants it although it is an erased pupil's.
    bool brings_back = false;
  };

  void enqueue(Queued queued, Shared& shared, Outcome& outcome);
  void begin_file(Shared& shared);
  void take_slice(std::vector<Batch> batches, Shared& shared, Outcome& outcome);
  void open_as_bundle(const event::FileRead& read, Shared& shared, Outcome& outcome);
  // Each of these three leads to storing the file, to the next of them, or to the next file.
  void decide_on_other_file(Shared& shared, Outcome& outcome);
  void decide_on_hand_in(Shared& shared);
  void compare_work(Shared& shared);
  void add_or_ask(std::vector<Pupil> likely, Unmatched::Doubt doubt, Shared& shared);
  void begin_storing(Shared& shared);
  void store(Shared& shared);
  void take_written(Shared& shared, Outcome& outcome);
  void take_roster_of_hand_in(Shared& shared, Outcome& outcome);
  void take_roster_of_other_file(Shared& shared, Outcome& outcome);
  void next_file(Shared& shared);
  void finish(Shared& shared, Outcome& outcome);
  // With the names of the files that are not done yet.
  std::shared_ptr<Writing> save_roster(Shared& shared) const;

  [[nodiscard]] HandIn hand_in() const { return {pass_->reader().label(), pass_->reader().roster()}; }

  std::vector<Queued> files_;
  std::size_t current_ = 0;
  Stage stage_ = Stage::idle;
  std::optional<FilePass> pass_;
  std::shared_ptr<Writing> writing_;
  // Of the current file: the batches of its last slice, the work of the pupil whose name it has, and what it will make
  // of the roster.
  std::vector<Batch> arriving_;
  History namesake_;
  std::optional<Restored> restored_;
  std::size_t disagreements_ = 0;
  // One Undo takes back the files that were chosen together, and the answers to the questions about them.
  std::optional<Roster> roster_before_;
  Undo undo_;
  // These two are told once the roster is stored. Whose hand-ins went in, each once.
  std::vector<std::string> handed_in_;
  std::vector<std::string> results_;
  UnfinishedFiles unfinished_;
};

}  // namespace tallystick
