#include "classroom/record/backup.h"

#include <iterator>
#include <utility>

#include "classroom/files/text_file.h"
#include "classroom/record/record_format.h"

namespace tallystick {
namespace {

// Far below what a reader takes, so that reading one costs little memory.
constexpr std::size_t longest_part_bytes = largest_record_bytes / 8;

bool may_have_parts(RecordKind kind) {
  return kind == RecordKind::backup || kind == RecordKind::hand_in || kind == RecordKind::pupil_file;
}

bool is_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

}  // namespace

std::string BackupWriter::begin(const Roster& roster, std::int64_t now) {
  return begin(roster, {.kind = RecordKind::backup, .made = now});
}

std::string BackupWriter::begin(const Roster& roster, const Label& label) {
  parts_ = 1;
  return "[\n" + write_record({.roster = without_device_settings(roster)}, label);
}

std::string BackupWriter::add(std::vector<Batch> batches, const Roster& carried) {
  if (batches.empty() && carried.empty()) return {};
  Record record{without_device_settings(carried), std::move(batches)};
  if (const std::string text = write_record(record); text.size() <= longest_part_bytes || record.batches.size() < 2) {
    ++parts_;
    return ",\n" + text;
  }
  const auto middle = record.batches.begin() + (std::ssize(record.batches) / 2);
  std::vector<Batch> second_half(std::make_move_iterator(middle), std::make_move_iterator(record.batches.end()));
  record.batches.erase(middle, record.batches.end());
  const std::string first_text = add(std::move(record.batches), carried);
  return first_text + add(std::move(second_half));
}

std::string BackupWriter::end() const {
  return ",\n" + write_record({}, {.kind = RecordKind::backup_end, .parts = parts_}) + "\n]\n";
}

BackupReader::BackupReader(std::int64_t file_bytes) {
  if (file_bytes > largest_backup_bytes) fail(RecordFault::too_large);
}

std::vector<Batch> BackupReader::feed(std::string_view slice) {
  std::vector<Batch> batches;
  while (!slice.empty() && !fault_) {
    std::size_t used = 1;
    if (place_ == Place::in_record) {
      used = read_in_record(slice);
      if (text_.size() > largest_record_bytes) fail(RecordFault::too_large);
      if (depth_ == 0 && !fault_) take_record(batches);
    } else {
      read_between_records(slice.front());
    }
    slice.remove_prefix(used);
    bytes_ += static_cast<std::int64_t>(used);
    if (bytes_ > largest_backup_bytes) fail(RecordFault::too_large);
  }
  if (fault_) batches.clear();
  return batches;
}

void BackupReader::finish() {
  if (place_ == Place::start) fail(RecordFault::empty);
  if (place_ != Place::end) {
    fail(parts_ > 0 || record_format::looks_like_ours(text_) ? RecordFault::cut_short : RecordFault::other_file);
  }
  if ((in_array_ || label_.kind == RecordKind::backup) && !saw_end_) fail(RecordFault::cut_short);
}

void BackupReader::read_between_records(char byte) {
  const bool at_start = place_ == Place::start;
  if (is_blank(byte) || (at_start && bytes_ < 3 && byte == byte_order_mark[static_cast<std::size_t>(bytes_)])) return;
  if (byte == '{' && (at_start || place_ == Place::before_record)) {
    place_ = Place::in_record;
    depth_ = 1;
    text_ += byte;
  } else if (byte == '[' && at_start) {
    in_array_ = true;
    place_ = Place::before_record;
  } else if (place_ == Place::after_record && (byte == ',' || byte == ']')) {
    place_ = byte == ',' ? Place::before_record : Place::end;
  } else if (at_start) {
    fail(RecordFault::not_json);
  } else {
    fail(parts_ == 0 ? RecordFault::other_file : RecordFault::damaged);
  }
}

// Only finds where the record ends. The JSON library reads it.
std::size_t BackupReader::read_in_record(std::string_view slice) {
  slice = slice.substr(0, largest_record_bytes);
  std::size_t used = 0;
  while (used < slice.size() && depth_ > 0) {
    const char byte = slice[used++];
    if (in_string_) {
      in_string_ = escaped_ || byte != '"';
      escaped_ = !escaped_ && byte == '\\';
      // A lost quote must not pass for the end of the file.
      if (byte == '\n') depth_ = 0;
    } else if (byte == '"') {
      in_string_ = true;
    } else if (byte == '{' || byte == '}') {
      depth_ += byte == '{' ? 1 : -1;
    }
  }
  text_.append(slice.substr(0, used));
  return used;
}

void BackupReader::take_record(std::vector<Batch>& batches) {
  ReadRecord part = read_record(text_);
  text_.clear();
  if (part.fault) {
    const bool foreign = part.fault == RecordFault::other_file || part.fault == RecordFault::not_json;
    fail(foreign && parts_ > 0 ? RecordFault::damaged : *part.fault);
    return;
  }
  if (parts_ == 0) label_ = part.label;
  const bool is_end = part.label.kind == RecordKind::backup_end;
  if (saw_end_ || (in_array_ && !may_have_parts(label_.kind)) ||
      (is_end && (!in_array_ || part.label.parts != parts_))) {
    fail(RecordFault::damaged);
  }
  saw_end_ = is_end;
  ++parts_;
  roster_.merge(part.record.roster);
  for (Batch& batch : part.record.batches) batches.push_back(std::move(batch));
  place_ = in_array_ ? Place::after_record : Place::end;
}

void BackupReader::fail(RecordFault fault) {
  if (!fault_) fault_ = fault;
}

}  // namespace tallystick
