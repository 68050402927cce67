#include "classroom/roster/roster_index.h"

#include "classroom/names.h"
#include "classroom/roster/roster.h"

namespace tallystick {
namespace {

std::string index_prefix(std::string_view field, std::string_view key) {
  return std::string(field).append("\1").append(key).append("\1");
}

}  // namespace

void RosterIndex::note(const VersionedTables& roster, const Address& address) {
  const auto& [in_table, row, field] = address;
  const bool is_name = field == roster_field::name || field == roster_field::earlier_name;
  if (in_table == table::moves) rows_[index_prefix(table::moves, roster.get(address)).append(row)].clear();
  if (in_table != table::pupils || !(is_name || field == roster_field::same_as)) return;
  const std::string_view value = roster.get(address);
  rows_[index_prefix(field, is_name ? name_key(value) : std::string(value)).append(row)] = value;
  pupils_.erase(std::string(row));
  const std::string pupil = resolve_pupil(roster, row);
  pupils_[pupil] = folded(roster.get({table::pupils, pupil, roster_field::name}));
}

std::vector<std::string_view> RosterIndex::aliases(const VersionedTables& roster, std::string_view id) const {
  return rows(&roster, roster_field::same_as, id);
}

std::vector<std::string_view> RosterIndex::named(const VersionedTables& roster, std::string_view field,
                                                 std::string_view key) const {
  return rows(&roster, field, key);
}

std::vector<std::string_view> RosterIndex::pupils_moved_to(std::string_view id) const {
  return rows(nullptr, table::moves, id);
}

std::vector<std::string_view> RosterIndex::rows(const VersionedTables* roster, std::string_view field,
                                                std::string_view key) const {
  const std::string prefix = index_prefix(field, key);
  std::vector<std::string_view> found;
  for (auto at = rows_.lower_bound(prefix); at != rows_.end() && at->first.starts_with(prefix); ++at) {
    const std::string_view row = std::string_view(at->first).substr(prefix.size());
    if (roster == nullptr || roster->get({table::pupils, row, field}) == at->second) found.push_back(row);
  }
  return found;
}

}  // namespace tallystick
