// Any text is sifted for codes. With a true checksum, whatever opens is written and read again unchanged.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/codes/bundle.h"
#include "classroom/codes/packer.h"

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  for (const PackedHandIn& packed : open_bundle(text).hand_ins) read_codes(packed.codes);
  const ReadRecord read = read_code(sealed(text));
  if (read.fault) return 0;
  const std::string& pupil = read.label.pupil;
  const std::vector<Batch> work = batches_of(read.record.roster, pupil, read.record.batches);
  missing_work(read.record.roster, pupil, work);
  const std::string code = write_code(read.record.roster, pupil, work, read.label.made);
  if (code.size() > longest_code) return 0;
  const ReadRecord again = read_code(code);
  if (again.fault) std::abort();
  for (const Batch& batch : again.record.batches) {
    if (std::ranges::find(work, batch) == work.end()) std::abort();
  }
  return 0;
}
