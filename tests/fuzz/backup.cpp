// A file reads the same however it is sliced, and restoring it twice changes nothing.
#include "classroom/record/backup.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

using namespace tallystick;

namespace {

ReadRecord read_in_slices(std::string_view file, std::size_t slice) {
  BackupReader reader;
  Record record;
  for (std::size_t at = 0; at < file.size(); at += slice)
    merge(record, {.batches = reader.feed(file.substr(at, slice))});
  reader.finish();
  if (reader.fault()) return {.fault = reader.fault()};
  record.roster = reader.roster();
  return {record, reader.label()};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string file(data, data + size);
  const ReadRecord whole = read_in_slices(file, size);
  const ReadRecord sliced = read_in_slices(file, 7);
  if (whole.fault != sliced.fault || whole.record != sliced.record) std::abort();
  const Roster once = restore_roster({}, whole.record.roster).roster;
  if (restore_roster(once, whole.record.roster).roster != once) std::abort();
  return 0;
}
