#include "classroom/record/backup.h"

#include <utility>

#include "classroom/record/record_format.h"

namespace tallystick {
namespace {

bool is_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

}  // namespace

std::string BackupWriter::begin(const Roster& roster, std::int64_t now) {
  parts_ = 1;
  return std::string("[\n") +
         write_record({.roster = without_device_settings(roster)}, {.kind = RecordKind::backup, .made = now});
}

std::string BackupWriter::add(std::vector<Batch> batches) {
  if (batches.empty()) return {};
  ++parts_;
  return ",\n" + write_record({.batches = std::move(batches)});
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
  if (label_.kind == RecordKind::backup && !saw_end_) fail(RecordFault::cut_short);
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
  if (saw_end_ || (in_array_ && label_.kind != RecordKind::backup) ||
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

Restored restore_roster(const Roster& here, const Roster& from_file) {
  Restored restored{.roster = here};
  restored.roster.merge(without_device_settings(from_file));
  for (const Roster* side : {&here, &from_file}) {
    for (const Pupil& pupil : pupils(*side)) bring_back_pupil(restored.roster, pupil.id);
  }
  const std::vector<Pupil> listed = pupils(restored.roster);
  if (listed.size() > most_pupils && listed.size() > count_pupils(here)) {
    return {.roster = here, .fault = RecordFault::too_many_pupils};
  }
  for (const Pupil& pupil : listed) {
    const std::optional<Pupil> before = find_pupil(here, pupil.id);
    if (!before) ++restored.added;
    if (before && before->removed) restored.brought_back.push_back(pupil.name);
  }
  return restored;
}

}  // namespace tallystick
