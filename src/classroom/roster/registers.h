#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::int64_t largest_counter = (std::int64_t{1} << 53U) - 1;

// A value that two tabs or devices may change apart. The higher counter wins, then the greater value. A counter
// and not a time, because school clocks are wrong.
struct Register {
  std::int64_t counter = 0;
  std::string value;

  friend auto operator<=>(const Register&, const Register&) = default;
};

// Where a register is, as in {"pupils", "k3f9x2", "name"}. No part holds a control character.
struct Address {
  std::string_view table;
  std::string_view row;
  std::string_view field;
};

// Tables of registers. Nothing here knows what they mean, so those that a later version adds survive untouched.
// The views that it returns last until their register is changed.
class Registers {
 public:
  struct Entry {
    Address address;
    const Register* content = nullptr;
  };

  // Empty where it was never set.
  [[nodiscard]] std::string_view get(const Address& address) const;
  // An edit: it beats what is here. Setting the value that is already there changes nothing.
  void set(const Address& address, std::string_view value);
  // A copy from elsewhere: the winner stays.
  void merge(const Address& address, const Register& incoming);
  void merge(const Registers& incoming);
  // Merges one table of `source`, or one row of it.
  void copy_from(const Registers& source, std::string_view table, std::string_view row = {});

  // In order of address: all of them, one table's, or one row's.
  [[nodiscard]] std::vector<Entry> entries(std::string_view table = {}, std::string_view row = {}) const;
  [[nodiscard]] std::vector<std::string_view> rows(std::string_view table) const;
  [[nodiscard]] bool empty() const { return registers_.empty(); }

  friend bool operator==(const Registers&, const Registers&) = default;

 private:
  std::map<std::string, Register> registers_;
};

}  // namespace tallystick
