#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "classroom/term/plan.h"
#include "core/link.h"

// The link that a class uses all term, and what a device keeps of it. docs/codes.md describes it.
namespace tallystick {

inline constexpr std::string_view class_route = "class";
inline constexpr std::string_view class_parameter = "c";
// In place of that one, for a class on the relay. A personal card has the second too.
inline constexpr std::string_view ticket_parameter = "r";
inline constexpr std::string_view card_parameter = "k";
// Rows of the device's table: the ticket of each link that it follows on the relay, and those that a newer link has
// ended.
inline constexpr std::string_view tickets_row = "tickets";
inline constexpr std::string_view outdated_row = "outdated";
inline constexpr std::size_t most_pupils_in_link = 120;

struct ClassLink {
  struct Member {
    std::string id;
    std::string name;
    int emblem = 0;

    friend bool operator==(const Member&, const Member&) = default;
  };
  struct Setting {
    std::string key;
    Versioned content;

    friend bool operator==(const Setting&, const Setting&) = default;
  };

  // The same in every edition.
  std::string id;
  // Greater in a newer one.
  std::int64_t edition = 0;
  std::string title;
  Plan plan;
  // From read_form_address(), or empty.
  std::string form;
  std::vector<Member> members;
  // It then has one member, whose settings these are.
  bool is_personal = false;
  std::vector<Setting> settings;
  // The step that the desk last saw that member on, or 0.
  int reached = 0;
  // For a class on the relay: all that its address holds, since the rest comes from there, signed by its desk.
  std::string ticket;
  std::string card;

  [[nodiscard]] bool has_member(std::string_view pupil) const;
  friend bool operator==(const ClassLink&, const ClassLink&) = default;
};

enum class LinkFault : std::uint8_t { damaged, newer_version, needs_relay };

// The value of the link's parameter. It has all but the plan's extras, which have parameters of their own, so that a
// page which knows nothing of them still opens the link.
std::string write_class_link(ClassLink link);
std::variant<ClassLink, LinkFault> read_class_link(std::string_view text);

// These two have the extras too.
void put_class_link(Link& address, const ClassLink& link);
std::variant<ClassLink, LinkFault> class_link_in(const Link& address);

// Keeps it and lists its members, unless the device has a newer one. Gives the newest, without any who were erased.
// Anybody can make up a link that has no ticket, so none changes a class or a pupil that is on the relay.
ClassLink take_class_link(Roster& roster, ClassLink link);
// The same where somebody has opened it here, which makes it the link at hand.
ClassLink open_class_link(Roster& roster, const ClassLink& link);
// By its id, or for a personal one by that, a space and its pupil's.
std::optional<ClassLink> kept_link(const Roster& roster, std::string_view key);
// Empty unless the device follows that link on the relay.
std::string_view ticket_of_link(const Roster& roster, std::string_view link_id);
// The id under which the pupil is a member of such a link, or empty.
std::string id_on_relay(const Roster& roster, std::string_view pupil);
// The id of the link that was last opened here, or empty.
std::string_view link_at_hand(const Roster& roster);
// From now on the pupil follows that link's plan and hands in by its form. Its members do so already.
void join_class(Roster& roster, std::string_view pupil, const ClassLink& link);
// The newest that the device has of the link that the pupil joined.
std::optional<ClassLink> class_link_of(const Roster& roster, std::string_view pupil);
// The same, but on a device that follows a class on the relay, the guest has that class too, in order to sign in.
std::optional<ClassLink> todays_class(const Roster& roster, std::string_view pupil);
// The ids of the links that the device keeps and that list the pupil.
std::vector<std::string> links_with(const Roster& roster, std::string_view pupil);
inline bool has_id_from_link(const Roster& roster, std::string_view pupil) {
  return !links_with(roster, pupil).empty();
}
// The id of the link that the pupil follows, or empty.
std::string_view joined_link(const Roster& roster, std::string_view pupil);
// Takes their names out of the links that the device keeps.
void drop_erased_from_links(Roster& roster);
// The title of the link that the pupil follows, where they are in no class of this device's own.
std::string class_name_of(const Roster& roster, const Pupil& pupil);

// Marks the desk's own device, where the plan is the class's own and not a copy.
void note_made_here(Roster& roster, std::string_view link_id);
bool was_made_here(const Roster& roster, std::string_view link_id);

}  // namespace tallystick
