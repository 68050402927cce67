#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "app/effects.h"
#include "classroom/record/record.h"

namespace tallystick {

// What was wrong with something stored. What is damaged gets set aside, and what is newer is left untouched.
enum class DocumentTrouble : std::uint8_t { none, damaged, newer };

// A document with its journal merged in. It points into `found`.
class Fold {
 public:
  Fold(std::string key, std::span<const Stored> found);

  [[nodiscard]] bool is_absent() const { return read_.empty() && trouble == DocumentTrouble::none; }
  // Whether there is a journal to clear, or damage to set aside.
  [[nodiscard]] bool is_untidy() const;
  // Has `change` store `record` in place of all that was read. False where the document must stay as it is: it is from
  // a newer version, or would grow too large to open again.
  bool rewrite(effect::Replace& change) const;

  // All that could be read.
  Record record;
  DocumentTrouble trouble = DocumentTrouble::none;

 private:
  std::string key_;
  std::vector<const Stored*> read_;
  std::vector<const Stored*> damaged_;
  bool document_is_newer_ = false;
};

}  // namespace tallystick
