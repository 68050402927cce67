#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record.h"

// What a desk keeps of a class that is on the relay, and what it tells other desks and each child.
namespace tallystick {

// A row of table::relay.
struct RelayClass {
  std::string id;
  std::string secret;
  std::string signer;
  // The class of this year.
  std::string class_id;

  friend bool operator==(const RelayClass&, const RelayClass&) = default;
};

std::vector<RelayClass> relay_classes(const Roster& roster);
std::optional<RelayClass> relay_class_of(const Roster& roster, std::string_view class_id);
// For a class that is to be turned on. One that was on before has its old row, so that its new secret takes the old
// one's place on every desk.
std::string relay_row_for(const Roster& roster, std::string_view class_id, Random& random);
void add_relay_class(Roster& roster, const RelayClass& added);
// After it has been deleted from the relay.
void drop_relay_class(Roster& roster, const RelayClass& dropped);
// For `Move up`: the logs go on under next year's class.
void hand_on_relay_class(Roster& roster, std::string_view from_class, std::string_view to_class);

// The secret as a recovery sheet prints it, and from that as somebody has typed it.
std::string recovery_code(std::string_view secret);
std::optional<std::string> read_recovery_code(std::string_view typed);

// A pupil who has a log, or had one.
struct Enrolment {
  enum class Standing : std::uint8_t { listed, left, erased };

  std::string pupil;
  // Raising it gives them new pictures, and signs their devices and cards out.
  std::int64_t generation = 1;
  Standing standing = Standing::listed;
};

// First it gives a log to each pupil of the class who has none.
std::vector<Enrolment> enrol(Roster& roster, const RelayClass& relayed);
void raise_generation(Roster& roster, const RelayClass& relayed, std::string_view pupil);
// `link` is a fragment with an `id` and a `goal`. It takes the place of the pupil's last lesson.
void set_lesson(Roster& roster, const RelayClass& relayed, std::string_view pupil, std::string_view link);

// What the class's desks share: the class, its pupils, their settings and its assignments, and nothing that a child can
// add to. It also has the newer value of whatever `published` has, so that two desks come to agree.
Roster desks_part(const Roster& roster, const RelayClass& relayed, const Roster& published);

// What the desk tells one pupil: their settings, corrections, assignments and lesson. It has no name. `told` is what
// their log has of that already, since an entry that has stopped concerning them must be put right.
Roster pupils_part(const Roster& roster, const RelayClass& relayed, std::string_view pupil, const Roster& told,
                   std::int64_t now);

// Takes what a desk has signed in the pupil's log, as far as it is about them.
void take_told(Roster& roster, const Roster& told, std::string_view pupil);

// Those that `told` sets for the pupil: the lesson, and then the assignments from the newest.
std::vector<Assignment> work_set(const Roster& told, std::int64_t now);
// A check has no goal, and counts as finished once it has been taken.
bool is_finished(const Assignment& assignment, const std::vector<Batch>& batches);

}  // namespace tallystick
