#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "classroom/files/csv.h"
#include "classroom/lists/class_list.h"
#include "classroom/lists/list_words.h"

namespace tallystick {

inline constexpr std::size_t no_column = static_cast<std::size_t>(-1);

// Where the names are in a list, judged from its first rows.
struct ListShape {
  char separator = no_separator;
  // 0 where there is no header.
  std::size_t header_line = 0;
  // Under a header: the first column with each heading.
  std::array<std::size_t, heading_count> headed{};
  // With no header: the columns that hold words, and the likeliest way to read them.
  std::vector<std::size_t> name_columns;
  ListLayout layout = ListLayout::first_cell_only;

  [[nodiscard]] std::size_t column(Heading heading) const { return headed[static_cast<std::size_t>(heading)]; }
  [[nodiscard]] bool has(Heading heading) const { return column(heading) != no_column; }
};

ListShape find_list_shape(std::string_view text);

}  // namespace tallystick
