#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

struct Shared;

// The key of the button with which a child opens their own file.
inline constexpr std::string_view own_file_source = "own file";
// The device's note of the day on which a child last opened their own file. They will need it again tomorrow.
inline constexpr std::string_view own_file_note = "own file";

// The current pupil's work on its way to the teacher. It lasts until there is other work to send.
class HandingIn {
 public:
  enum class Way : std::uint8_t { file, code, form };

  // Shared::history must be loaded. A guest can only save a file, which ends their run.
  void send(Way chosen, Shared& shared);
  void copy_code(Shared& shared);
  // A form that opens has not been sent, and only the child can say that it has.
  void confirm_form(Shared& shared);
  // Where the file could not be written after all.
  void take_back(Shared& shared);

  // Nothing until it is sent.
  std::optional<Way> way;
  // On show unless it is empty.
  std::string code;
  bool is_copied = false;
  // The form opened without the code, for the child to paste it.
  bool is_form_bare = false;
  bool is_form_confirmed = false;
  // Before it was sent, so that the card keeps its order.
  bool was_due = false;

 private:
  void mark_sent(Shared& shared);
  // What was last sent, and those of them that had not been before.
  std::vector<Batch> sent_;
  std::vector<Batch> newly_sent_;
};

// Gives the user the file, and marks nothing.
void save_hand_in(std::string_view pupil, const std::vector<Batch>& batches, Shared& shared);

// Whether the current pupil is in a class, is at an assignment, or has done one. Nobody else is told of handing in.
bool has_teacher(const Shared& shared);

// Whether the current pupil is in a class, and has work that should be handed in now: from Friday on, from an earlier
// week, or on a device that has only today's.
bool is_work_due(const Shared& shared);

// What the current pupil's code is added to, or empty where their teacher has no form.
std::string teachers_form(const Shared& shared);

}  // namespace tallystick
