#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster_index.h"

namespace tallystick {

// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::int64_t largest_counter = (std::int64_t{1} << 53U) - 1;
// A teacher's edit goes up to the next multiple of this, and so beats any number of edits that a child made meanwhile.
inline constexpr std::int64_t teachers_step = 1'000'000;

// A value that two tabs or devices may change apart. The higher counter wins, then the greater value. A counter
// and not a time, because school clocks are wrong.
struct Versioned {
  std::int64_t counter = 0;
  std::string value;
  // As though it had never been set, except that it beats the copies that still hold a value.
  bool withdrawn = false;

  [[nodiscard]] bool is_teachers() const { return counter > 0 && counter % teachers_step == 0; }
  friend bool operator==(const Versioned&, const Versioned&) = default;
};

// Where a value is, as in {"pupils", "k3f9x2", "name"}. No part holds a control character.
struct Address {
  std::string_view table;
  std::string_view row;
  std::string_view field;
};

// Tables of values. Nothing here knows what they mean, so those that a later version adds survive untouched.
// The views that it returns last until their value is changed.
class VersionedTables {
 public:
  struct Entry {
    Address address;
    const Versioned* content = nullptr;
  };

  // Null where it was never set, or is withdrawn.
  [[nodiscard]] const Versioned* find(const Address& address) const;
  // One that was never set is withdrawn, with a counter below 0.
  [[nodiscard]] const Versioned& held_at(const Address& address) const;
  // Empty for both.
  [[nodiscard]] std::string_view get(const Address& address) const;

  // An edit: it beats what is here. Setting the value that is already there changes nothing.
  void set(const Address& address, std::string_view value);
  void set_as_teacher(const Address& address, std::string_view value);
  void withdraw(const Address& address);

  // A copy from storage or another tab: the winner stays.
  void merge(const Address& address, const Versioned& incoming);
  void merge(const VersionedTables& incoming);
  // A copy from a file. It is merged, except that it fills a value that is withdrawn, and that only a teacher's
  // edit replaces a teacher's.
  void take(const Address& address, const Versioned& incoming);
  // Takes one table of `source`, or one row of it.
  void copy_from(const VersionedTables& source, std::string_view table, std::string_view row = {});

  // In order of address: all of them, one table's, or one row's. Those that are withdrawn are left out.
  [[nodiscard]] std::vector<Entry> entries(std::string_view table = {}, std::string_view row = {}) const;
  [[nodiscard]] std::vector<Entry> entries_with_withdrawn() const;
  [[nodiscard]] std::vector<std::string_view> rows(std::string_view table) const;
  [[nodiscard]] bool empty() const { return values_.empty(); }
  // Goes up with every change.
  [[nodiscard]] int edition() const { return edition_; }
  // Built when it is first asked for, and kept up to date from then on.
  [[nodiscard]] const RosterIndex& index() const;

  friend bool operator==(const VersionedTables& one, const VersionedTables& other) {
    return one.values_ == other.values_;
  }

 private:
  [[nodiscard]] const std::string& key_of(const Address& address) const;
  void put(const Address& address, Versioned content);

  std::map<std::string, Versioned> values_;
  int edition_ = 0;
  // Used again for each key, so that a look-up allocates nothing.
  mutable std::string key_;
  mutable std::optional<RosterIndex> index_;
};

}  // namespace tallystick
