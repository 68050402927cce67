#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/files/table.h"

namespace tallystick {

// It holds for the XML that is unpacked, and again for the cells that are made of it.
inline constexpr std::size_t largest_workbook_bytes = std::size_t{16} << 20U;

enum class WorkbookFault : std::uint8_t {
  // A sound ZIP of something else, such as a Word document or a folder.
  not_a_workbook,
  damaged,
  too_large,
};

struct Worksheet {
  std::string name;
  Table table;
};

struct Workbook {
  // Those that are not hidden, in the order of their tabs.
  std::vector<Worksheet> sheets;
  std::optional<WorkbookFault> fault;
};

// Reads an .xlsx file as Excel shows it. A formula gives its last value, a hidden column is empty, and a cell that is
// merged down is in each of its rows.
Workbook read_workbook(std::string_view bytes);

}  // namespace tallystick
