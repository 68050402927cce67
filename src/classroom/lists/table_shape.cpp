#include "classroom/lists/table_shape.h"

#include <algorithm>
#include <set>

#include "classroom/files/csv.h"
#include "classroom/lists/list_words.h"

namespace tallystick {

namespace {

// Whether all that it says, in two cells or more, are headings and nobody's name.
bool is_row_of_headings(const TableRow& row) {
  std::size_t known = 0;
  for (std::size_t column = 0; column < std::min(row.cells.size(), most_columns_guessed); ++column) {
    if (row.cells[column].empty()) continue;
    const Heading heading = heading_of(row.cells[column]);
    if (!heading.exact || heading.topic == Topic::unknown) return false;
    ++known;
  }
  return known > 1;
}

void join_rows(const TableRow& upper, TableRow& lower) {
  lower.cells.resize(std::max(lower.cells.size(), upper.cells.size()));
  std::string_view over;
  for (std::size_t column = 0; column < std::min(lower.cells.size(), most_columns_guessed); ++column) {
    std::string& cell = lower.cells[column];
    if (!upper.cell(column).empty()) over = upper.cell(column);
    const Topic topic = heading_of(over).topic;
    if (cell.empty()) {
      cell = upper.cell(column);
    } else if (cell != over && (topic == Topic::contact || means_adult(over))) {
      // `First`, under `Parent`, is not the pupil's.
      cell = std::string(over).append(" ").append(cell);
    }
  }
}

// Beside other cells, it must be one of a row of them.
std::string_view class_heading_in(const TableRow& row, std::size_t column) {
  std::string_view first;
  std::size_t filled = 0;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    if (!is_class_heading(cell)) return {};
    if (filled++ == 0 || &cell <= &row.cells[std::min(column, row.cells.size() - 1)]) first = cell;
  }
  return first.substr(0, first.size() - (first.ends_with(':') ? 1 : 0));
}

}  // namespace

std::optional<Header> find_and_join_header(Table& table) {
  std::optional<Header> header = find_header(table);
  if (!header) return header;
  std::size_t& row = header->row;
  if (row + 2 < table.size() && is_row_of_headings(table[row + 1]) && table[row + 1].cells != table[row].cells) {
    join_rows(table[row], table[row + 1]);
    ++row;
  } else if (row > 0 && is_row_of_headings(table[row - 1])) {
    join_rows(table[row - 1], table[row]);
  }
  return header;
}

std::vector<std::string> classes_by_heading(const Table& table, std::size_t column) {
  std::vector<std::string> classes;
  std::set<std::string_view> headings;
  std::size_t headed_rows = 0;
  std::string_view current;
  for (const TableRow& row : table) {
    if (const std::string_view heading = class_heading_in(row, column); !heading.empty()) {
      current = heading;
      ++headed_rows;
      headings.insert(row.cells.begin(), row.cells.end());
    }
    classes.emplace_back(current);
  }
  headings.erase("");
  // One alone is the list's title, and what most rows have is just how these pupils are called.
  return headings.size() > 1 && headed_rows * 2 <= table.size() ? classes : std::vector<std::string>(table.size());
}

std::string class_in_row(const TableRow& row, std::size_t column, const std::vector<Heading>& headings) {
  std::string section(from_spreadsheet_text(row.cell(column)));
  const auto grade_column = std::ranges::find(headings, Topic::grade, &Heading::topic) - headings.begin();
  const std::string_view grade =
      grade_column < std::ssize(headings) ? row.cell(static_cast<std::size_t>(grade_column)) : "";
  // Room 7 and Oak class may hold two grades, and `3A` names its own.
  const Heading& heading = headings[column];
  const bool needs_grade = section.size() == 1 ? !heading.is_room : heading.is_section && !has_digit(section);
  if (section.empty() || grade.empty() || !needs_grade) return section;
  const bool is_number = is_data(grade) && section.size() == 1;
  return std::string(grade).append(has_digit(section) ? "-" : is_number ? "" : " ").append(section);
}

}  // namespace tallystick
