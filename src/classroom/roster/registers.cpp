#include "classroom/roster/registers.h"

#include <algorithm>

namespace tallystick {
namespace {

// It sorts before every character of a part, so the keys of one row lie together.
constexpr char separator = '\1';

void append_part(std::string& key, std::string_view part) {
  for (const char byte : part) key += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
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

std::string key_of(const Address& address) {
  std::string key;
  key.reserve(address.table.size() + address.row.size() + address.field.size() + 2);
  for (const std::string_view part : {address.table, address.row}) {
    append_part(key, part);
    key += separator;
  }
  append_part(key, address.field);
  return key;
}

Address address_of(std::string_view key) {
  const std::size_t first = key.find(separator);
  const std::size_t second = key.find(separator, first + 1);
  return {key.substr(0, first), key.substr(first + 1, second - first - 1), key.substr(second + 1)};
}

}  // namespace

std::string_view Registers::get(const Address& address) const {
  const auto found = registers_.find(key_of(address));
  return found == registers_.end() ? std::string_view() : found->second.value;
}

void Registers::set(const Address& address, std::string_view value) {
  if (get(address) == value) return;
  Register& held = registers_[key_of(address)];
  held = {std::min(held.counter + 1, largest_counter), std::string(value)};
}

void Registers::merge(const Address& address, const Register& incoming) {
  Register& held = registers_[key_of(address)];
  if (held < incoming) held = incoming;
}

void Registers::merge(const Registers& incoming) { copy_from(incoming, {}); }

void Registers::copy_from(const Registers& source, std::string_view table, std::string_view row) {
  for (const Entry& entry : source.entries(table, row)) merge(entry.address, *entry.content);
}

std::vector<Registers::Entry> Registers::entries(std::string_view table, std::string_view row) const {
  const std::string prefix = prefix_of(table, row);
  std::vector<Entry> found;
  for (auto at = registers_.lower_bound(prefix); at != registers_.end() && at->first.starts_with(prefix); ++at) {
    found.push_back({address_of(at->first), &at->second});
  }
  return found;
}

std::vector<std::string_view> Registers::rows(std::string_view table) const {
  std::vector<std::string_view> found;
  for (const Entry& entry : entries(table)) {
    if (found.empty() || found.back() != entry.address.row) found.push_back(entry.address.row);
  }
  return found;
}

}  // namespace tallystick
