#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

class VersionedTables;
struct Address;

// Finds a roster's rows by what they hold. A school whose devices are wiped weekly has 36 rows for each pupil, so
// nothing that is done often may read them all. The views that it returns last until the roster is changed.
class RosterIndex {
 public:
  // Call it after a value has changed.
  void note(const VersionedTables& roster, const Address& address);

  // Id to folded name, of every pupil who is no alias. A few may no longer be pupils.
  [[nodiscard]] const std::map<std::string, std::string>& pupils() const { return pupils_; }
  // The ids whose `same_as` is this one.
  [[nodiscard]] std::vector<std::string_view> aliases(const VersionedTables& roster, std::string_view id) const;
  // The ids, aliases too, whose name or earlier name has this name_key().
  [[nodiscard]] std::vector<std::string_view> named(const VersionedTables& roster, std::string_view field,
                                                    std::string_view key) const;
  // The first pupils from which a batch is, or once was, moved to this id.
  [[nodiscard]] std::vector<std::string_view> pupils_moved_to(std::string_view id) const;

 private:
  [[nodiscard]] std::vector<std::string_view> rows(const VersionedTables* roster, std::string_view field,
                                                   std::string_view key) const;

  std::map<std::string, std::string> pupils_;
  // Field, key and row, to the value that was then there. None is ever taken out: look-ups check the value.
  std::map<std::string, std::string> rows_;
};

}  // namespace tallystick
