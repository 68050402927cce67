#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/files/table.h"
#include "classroom/lists/headings.h"

// What a list says by its layout, apart from its names.
namespace tallystick {

// Finds the header. Where it takes two rows, the lower is given the words of both.
std::optional<Header> find_and_join_header(Table& table);

// For each row, the class that the nearest heading above it names, as `4B` or `Class 5C` does. `column` is where the
// names are. All are empty unless the table has two such headings or more.
std::vector<std::string> classes_by_heading(const Table& table, std::size_t column);

// `4B`, where the row has the section `B` in `column`, and the grade `4` in another. Otherwise that cell as it is.
std::string class_in_row(const TableRow& row, std::size_t column, const std::vector<Heading>& headings);

}  // namespace tallystick
