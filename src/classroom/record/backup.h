#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record_json.h"
#include "classroom/record/restore.h"

namespace tallystick {

inline constexpr std::int64_t largest_backup_bytes = std::int64_t{1} << 30U;

// A backup is a JSON array with one record a line, so that it is written and read a pupil at a time. The file is
// the pieces that begin(), each add() and end() return, in that order.
class BackupWriter {
 public:
  std::string begin(const Roster& roster, std::int64_t now);
  // The same for a hand-in or pupil file that is too long for one record.
  std::string begin(const Roster& roster, const Label& label);
  // Usually one stored document's batches, and whatever else it carries. The same batch may be added twice.
  std::string add(std::vector<Batch> batches, const Roster& carried = {});
  [[nodiscard]] std::string end() const;

 private:
  std::int64_t parts_ = 0;
};

// Reads any file that Tallystick saves, in slices of any size. Read it through once, dropping the records, to learn
// whether it is whole. Only then read it again with a new reader, and store them: a bad file then changes nothing.
class BackupReader {
 public:
  // The file's size, so that one past the limit is refused before it is read.
  explicit BackupReader(std::int64_t file_bytes = 0);

  // The batches of the records that this slice completes. After a fault it reads no more.
  std::vector<Batch> feed(std::string_view slice);
  // Call it after the last slice.
  void finish();

  [[nodiscard]] std::optional<RecordFault> fault() const { return fault_; }
  // These two are whole once it has finished with no fault.
  [[nodiscard]] const Label& label() const { return label_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }

 private:
  enum class Place : std::uint8_t { start, before_record, in_record, after_record, end };

  void read_between_records(char byte);
  std::size_t read_in_record(std::string_view slice);
  void take_record(std::vector<Batch>& batches);
  void fail(RecordFault fault);

  Place place_ = Place::start;
  bool in_array_ = false;
  bool in_string_ = false;
  bool escaped_ = false;
  bool saw_end_ = false;
  int depth_ = 0;
  std::int64_t bytes_ = 0;
  std::int64_t parts_ = 0;
  std::string text_;
  Label label_;
  Roster roster_;
  std::optional<RecordFault> fault_;
};

}  // namespace tallystick
