#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/events.h"

namespace tallystick {

// A stored document with its journal merged in, and what the store must do about it.
struct Folded {
  // All that could be read, as one record. It takes the document's place, unless that is from a newer version.
  std::string text;
  // For each of the texts. Set a damaged one aside, leave a newer one alone, and drop the other journal entries.
  std::vector<DocumentTrouble> troubles;

  // What to tell the user.
  [[nodiscard]] DocumentTrouble worst() const;
};

// The first text is the document, and is empty where there is none yet. The rest are its journal entries.
Folded fold(std::span<const std::string> texts);

}  // namespace tallystick
