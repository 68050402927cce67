#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/term/class_link.h"

// What a child's device keeps of the relay: the classes that it follows, and who is signed in. docs/relay.md has the
// rules.
namespace tallystick {

inline constexpr int password_pictures = 24;
// Three different pictures, in order.
using Password = std::array<int, 3>;
// Each password has a number, from 0.
int password_number(const Password& password);
Password password_of(int number);

// Three keys of 32 hexadecimal digits, with full stops between.
bool is_ticket(std::string_view text);

// Makes the class as its desk published it. False where the device has that version already, or a later one.
bool take_snapshot(Roster& roster, std::string_view ticket, std::int64_t version, std::string_view snapshot);
// 0 where the device does not follow the ticket.
std::int64_t snapshot_version(const Roster& roster, std::string_view ticket);
// For a ticket whose class has a newer link. Its pupils still need their pictures, but any other link may take them.
void mark_outdated(Roster& roster, std::string_view ticket, bool is_outdated);
// For a ticket whose class the relay no longer has. It goes on as one with no relay.
void stop_following(Roster& roster, std::string_view ticket);
std::vector<std::string> followed_tickets(const Roster& roster);
// The class as the device last had it, though it may no longer be followed.
std::optional<ClassLink> link_of_ticket(const Roster& roster, std::string_view ticket);

// What opens one pupil's log.
struct PupilKey {
  // As their class's link has it.
  std::string pupil;
  std::string ticket;
  std::string key;

  friend bool operator==(const PupilKey&, const PupilKey&) = default;
};

// From a personal card's parameter. Nothing where it is cut short.
std::optional<PupilKey> read_card(std::string_view ticket, std::string_view card);

// Whether this device knows the card's pupil from a teacher or a class that the card's class has nothing to do with.
// Any teacher can make a class with that id in it, so the card alone must not be given their work.
bool is_known_from_elsewhere(const Roster& roster, const PupilKey& card);

// That of whoever is signed in, and those of earlier pupils whose work is still to be sent.
std::vector<PupilKey> keys_held(const Roster& roster);
void drop_key(Roster& roster, std::string_view pupil);
// Empty for nobody.
std::string_view signed_in(const Roster& roster);
void sign_in(Roster& roster, const PupilKey& key);
void sign_out(Roster& roster);

// Whether the pupil's class is on the relay, and they are not signed in here.
bool needs_pictures(const Roster& roster, std::string_view pupil);
// Whether the device follows any class, or anybody is signed in.
bool uses_relay(const Roster& roster);

}  // namespace tallystick
