#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/record/record.h"

namespace tallystick {

inline constexpr int record_version = 2;
// Of one record: about 700,000 answers.
inline constexpr std::size_t largest_record_bytes = std::size_t{16} << 20U;

enum class RecordFault : std::uint8_t {
  empty,
  cut_short,
  not_json,
  other_file,
  newer_version,
  damaged,
  too_large,
  too_many_pupils,
  name_too_long,
};

enum class RecordKind : std::uint8_t { document, backup, backup_end, hand_in, class_file, pupil_file };

// What a record says of itself. It takes no part in merging.
struct Label {
  RecordKind kind = RecordKind::document;
  // Unix seconds when the file was saved.
  std::int64_t made = 0;
  // Whose hand-in or pupil file it is.
  std::string pupil;
  // At a backup's end: how many records came before.
  std::int64_t parts = 0;

  friend bool operator==(const Label&, const Label&) = default;
};

// With a fault, the record is empty.
struct ReadRecord {
  Record record;
  Label label;
  std::optional<RecordFault> fault;
};

ReadRecord read_record(std::string_view text);
// One line of JSON.
std::string write_record(const Record& record, const Label& label = {});

}  // namespace tallystick
