#pragma once

#include <string>
#include <string_view>

namespace tallystick {

// One record in storage. A document's name is its key, and an entry of its journal is named `KEY/PART`.
struct Stored {
  std::string name;
  std::string text;

  [[nodiscard]] std::string_view key() const { return std::string_view(name).substr(0, name.find('/')); }
  [[nodiscard]] bool is_document() const { return name.find('/') == std::string::npos; }
};

}  // namespace tallystick
