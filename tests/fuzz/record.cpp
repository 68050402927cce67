// Whatever opens as a record is written and read again unchanged, and can be reported on and erased.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/edits/erase.h"
#include "classroom/record/documents.h"
#include "classroom/record/hand_in.h"
#include "classroom/record/own_part.h"
#include "classroom/reports/report.h"

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::int64_t now = 1'773'100'000;
  const ReadRecord read = read_record(std::string(data, data + size));
  if (read.fault) return 0;
  const ReadRecord again = read_record(write_record(read.record, read.label));
  if (again.fault || again.record != read.record || again.label != read.label) std::abort();

  const Roster& roster = read.record.roster;
  ClassReport report = start_report(roster, {}, now, 0);
  for (const Pupil& pupil : pupils(roster)) {
    if (documents_of(roster, pupil.id).empty()) std::abort();
    report.add(roster, pupil, batches_of(roster, pupil.id, read.record.batches));
  }
  Record erased = read.record;
  for (const Pupil& pupil : pupils(roster)) erase_pupil(erased.roster, pupil.id);
  drop_erased(erased.roster, erased.batches);
  if (count_pupils(erased.roster) != 0 || read_record(write_record(erased)).record != erased) std::abort();

  if (read.label.kind != RecordKind::hand_in) return 0;
  Roster desk;
  OwnPart part(desk, {read.label, roster}, read.label.pupil);
  part.take_moves(desk, {});
  part.keep_own(desk, erased.batches);
  part.take_as_new_pupil(desk, {}, now);
  if (read_record(write_record({.roster = desk})).fault) std::abort();
  return 0;
}
