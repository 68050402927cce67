#include "classroom/roster/roster.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "classroom/names.h"
#include "classroom/order.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view emblem_field = "emblem";
constexpr std::string_view first_name_field = "first_name";
constexpr std::string_view last_name_field = "last_name";
constexpr std::string_view removed_field = "removed";
constexpr std::string_view class_field = "class";
constexpr std::string_view handed_in_field = "handed_in";
constexpr std::string_view link_field = "link";
constexpr std::string_view goal_field = "goal";
constexpr std::string_view created_field = "created";
constexpr std::string_view device_row = "settings";
constexpr std::string_view yes = "1";
constexpr std::string_view id_characters = "abcdefghijklmnopqrstuvwxyz0123456789";

// 0 for anything but a number from 0 to `most`.
std::int64_t number_in(std::string_view text, std::int64_t most) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number < 0 || number > most ? 0 : number;
}

std::string number_text(std::int64_t number) { return number == 0 ? std::string() : std::to_string(number); }

std::string stored_name(std::string_view name) { return clean_name(first_code_points(clean_name(name), longest_name)); }

bool is_removed(const Roster& roster, std::string_view in_table, std::string_view id) {
  return !roster.get({in_table, id, removed_field}).empty();
}

std::string class_of(const Roster& roster, std::string_view in_table, std::string_view id) {
  const std::string_view class_id = roster.get({in_table, id, class_field});
  if (class_id.empty() || roster.get({table::classes, class_id, roster_field::name}).empty()) return {};
  return is_removed(roster, table::classes, class_id) ? std::string() : std::string(class_id);
}

bool is_pupil(const Roster& roster, std::string_view id) {
  return id != guest_id && !roster.get({table::pupils, id, roster_field::name}).empty() &&
         resolve_pupil(roster, id) == id;
}

// The whole name may have been changed since, here or on another device. A part that still fits tells the other.
void divide_name(Pupil& pupil, std::string_view first, std::string_view last) {
  const std::string_view name = pupil.name;
  std::size_t cut = 0;
  if (!first.empty() && (pupil.name + ' ').starts_with(std::string(first) + ' ')) {
    cut = first.size();
  } else if (!last.empty() && (' ' + pupil.name).ends_with(' ' + std::string(last))) {
    cut = name.size() - last.size();
  } else {
    return;
  }
  pupil.first_name = trim(name.substr(0, cut));
  pupil.last_name = trim(name.substr(cut));
}

Pupil read_pupil(const Roster& roster, std::string_view id) {
  Pupil pupil{
      .id = std::string(id),
      .name = std::string(roster.get({table::pupils, id, roster_field::name})),
      .emblem = static_cast<int>(number_in(roster.get({table::pupils, id, emblem_field}), latest_time) % emblem_count),
      .removed = is_removed(roster, table::pupils, id),
      .class_id = class_of(roster, table::pupils, id),
      .handed_in = number_in(roster.get({table::pupils, id, handed_in_field}), latest_time)};
  divide_name(pupil, roster.get({table::pupils, id, first_name_field}),
              roster.get({table::pupils, id, last_name_field}));
  return pupil;
}

// The table's rows, in the order of their names.
std::vector<std::string_view> rows_by_name(const Roster& roster, std::string_view in_table) {
  std::vector<std::string_view> rows = roster.rows(in_table);
  sort_by(rows,
          [&](std::string_view id) { return SortKey{0, folded(roster.get({in_table, id, roster_field::name}))}; });
  return rows;
}

std::vector<Pupil> list_pupils(const Roster& roster, bool removed) {
  std::vector<Pupil> found;
  for (const std::string_view id : rows_by_name(roster, table::pupils)) {
    if (is_pupil(roster, id) && is_removed(roster, table::pupils, id) == removed)
      found.push_back(read_pupil(roster, id));
  }
  return found;
}

void set_pupil_field(Roster& roster, std::string_view id, std::string_view name, std::string_view value) {
  if (is_id(id)) roster.set({table::pupils, resolve_pupil(roster, id), name}, value);
}

// Hands out emblems so that children who share a device differ in their drawing first, and then in its colour.
class EmblemPicker {
 public:
  void count(int emblem) {
    ++uses_[static_cast<std::size_t>(emblem)];
    ++drawing_uses_[static_cast<std::size_t>(emblem % emblem_drawings)];
  }

  int pick(Random& random) {
    const std::size_t start = random.index(uses_.size());
    std::size_t best = start;
    for (std::size_t step = 1; step < uses_.size(); ++step) {
      // Each step is to the next drawing in the next colour, and so no colour is favoured.
      const std::size_t emblem = (start + (step * (emblem_drawings + 1))) % uses_.size();
      if (wear(emblem) < wear(best)) best = emblem;
    }
    count(static_cast<int>(best));
    return static_cast<int>(best);
  }

