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
  // In a workbook: it is hidden or filtered out, and the columns whose cell is merged with the one above.
  bool is_hidden = false;
  std::vector<std::size_t> merged_columns;

  // Empty past the end of the row.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }

  friend bool operator==(const TableRow&, const TableRow&) = default;
};

// The rows of a CSV file or a sheet that are not blank.
using Table = std::vector<TableRow>;

}  // namespace tallystick
