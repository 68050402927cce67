#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/record/hand_in.h"
#include "screens/teacher/desk/outcome.h"
#include "screens/teacher/jobs/file_pass.h"
#include "screens/teacher/jobs/roll_call.h"
#include "screens/teacher/jobs/unfinished_files.h"
#include "screens/teacher/jobs/whole_file.h"

namespace tallystick {

// Nothing of it is stored until the teacher says whose it is.
struct Unmatched {
  enum class Doubt : std::uint8_t { name, two_children, erased };

  Incoming source;
  HandIn hand_in;
  std::vector<Pupil> likely;
  Doubt doubt = Doubt::name;
};

// Nothing of it is stored until the teacher agrees.
struct FileQuestion {
  enum class Answer : std::uint8_t { open, own_work, leave_out };

  Incoming source;
  WholeFile whole;
  bool joins_doubtful = true;
};

// Takes in hand-ins, backups, class files, pupil files and bundles. A bad one does not stop the rest. Each
// is checked to its end, then its work is stored, and only then its pupils: so one that fails or is cut off lists
// nobody as idle.
class ImportJob {
 public:
  void add(const std::vector<ChosenFile>& files, Consent consent, Shared& shared, Outcome& outcome);
  // False where it has no code or class link in it.
  bool add_pasted(const std::string& text, Shared& shared, Outcome& outcome);
  void receive(const Event& event, Shared& shared, Outcome& outcome);
  void advance(Shared& shared, Outcome& outcome);

  // The answers to the first of `unmatched`.
  void give_to(std::string_view pupil, Shared& shared, Outcome& outcome);
  void add_as_new(std::size_t count, Shared& shared, Outcome& outcome);
  void leave_out(bool all, Shared& shared);
  // To `question`.
  void answer(FileQuestion::Answer given, Shared& shared, Outcome& outcome);
  // Restores the file once more, with that pupil.
  void bring_back(ErasedInFile erased, Shared& shared, Outcome& outcome);

  // Call it when the import has been undone, or should no longer be.
  void give_up_undo();
  // Reads the files of the import that was undone once more, with the answers that were given.
  void redo(Shared& shared, Outcome& outcome);
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  // For an erasure, since a file's name may be a child's. True where any was waiting for an answer.
  bool forget_files(Shared& shared);

  void tell_of_interrupted(const Shared& shared, Outcome& outcome);
  void forget_interrupted(Shared& shared);

  [[nodiscard]] bool running() const { return stage_ != Stage::idle; }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

  std::vector<Unmatched> unmatched;
  std::optional<FileQuestion> question;
  // A name finds a pupil only there, and new pupils go there. Empty for everybody.
  std::string class_at_hand;

 private:
  enum class Stage : std::uint8_t { idle, checking, unpacking, comparing, disputing, storing, saving_roster };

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
  void begin_taking(Shared& shared);
  void settle_disputes(Shared& shared, Outcome& outcome);
  void begin_storing(Shared& shared);
  void store(Shared& shared);
  void take_written(Shared& shared, Outcome& outcome);
  void take_roster_of_hand_in(OwnPart& part, Shared& shared);
  // One that another computer's desk made.
  void take_link(const ClassLink& link, Shared& shared, Outcome& outcome);
  void next_file(Shared& shared);
  void finish(Shared& shared, Outcome& outcome);
  // With the names of the files that are not done yet.
  std::shared_ptr<Writing> save_roster(Shared& shared) const;

  [[nodiscard]] HandIn hand_in() const;

  std::vector<Queued> files_;
  std::size_t current_ = 0;
  Stage stage_ = Stage::idle;
  std::optional<FilePass> pass_;
  std::shared_ptr<Writing> writing_;
  // Of the current file: the batches of its last slice, and whose all of them would be.
  std::vector<Batch> arriving_;
  std::set<std::string> owners_;
  // Where it is a hand-in: the work of the pupil whose name it has, and the documents that it would move work out of.
  History namesake_;
  std::shared_ptr<Reading> disputed_;
  // One of these two is set while it is stored.
  std::optional<OwnPart> own_part_;
  std::optional<WholeFile> whole_;
  bool has_new_work_ = false;
  std::size_t disagreements_ = 0;
  // Id to short name, from the class links that were pasted.
  std::map<std::string, std::string> names_in_links_;
  // One Undo takes back the files that were chosen together, and the answers to the questions about them.
  std::optional<Roster> roster_before_;
  Undo undo_;
  std::vector<Queued> stored_;
  std::vector<Queued> undone_;
  std::vector<ClassLink> links_;
  std::vector<ClassLink> undone_links_;
  // These two are told once the roster is stored.
  RollCall roll_call_;
  std::vector<std::string> results_;
  UnfinishedFiles unfinished_;
};

}  // namespace tallystick