 private:
  [[nodiscard]] std::pair<int, int> wear(std::size_t emblem) const {
    return {drawing_uses_[emblem % emblem_drawings], uses_[emblem]};
  }

  std::array<int, emblem_count> uses_{};
  std::array<int, emblem_drawings> drawing_uses_{};
};

std::array<std::pair<std::string_view, std::string>, 5> fields_of(const Assignment& assignment) {
  return {{{roster_field::name, stored_name(assignment.title)},
           {link_field, assignment.link},
           {goal_field, number_text(assignment.goal)},
           {class_field, assignment.class_id},
           {created_field, number_text(assignment.created)}}};
}

}  // namespace

std::string new_id(Random& random) {
  std::string id(12, ' ');
  for (char& character : id) character = id_characters[random.index(id_characters.size())];
  return id;
}

bool is_id(std::string_view text) {
  return !text.empty() && text.size() <= 32 && text.find_first_not_of(id_characters) == std::string_view::npos;
}

std::vector<Pupil> pupils(const Roster& roster) { return list_pupils(roster, false); }

std::vector<Pupil> removed_pupils(const Roster& roster) { return list_pupils(roster, true); }

std::vector<Pupil> pupils_in(const Roster& roster, std::string_view class_id) {
  std::vector<Pupil> found = pupils(roster);
  if (!class_id.empty()) std::erase_if(found, [&](const Pupil& pupil) { return pupil.class_id != class_id; });
  return found;
}

std::size_t count_pupils(const Roster& roster) {
  std::size_t count = 0;
  for (const std::string_view id : roster.rows(table::pupils)) {
    if (is_pupil(roster, id) && !is_removed(roster, table::pupils, id)) ++count;
  }
  return count;
}

std::optional<Pupil> find_pupil(const Roster& roster, std::string_view id) {
  const std::string resolved = resolve_pupil(roster, id);
  if (!is_pupil(roster, resolved)) return std::nullopt;
  return read_pupil(roster, resolved);
}

std::string resolve_pupil(const Roster& roster, std::string_view id) {
  constexpr std::size_t longest_chain = 32;
  std::array<std::string_view, longest_chain> chain;
  for (auto* end = chain.data(); end != chain.data() + chain.size() && id != guest_id; ++end) {
    // Two devices may each have matched one pupil to the other. The least id of the ring then stands for all.
    if (auto* seen = std::find(chain.data(), end, id); seen != end) return std::string(*std::min_element(seen, end));
    const std::string_view next = roster.get({table::pupils, id, roster_field::same_as});
    if (next.empty()) break;
    *end = id;
    id = next;
  }
  return std::string(id);
}

std::string add_pupil(Roster& roster, Random& random, std::string_view name, std::string_view class_id) {
  return add_pupils(roster, random, {std::string(name)}, class_id).front();
}

std::vector<std::string> add_pupils(Roster& roster, Random& random, const std::vector<std::string>& names,
                                    std::string_view class_id) {
  EmblemPicker emblems;
  for (const Pupil& pupil : pupils_in(roster, class_id)) emblems.count(pupil.emblem);
  std::vector<std::string> ids;
  for (const std::string& name : names) {
    std::string id = new_id(random);
    while (!roster.entries(table::pupils, id).empty()) id = new_id(random);
    rename_pupil(roster, id, name);
    set_emblem(roster, id, emblems.pick(random));
    set_class(roster, id, class_id);
    ids.push_back(std::move(id));
  }
  return ids;
}

void rename_pupil(Roster& roster, std::string_view id, std::string_view name) {
  if (const std::string cleaned = stored_name(name); !cleaned.empty())
    set_pupil_field(roster, id, roster_field::name, cleaned);
}

void set_names(Roster& roster, std::string_view id, std::string_view first_name, std::string_view last_name) {
  rename_pupil(roster, id, std::string(first_name).append(" ").append(last_name));
  set_pupil_field(roster, id, first_name_field, stored_name(first_name));
  set_pupil_field(roster, id, last_name_field, stored_name(last_name));
}

void set_emblem(Roster& roster, std::string_view id, int emblem) {
  set_pupil_field(roster, id, emblem_field, std::to_string(emblem));
}

void set_class(Roster& roster, std::string_view id, std::string_view class_id) {
  set_pupil_field(roster, id, class_field, class_id);
}

void remove_pupil(Roster& roster, std::string_view id) { set_pupil_field(roster, id, removed_field, yes); }

void bring_back_pupil(Roster& roster, std::string_view id) { set_pupil_field(roster, id, removed_field, {}); }

