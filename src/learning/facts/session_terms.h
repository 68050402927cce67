#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

// What a session on the path showed beside its questions, as Sitting::terms keeps it. A new sitting begins when it
// changes.
struct SessionTerms {
  // None while the child is being placed.
  std::optional<int> step;
  // Nothing was left to learn that day.
  bool is_review = false;

  static SessionTerms read(std::string_view terms);
  [[nodiscard]] std::string text() const;
};

}  // namespace tallystick
