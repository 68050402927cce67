#include "classroom/roster/versioned_tables.h"

#include <algorithm>
#include <utility>

namespace tallystick {
namespace {

// It sorts before every character of a part, so the keys of one row lie together.
constexpr char separator = '\1';

void append_part(std::string& key, std::string_view part) {
  const auto start = static_cast<std::ptrdiff_t>(key.size());
  key.append(part);
  std::replace_if(key.begin() + start, key.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
}

std::string prefix_of(std::string_view table, std::string_view row) {
  std::string prefix;
  for (const std::string_view part : {table, row}) {
    if (part.empty()) break;
    append_part(prefix, part);
    prefix += separator;
  }
  return prefix;
}

Address address_of(std::string_view key) {
  const std::size_t first = key.find(separator);
  const std::size_t second = key.find(separator, first + 1);
  return {key.substr(0, first), key.substr(first + 1, second - first - 1), key.substr(second + 1)};
}

bool beats(const Versioned& challenger, const Versioned& holder) {
  if (challenger.counter != holder.counter) return challenger.counter > holder.counter;
  return challenger.withdrawn != holder.withdrawn ? challenger.withdrawn : challenger.value > holder.value;
}

// The next multiple of `step`, from a value that may never have been set.
std::int64_t next_counter(const Versioned& held, std::int64_t step) {
  return std::min(((std::max<std::int64_t>(held.counter, 0) / step) + 1) * step, largest_counter);
}

}  // namespace

const std::string& VersionedTables::key_of(const Address& address) const {
  key_.clear();
  for (const std::string_view part : {address.table, address.row}) {
    append_part(key_, part);
    key_ += separator;
  }
  append_part(key_, address.field);
  return key_;
}

const Versioned& VersionedTables::held_at(const Address& address) const {
  static const Versioned never_set{.counter = -1, .withdrawn = true};
  const auto found = values_.find(key_of(address));
  return found == values_.end() ? never_set : found->second;
}

void VersionedTables::put(const Address& address, Versioned content) {
  const auto at = values_.try_emplace(key_of(address)).first;
  at->second = std::move(content);
  ++edition_;
  if (index_) index_->note(*this, address_of(at->first));
}

const Versioned* VersionedTables::find(const Address& address) const {
  const Versioned& held = held_at(address);
  return held.withdrawn ? nullptr : &held;
}

std::string_view VersionedTables::get(const Address& address) const { return held_at(address).value; }

void VersionedTables::set(const Address& address, std::string_view value) {
  const Versioned& held = held_at(address);
  if (held.value != value) put(address, {next_counter(held, 1), std::string(value)});
}

void VersionedTables::set_as_teacher(const Address& address, std::string_view value) {
  put(address, {next_counter(held_at(address), teachers_step), std::string(value)});
}

void VersionedTables::withdraw(const Address& address) {
  if (const Versioned* held = find(address)) put(address, {.counter = next_counter(*held, 1), .withdrawn = true});
}

void VersionedTables::merge(const Address& address, const Versioned& incoming) {
  if (beats(incoming, held_at(address))) put(address, incoming);
}

void VersionedTables::merge(const VersionedTables& incoming) {
  for (const Entry& entry : incoming.entries_with_withdrawn()) merge(entry.address, *entry.content);
}

void VersionedTables::take(const Address& address, const Versioned& incoming) {
  const Versioned& held = held_at(address);
  if (beats(incoming, held)) {
    if (held.withdrawn || incoming.is_teachers() || !held.is_teachers()) put(address, incoming);
  } else if (held.withdrawn) {
    put(address, {next_counter(held, incoming.is_teachers() ? teachers_step : 1), incoming.value});
  }
}

void VersionedTables::copy_from(const VersionedTables& source, std::string_view table, std::string_view row) {
  for (const Entry& entry : source.entries(table, row)) take(entry.address, *entry.content);
}

std::vector<VersionedTables::Entry> VersionedTables::entries(std::string_view table, std::string_view row) const {
  const std::string prefix = prefix_of(table, row);
  std::vector<Entry> found;
  for (auto at = values_.lower_bound(prefix); at != values_.end() && at->first.starts_with(prefix); ++at) {
    if (!at->second.withdrawn) found.push_back({address_of(at->first), &at->second});
  }
  return found;
}

std::vector<VersionedTables::Entry> VersionedTables::entries_with_withdrawn() const {
  std::vector<Entry> found;
  for (const auto& [key, content] : values_) found.push_back({address_of(key), &content});
  return found;
}

std::vector<std::string_view> VersionedTables::rows(std::string_view table) const {
  std::vector<std::string_view> found;
  for (const Entry& entry : entries(table)) {
    if (found.empty() || found.back() != entry.address.row) found.push_back(entry.address.row);
  }
  return found;
}

const RosterIndex& VersionedTables::index() const {
  if (!index_) {
    index_.emplace();
    for (const auto& [key, content] : values_) index_->note(*this, address_of(key));
  }
  return *index_;
}

}  // namespace tallystick
