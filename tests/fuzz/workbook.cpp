// Any XML gives a fault or clean rows. It is put in a sound ZIP, since no mutation would get past a checksum.
#include "classroom/files/workbook.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "classroom/files/zip_writer.h"
#include "classroom/names.h"

using namespace tallystick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // The first line has the rows, and the rest the shared texts.
  const std::uint8_t* line_end = std::find(data, data + size, '\n');
  const Workbook workbook = read_workbook(workbook_of({data, line_end}, {line_end, data + size}));
  if (workbook.fault.has_value() != workbook.sheets.empty()) std::abort();
  for (const Worksheet& sheet : workbook.sheets) {
    for (const TableRow& row : sheet.table) {
      if (row.cells.empty() || row.cells.back().empty() || clean_name(row.cells.back()) != row.cells.back())
        std::abort();
    }
  }
  return 0;
}
