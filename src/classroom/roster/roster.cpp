#include "classroom/roster/roster.h"

#include <algorithm>
#include <array>

#include "classroom/order.h"
#include "classroom/roster/fields.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

using namespace roster_value;

constexpr std::string_view first_name_field = "first_name";
constexpr std::string_view last_name_field = "last_name";
constexpr std::string_view device_row = "settings";
constexpr std::string_view id_characters = "abcdefghijklmnopqrstuvwxyz0123456789";

std::string_view resolved(const Roster& roster, std::string_view id) {
  constexpr std::size_t longest_chain = 32;
  std::array<std::string_view, longest_chain> chain;
  for (auto* end = chain.data(); end != chain.data() + chain.size() && id != guest_id; ++end) {
    // Two devices may each have matched one pupil to the other. The least id of the ring then stands for all.
    if (auto* seen = std::find(chain.data(), end, id); seen != end) return *std::min_element(seen, end);
    const std::string_view next = roster.get({table::pupils, id, roster_field::same_as});
    if (next.empty()) break;
    *end = id;
    id = next;
  }
  return id;
}

bool has(const Roster& roster, std::string_view id, std::string_view field) {
  return !roster.get({table::pupils, id, field}).empty();
}

bool is_pupil(const Roster& roster, std::string_view id) {
  return id != guest_id && has(roster, id, roster_field::name) && resolved(roster, id) == id &&
         !has(roster, id, roster_field::erased);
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
  Pupil pupil{.id = std::string(id),
              .name = std::string(roster.get({table::pupils, id, roster_field::name})),
              .emblem = static_cast<int>(number_in(roster.get({table::pupils, id, roster_field::emblem}), latest_time) %
                                         emblem_count),
              .removed = is_removed(roster, table::pupils, id),
              .class_id = class_of(roster, table::pupils, id),
              .handed_in = number_in(roster.get({table::pupils, id, roster_field::handed_in}), latest_time)};
  divide_name(pupil, roster.get({table::pupils, id, first_name_field}),
              roster.get({table::pupils, id, last_name_field}));
  return pupil;
}

std::vector<Pupil> list_pupils(const Roster& roster, bool removed, std::string_view class_id = {}) {
  std::vector<std::string_view> ids;
  std::vector<SortKey> keys;
  for (const auto& [id, plain_name] : roster.index().pupils()) {
    if (!class_id.empty() && class_of(roster, table::pupils, id) != class_id) continue;
    if (!is_pupil(roster, id) || is_removed(roster, table::pupils, id) != removed) continue;
    ids.emplace_back(id);
    keys.push_back({0, plain_name});
  }
  std::vector<Pupil> found;
  for (const std::size_t position : sorted_positions(keys)) found.push_back(read_pupil(roster, ids[position]));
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

}  // namespace

bool is_table_of_pupils(std::string_view name) {
  return name != table::classes && name != table::assignments && name != table::moves && name != table::device &&
         name != table::relay;
}

bool is_hand_in_date(const Address& address) {
  using namespace roster_field;
  return address.table == table::pupils &&
         (address.field == handed_in || address.field == came_in || address.field == came_dated);
}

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
  return list_pupils(roster, false, class_id);
}

std::size_t count_pupils(const Roster& roster) {
  std::size_t count = 0;
  for (const auto& [id, plain_name] : roster.index().pupils()) count += is_listed(roster, id) ? 1 : 0;
  return count;
}

std::optional<Pupil> find_pupil(const Roster& roster, std::string_view id) {
  const std::string_view pupil = resolved(roster, id);
  if (!is_pupil(roster, pupil)) return std::nullopt;
  return read_pupil(roster, pupil);
}

std::string resolve_pupil(const Roster& roster, std::string_view id) { return std::string(resolved(roster, id)); }

std::vector<std::string> ids_of(const Roster& roster, std::string_view id) {
  std::vector<std::string> ids{resolve_pupil(roster, id)};
  for (std::size_t next = 0; next < ids.size(); ++next) {
    for (const std::string_view alias : roster.index().aliases(roster, ids[next])) {
      if (alias != ids.front() && alias != guest_id) ids.emplace_back(alias);
    }
  }
  return ids;
}

bool is_listed(const Roster& roster, std::string_view id) {
  return is_pupil(roster, id) && !is_removed(roster, table::pupils, id);
}

bool is_erased(const Roster& roster, std::string_view id) {
  const std::string_view pupil = resolved(roster, id);
  return pupil != guest_id && has(roster, pupil, roster_field::erased);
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

void keep_earlier_name(Roster& roster, std::string_view id) {
  if (const std::optional<Pupil> pupil = find_pupil(roster, id);
      pupil && !has(roster, pupil->id, roster_field::earlier_name))
    set_pupil_field(roster, id, roster_field::earlier_name, pupil->name);
}

void set_emblem(Roster& roster, std::string_view id, int emblem) {
  set_pupil_field(roster, id, roster_field::emblem, std::to_string(emblem));
}

void set_class(Roster& roster, std::string_view id, std::string_view class_id) {
  set_pupil_field(roster, id, roster_field::class_id, class_id);
}

void remove_pupil(Roster& roster, std::string_view id) { set_pupil_field(roster, id, roster_field::removed, yes); }

void bring_back_pupil(Roster& roster, std::string_view id) {
  const std::string class_id = class_of(roster, table::pupils, resolved(roster, id));
  if (is_removed(roster, table::classes, class_id) &&
      duplicate_class(roster, roster.get({table::classes, class_id, roster_field::name}))) {
    set_class(roster, id, {});
  } else {
    roster.set({table::classes, class_id, roster_field::removed}, {});
  }
  set_pupil_field(roster, id, roster_field::removed, {});
}

void set_same_as(Roster& roster, std::string_view alias, std::string_view pupil) {
  if (!is_id(alias) || alias == guest_id || alias == pupil || !(pupil.empty() || is_id(pupil))) return;
  roster.set({table::pupils, alias, roster_field::same_as}, pupil);
}

void join_pupils(Roster& roster, std::string_view from, std::string_view into) {
  const std::optional<Pupil> leaving = find_pupil(roster, from);
  const std::optional<Pupil> staying = find_pupil(roster, into);
  if (!leaving || !staying) return;
  set_same_as(roster, leaving->id, staying->id);
  keep_hand_in_date(roster, staying->id, leaving->handed_in);
}

void keep_hand_in_date(Roster& roster, std::string_view id, std::int64_t when) {
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (pupil && when > pupil->handed_in) set_pupil_field(roster, id, roster_field::handed_in, number_text(when));
}

std::string_view setting(const Roster& roster, std::string_view pupil, std::string_view key) {
  return roster.get({table::settings, resolved(roster, pupil), key});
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

Roster without_device_settings(const Roster& roster) {
  Roster shared;
  for (const Roster::Entry& entry : roster.entries()) {
    if (entry.address.table != table::device) shared.merge(entry.address, *entry.content);
  }
  return shared;
}

}  // namespace tallystick
