#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/term/class_link.h"

// The desk's side of a class link. An empty `class_id` stands for everybody.
namespace tallystick {

// What the teacher has chosen for a class's link: see plan_address().
namespace link_field {
// In place of the class's name.
inline constexpr std::string_view title = "title";
// "1" for on.
inline constexpr std::string_view without_names = "without_names";
// As it was pasted.
inline constexpr std::string_view form = "form";
// `own` where each child keeps one device, `any` where they do not, and empty until the teacher has said.
inline constexpr std::string_view devices = "devices";
// The grade or year that the plan was taken from, if any.
inline constexpr std::string_view level = "level";
// These two are not chosen: the last edition, and the checksum of what it held.
inline constexpr std::string_view edition = "link_edition";
inline constexpr std::string_view content = "link_content";
}  // namespace link_field

// Each is the first name, and as much of the last as tells two children apart.
std::vector<std::string> short_names(const std::vector<Pupil>& pupils);

// 0 until one has been made.
std::int64_t link_edition(const Roster& roster, std::string_view class_id);
inline bool has_class_link(const Roster& roster, std::string_view class_id) {
  return link_edition(roster, class_id) > 0;
}
// It is the same link until something in it changes. The roster must then be saved.
ClassLink make_class_link(Roster& roster, std::string_view class_id, Random& random, std::int64_t now);
// The link that was made for everybody, with its plan and form, becomes that of their first class.
void hand_on_link(Roster& roster, std::string_view class_id);
// The class whose link the pupils of this one use. That is another where only one link has been made, for all of them
// or for most.
std::string class_with_link(const Roster& roster, std::string_view class_id);

// Call it when personal links are given out.
void note_cards_given(Roster& roster, std::string_view class_id, const ClassLink& link);
// Whether those that were last given out have another title, plan or form than `link`.
bool are_cards_out_of_date(const Roster& roster, std::string_view class_id, const ClassLink& link);

// For a link that another desk made. Where one class here has most of its names, each member whose id is new here
// becomes an alias of the one pupil of that class who would have that name in a link. Gives their number.
std::size_t place_members(Roster& roster, const ClassLink& link);

// One for each pupil of the class, in order of name. `link` is the class's.
std::vector<ClassLink> personal_links(const Roster& roster, std::string_view class_id, const ClassLink& link);

}  // namespace tallystick
