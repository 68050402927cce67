// Any bytes are listed and unpacked safely, and never to more than the allowance.
#include "classroom/files/zip.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t allowance = 100'000;
  const std::string bytes(data, data + size);
  ZipReader zip(bytes, allowance);
  std::size_t unpacked = 0;
  for (const ZipEntry& entry : zip.entries()) {
    const Unpacked file = zip.read(entry);
    if (file.bytes.size() != (file.fault ? 0 : entry.size)) std::abort();
    unpacked += file.bytes.size();
  }
  if (unpacked > allowance) std::abort();
  return 0;
}
