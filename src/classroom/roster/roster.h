#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/versioned_tables.h"
#include "core/random.h"

namespace tallystick {

// Everything in the record but the answers: pupils, classes, assignments, settings, and whose each batch is.
// docs/record.md lists its tables and fields.
using Roster = VersionedTables;

namespace table {
inline constexpr std::string_view pupils = "pupils";
inline constexpr std::string_view settings = "settings";
inline constexpr std::string_view choices = "choices";
inline constexpr std::string_view classes = "classes";
inline constexpr std::string_view assignments = "assignments";
inline constexpr std::string_view moves = "moves";
inline constexpr std::string_view device = "device";
inline constexpr std::string_view clocks = "clocks";
// A desk's secrets. Only a backup holds them.
inline constexpr std::string_view relay = "relay";
// In memory only, with no row: the members of a record that this version does not know, as JSON.
inline constexpr std::string_view members = "members";
}  // namespace table

// Whether the table's rows are pupils' ids, and hold what is theirs. So it is with every table that this version lacks.
bool is_table_of_pupils(std::string_view name);

namespace roster_field {
inline constexpr std::string_view name = "name";
inline constexpr std::string_view emblem = "emblem";
inline constexpr std::string_view same_as = "same_as";
inline constexpr std::string_view class_id = "class";
inline constexpr std::string_view removed = "removed";
inline constexpr std::string_view erased = "erased";
inline constexpr std::string_view earlier_name = "earlier_name";
inline constexpr std::string_view handed_in = "handed_in";
// When a hand-in last brought anything new, and the date that it bore.
inline constexpr std::string_view came_in = "came_in";
inline constexpr std::string_view came_dated = "came_dated";
}  // namespace roster_field

// Such a date is a note that is true only on the device which took the hand-in, and no decision of the teacher's.
bool is_hand_in_date(const Address& address);

inline constexpr std::string_view guest_id = "guest";
// The row of `classes` that has the plan and the link for everybody.
inline constexpr std::string_view everybodys_row = "all";
// Not counting those removed.
inline constexpr std::size_t most_pupils = 2000;
// The last second of the year 9999. The record holds no time later than this, or before 1970.
inline constexpr std::int64_t latest_time = 253'402'300'799;
// An emblem is drawing `emblem % emblem_drawings` in colour `emblem / emblem_drawings`.
inline constexpr int emblem_drawings = 24;
inline constexpr int emblem_colours = 6;
inline constexpr int emblem_count = emblem_drawings * emblem_colours;

// Twelve lower-case letters and digits. Seed `random` from real entropy, never from a link's `seed`.
std::string new_id(Random& random);
// 1 to 32 lower-case ASCII letters and digits, so that it is safe in a file name.
bool is_id(std::string_view text);

// Pupils

struct Pupil {
  std::string id;
  std::string name;
  int emblem = 0;
  bool removed = false;
  // Empty for a pupil in no class.
  std::string class_id;
  // Unix seconds of the latest hand-in taken on this device, or 0.
  std::int64_t handed_in = 0;
  // The two parts of `name`. Both are empty where nobody has said where it divides.
  std::string first_name;
  std::string last_name;

