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

namespace tallystick {

// A hand-in whose name matched nobody. Nothing of it is stored until the teacher says whose it is.
struct Unmatched {
  ChosenFile file;
  HandIn hand_in;
  std::vector<Pupil> likely;
};

// Takes in hand-ins, backups, class files and pupil files, in any mix. A bad one does not stop the rest. Each is
// checked to its end, then its work is stored, and only then its pupils: so one that fails or is cut off lists nobody
// as idle.
class ImportJob {
 public:
  void add(const std::vector<ChosenFile>& files, Shared& shared, Outcome& outcome);
  void receive(const Event& event, Shared& shared, Outcome& outcome);
  void advance(Shared& shared, Outcome& outcome);

  // The answers to the first of `unmatched`.
  void give_to(std::string_view pupil, Shared& shared, Outcome& outcome);
  void add_as_new(std::size_t count, std::string_view class_id, Shared& shared, Outcome& outcome);
  void leave_out(Shared& shared);

  // Names the files that a page was closed on, until the teacher has opened them again or closed the message.
  void tell_of_interrupted(const Shared& shared, Outcome& outcome);
  void forget_interrupted(Shared& shared);

  [[nodiscard]] bool running() const { return stage_ != Stage::idle; }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

  std::vector<Unmatched> unmatched;

 private:
  enum class Stage : std::uint8_t { idle, checking, storing, saving_roster };

  struct Queued {
    ChosenFile file;
    // Of a hand-in: whose it is, or else the class that it may add a pupil to.
    std::string pupil;
    std::optional<std::string> class_for_new_pupil;
  };

  void enqueue(Queued queued, Shared& shared, Outcome& outcome);
  void begin_file(Shared& shared);
  // Whether the file's batches are to be stored.
  bool accept(Shared& shared, Outcome& outcome);
  void take_roster_of_hand_in(Shared& shared, Outcome& outcome);
  void take_roster_of_other_file(Shared& shared, Outcome& outcome);
  void next_file(Shared& shared);
  void finish(Shared& shared, Outcome& outcome);
  // With the names of the files that are not done yet.
  std::shared_ptr<Writing> save_roster(Shared& shared) const;

  std::vector<Queued> files_;
  std::size_t current_ = 0;
  Stage stage_ = Stage::idle;
  std::optional<FilePass> pass_;
  std::shared_ptr<Writing> writing_;
  // In the current file.
  std::size_t disagreements_ = 0;
  // These two are told once the roster is stored. Whose hand-ins went in, each once.
  std::vector<std::string> handed_in_;
  std::vector<std::string> results_;
  std::vector<std::string> interrupted_;
};

}  // namespace tallystick
