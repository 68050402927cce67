#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record_json.h"

// A hand-in as one word, for a form, a comment or an e-mail. docs/codes.md describes it.
namespace tallystick {

inline constexpr std::size_t longest_code = 6000;

// The newest of a named pupil's batches that fit. `batches` is what batches_of() gave.
std::string write_code(const Roster& roster, std::string_view pupil, const std::vector<Batch>& batches,
                       std::int64_t now, std::size_t longest = longest_code);
// As a hand-in. It is cut_short where the checksum is wrong.
ReadRecord read_code(std::string_view code);

struct FoundCode {
  std::string text;
  // The id that it bears, which a damaged one may have wrong, or not at all.
  std::string pupil;
  bool is_whole = false;
};
// Among any other text. One that an e-mail has broken into lines is whole.
std::vector<FoundCode> find_codes(std::string_view text);

// Work that a code had no room for, and that has not come in any other way. Unix seconds.
struct MissingWork {
  // The start of the last sitting before it, or 0.
  std::int64_t after = 0;
  std::int64_t before = 0;

  friend bool operator==(const MissingWork&, const MissingWork&) = default;
};
// Oldest first. `batches` is what batches_of() gave.
std::vector<MissingWork> missing_work(const Roster& roster, std::string_view pupil, const std::vector<Batch>& batches);

}  // namespace tallystick
