#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/files/table.h"
#include "classroom/lists/headings.h"

namespace tallystick {

enum class ColumnPart : std::uint8_t { first_name, last_name, whole_name, school_class, unused };

struct ColumnGuess {
  // These have one for each column. With no header, every heading is unknown.
  std::vector<ColumnPart> parts;
  std::vector<Heading> headings;
  // Nothing but habit says which of two columns has the first names.
  bool order_in_doubt = false;
  // More than one column could hold names, so each cell might be a pupil.
  bool several_could_be_names = false;
};

// From what the columns hold, and from what their headings say.
ColumnGuess guess_columns(const Table& table, std::optional<std::size_t> header_row, bool split_at_commas);

}  // namespace tallystick