  friend bool operator==(const Pupil&, const Pupil&) = default;
};

// In order of name, without the guest.
std::vector<Pupil> pupils(const Roster& roster);
std::vector<Pupil> removed_pupils(const Roster& roster);
// Those of one class, or everybody where `class_id` is empty.
std::vector<Pupil> pupils_in(const Roster& roster, std::string_view class_id);
std::size_t count_pupils(const Roster& roster);
// Removed or not. It follows `same_as`, so the id found may be another. Nothing for the guest.
std::optional<Pupil> find_pupil(const Roster& roster, std::string_view id);
// The id that stands for this one after following `same_as`.
std::string resolve_pupil(const Roster& roster, std::string_view id);
// That id, and then those of all its aliases.
std::vector<std::string> ids_of(const Roster& roster, std::string_view id);
// Whether it is a pupil's own id, and they are not removed.
bool is_listed(const Roster& roster, std::string_view id);
// It follows `same_as`. Nothing is left of an erased pupil but their ids.
bool is_erased(const Roster& roster, std::string_view id);

// The new pupil's id. Check name_fault() and count_pupils() first. The emblem is one of the least used.
std::string add_pupil(Roster& roster, Random& random, std::string_view name, std::string_view class_id = {});
// The same for a whole list, in time that grows only with its length.
std::vector<std::string> add_pupils(Roster& roster, Random& random, const std::vector<std::string>& names,
                                    std::string_view class_id);
void rename_pupil(Roster& roster, std::string_view id, std::string_view name);
// Sets the whole name too, as the first and then the last. Either may be empty.
void set_names(Roster& roster, std::string_view id, std::string_view first_name, std::string_view last_name);
// Call it before a teacher renames them, so that the school's list still finds them. The first is kept.
void keep_earlier_name(Roster& roster, std::string_view id);
void set_emblem(Roster& roster, std::string_view id, int emblem);
void set_class(Roster& roster, std::string_view id, std::string_view class_id);
// The pupil's answers stay, so that it can be undone.
void remove_pupil(Roster& roster, std::string_view id);
// One who was put away with their class brings the class back, though not its other pupils. Where another class has
// its name by now, they are in none.
void bring_back_pupil(Roster& roster, std::string_view id);
// From now on `alias` is not listed, and its work is `pupil`'s. An empty `pupil` undoes it.
void set_same_as(Roster& roster, std::string_view alias, std::string_view pupil);
// The same for two pupils, and `into` keeps the later of their hand-in dates.
void join_pupils(Roster& roster, std::string_view from, std::string_view into);
// Keeps the later of this date and the one held.
void keep_hand_in_date(Roster& roster, std::string_view id, std::int64_t when);

// Settings. Any key may be used, and the empty value means the default. The guest has settings too.

namespace setting_key {
// "1" for on.
inline constexpr std::string_view short_session = "short_session";
inline constexpr std::string_view tables_to_12 = "tables_to_12";
inline constexpr std::string_view speak = "speak";
inline constexpr std::string_view sounds = "sounds";
// Whole seconds, or "off".
inline constexpr std::string_view fluency_limit = "fluency_limit";
// Of the device.
inline constexpr std::string_view pin = "pin";
}  // namespace setting_key

std::string_view setting(const Roster& roster, std::string_view pupil, std::string_view key);
void set_setting(Roster& roster, std::string_view pupil, std::string_view key, std::string_view value);
// These stay on the device: no file that is saved holds them, and no file that is opened changes them.
std::string_view device_setting(const Roster& roster, std::string_view key);
void set_device_setting(Roster& roster, std::string_view key, std::string_view value);
Roster without_device_settings(const Roster& roster);

// Classes

struct SchoolClass {
  std::string id;
  std::string name;
};

// In order of name.
std::vector<SchoolClass> classes(const Roster& roster);
// Another class with this name, capitals, accents and punctuation aside.
std::optional<SchoolClass> duplicate_class(const Roster& roster, std::string_view name, std::string_view own_id = {});
std::string add_class(Roster& roster, Random& random, std::string_view name);
void rename_class(Roster& roster, std::string_view id, std::string_view name);
// Its pupils stay, in no class.
void remove_class(Roster& roster, std::string_view id);
// For the end of a school year: its pupils and assignments go with it. They are among removed_pupils().
void put_away_class(Roster& roster, std::string_view id);
std::vector<SchoolClass> put_away_classes(const Roster& roster);
// With whoever was put away with it.
void bring_back_class(Roster& roster, std::string_view id);

// Assignments

struct Assignment {
  // The `id` of its link, through assignment_id().
  std::string id;
  // May be empty.
  std::string title;
  // The link's fragment, without the `#`.
  std::string link;
  int goal = 0;
  // Empty where it is set for everybody.
  std::string class_id;
  // Unix seconds. 0 for one that was only met in a link or a hand-in.
  std::int64_t created = 0;

  // Otherwise it is only for those who have begun it.
  [[nodiscard]] bool is_set() const { return created != 0; }

  friend bool operator==(const Assignment&, const Assignment&) = default;
};

// A link's `id` as the record keeps it: cleaned, and at most 100 characters.
std::string assignment_id(std::string_view from_link);
// The newest first.
std::vector<Assignment> assignments(const Roster& roster);
std::optional<Assignment> find_assignment(const Roster& roster, std::string_view id);
// The teacher's: adds it or changes it.
void save_assignment(Roster& roster, const Assignment& assignment);
// One met in a link or a hand-in: kept only if its id is new here, set for nobody, and beaten by the teacher's copy.
// Call it when a pupil starts an assignment, so that the hand-in can say what the goal was.
void note_assignment(Roster& roster, const Assignment& assignment);
void remove_assignment(Roster& roster, std::string_view id);
void bring_back_assignment(Roster& roster, std::string_view id);

}  // namespace tallystick
