#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

struct TableRow {
  // Where it starts in the text, or its number in the sheet, from 1.
  std::size_t line = 0;
  // Cleaned like names. The last is never empty.
  std::vector<std::string> cells;

  // Empty past the end of the row.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }

  friend bool operator==(const TableRow&, const TableRow&) = default;
};

// The rows of a CSV file or a sheet that are not blank.
using Table = std::vector<TableRow>;

}  // namespace tallystick
