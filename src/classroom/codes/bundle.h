#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/codes/hand_in_code.h"
#include "classroom/files/zip.h"

// A bundle is whatever a teacher is given that may have hand-ins in it: a ZIP, a form's CSV or workbook, or text.
namespace tallystick {

// It holds for the file, and again for what is unpacked from it.
inline constexpr std::size_t largest_bundle_bytes = std::size_t{128} << 20U;

// One hand-in file, or all of one pupil's codes.
struct PackedHandIn {
  // With its folders. Empty for codes in the bundle itself.
  std::string path;
  std::string file;
  std::vector<std::string> codes;
};

struct Bundle {
  std::vector<PackedHandIn> hand_ins;
  // Each once.
  std::vector<FoundCode> damaged_codes;
  // The paths of files with no work in them, and of those that could not be unpacked.
  std::vector<std::string> skipped;
  std::map<ZipFault, std::vector<std::string>> unreadable;
  // Of the bundle itself, or too_large where its allowance ran out.
  std::optional<ZipFault> fault;

  [[nodiscard]] bool has_work() const { return !hand_ins.empty() || !damaged_codes.empty(); }
};

Bundle open_bundle(std::string bytes);
// One pupil's codes as one hand-in. Unlike a file's, its fault leaves the rest in it, and its label names no pupil only
// where none could be read.
ReadRecord read_codes(const std::vector<std::string>& codes);

}  // namespace tallystick