void set_same_as(Roster& roster, std::string_view alias, std::string_view pupil) {
  if (!is_id(alias) || alias == guest_id || alias == pupil || !(pupil.empty() || is_id(pupil))) return;
  roster.set({table::pupils, alias, roster_field::same_as}, pupil);
}

void note_hand_in(Roster& roster, std::string_view id, std::int64_t when) {
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (pupil && when > pupil->handed_in) set_pupil_field(roster, id, handed_in_field, number_text(when));
}

std::string_view setting(const Roster& roster, std::string_view pupil, std::string_view key) {
  return roster.get({table::settings, resolve_pupil(roster, pupil), key});
}

void set_setting(Roster& roster, std::string_view pupil, std::string_view key, std::string_view value) {
  if (is_id(pupil)) roster.set({table::settings, resolve_pupil(roster, pupil), key}, value);
}

std::string_view device_setting(const Roster& roster, std::string_view key) {
  return roster.get({table::device, device_row, key});
}

void set_device_setting(Roster& roster, std::string_view key, std::string_view value) {
  roster.set({table::device, device_row, key}, value);
}

std::vector<SchoolClass> classes(const Roster& roster) {
  std::vector<SchoolClass> found;
  for (const std::string_view id : rows_by_name(roster, table::classes)) {
    const std::string_view name = roster.get({table::classes, id, roster_field::name});
    if (!name.empty() && !is_removed(roster, table::classes, id)) found.push_back({std::string(id), std::string(name)});
  }
  return found;
}

std::string add_class(Roster& roster, Random& random, std::string_view name) {
  std::string id = new_id(random);
  rename_class(roster, id, name);
  return id;
}

void rename_class(Roster& roster, std::string_view id, std::string_view name) {
  const std::string cleaned = stored_name(name);
  if (is_id(id) && !cleaned.empty()) roster.set({table::classes, id, roster_field::name}, cleaned);
}

void remove_class(Roster& roster, std::string_view id) {
  if (is_id(id)) roster.set({table::classes, id, removed_field}, yes);
}

void bring_back_class(Roster& roster, std::string_view id) { roster.set({table::classes, id, removed_field}, {}); }

std::string assignment_id(std::string_view from_link) { return stored_name(from_link); }

std::vector<Assignment> assignments(const Roster& roster) {
  std::vector<std::string_view> ids = roster.rows(table::assignments);
  sort_by(ids, [&](std::string_view id) {
    return SortKey{-number_in(roster.get({table::assignments, id, created_field}), latest_time), {}};
  });
  std::vector<Assignment> found;
  for (const std::string_view id : ids) {
    if (auto assignment = find_assignment(roster, id)) found.push_back(std::move(*assignment));
  }
  return found;
}

std::optional<Assignment> find_assignment(const Roster& roster, std::string_view id) {
  constexpr std::int64_t largest_goal = 1'000'000;
  if (id.empty() || roster.entries(table::assignments, id).empty()) return std::nullopt;
  if (is_removed(roster, table::assignments, id)) return std::nullopt;
  return Assignment{.id = std::string(id),
                    .title = std::string(roster.get({table::assignments, id, roster_field::name})),
                    .link = std::string(roster.get({table::assignments, id, link_field})),
                    .goal = static_cast<int>(number_in(roster.get({table::assignments, id, goal_field}), largest_goal)),
                    .class_id = class_of(roster, table::assignments, id),
                    .created = number_in(roster.get({table::assignments, id, created_field}), latest_time)};
}

void save_assignment(Roster& roster, const Assignment& assignment) {
  if (assignment.id.empty()) return;
  for (const auto& [name, value] : fields_of(assignment)) roster.set({table::assignments, assignment.id, name}, value);
  bring_back_assignment(roster, assignment.id);
}

void note_assignment(Roster& roster, const Assignment& assignment) {
  if (assignment.id.empty() || !roster.entries(table::assignments, assignment.id).empty()) return;
  for (const auto& [name, value] : fields_of(assignment)) {
    if (!value.empty()) roster.merge({table::assignments, assignment.id, name}, {0, value});
  }
}

void remove_assignment(Roster& roster, std::string_view id) {
  if (!id.empty()) roster.set({table::assignments, id, removed_field}, yes);
}

void bring_back_assignment(Roster& roster, std::string_view id) {
  roster.set({table::assignments, id, removed_field}, {});
}

Roster without_device_settings(const Roster& roster) {
  Roster shared;
  for (const Roster::Entry& entry : roster.entries()) {
    if (entry.address.table != table::device) shared.merge(entry.address, *entry.content);
  }
  return shared;
}

}  // namespace tallystick
