#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/backup.h"

// The files that pass between a teacher's device and the pupils'. BackupReader reads them all.
namespace tallystick {

// What a child chose or earned, such as purchases. It travels with their work, both ways.
bool is_childs_own(std::string_view in_table);
// The batches, with what the roster has of them and of their pupil.
Record record_of(const Roster& roster, const std::string& pupil, std::vector<Batch> batches);
// All of one pupil's work and nobody else's, so a lost file costs nothing. `batches` is what batches_of() gave.
// The guest's has no name, and the teacher is asked whose it is.
std::string write_hand_in(const Roster& roster, std::string_view pupil, std::vector<Batch> batches, std::int64_t now);
// The same with the pupil's class and settings, to give back after a device is wiped.
std::string write_pupil_file(const Roster& roster, std::string_view pupil, std::vector<Batch> batches,
                             std::int64_t now);

// A hand-in without its batches, which are stored as they are.
struct HandIn {
  Label label;
  Roster roster;

  [[nodiscard]] std::string_view name() const;
  // Those that it says are its pupil's, the label's first.
  [[nodiscard]] std::vector<std::string> ids() const;
  // A guest has no name, and neither has a code whose id came from a class link.
  [[nodiscard]] bool is_from_link() const { return name().empty() && !label.pupil.starts_with(guest_id); }
};

struct HandInMatch {
  // Empty where the teacher must be asked.
  std::string pupil;
  // Then, those whose names are like it.
  std::vector<Pupil> likely;
  // Only the name matched, so ask seems_another_child() before taking it.
  bool by_name = false;
  // It is the work of a pupil who was erased, and `pupil` is empty. To take it all the same is to bring them back.
  bool erased = false;
};

// By id, and then by sure_match() in the class at hand.
HandInMatch match_hand_in(const Roster& roster, const HandIn& hand_in, std::string_view class_id);
// Whether a pupil's stored batches and a hand-in's show two children: work at the same time, or one assignment finished
// by each. The teacher must then be asked.
bool seems_another_child(const Roster& roster, const HandIn& hand_in, const std::vector<Batch>& stored,
                         const std::vector<Batch>& arriving);

// The others whose work counts as this pupil's, with the names that they handed in under.
std::vector<Pupil> aliases_of(const Roster& roster, std::string_view pupil);

}  // namespace tallystick
