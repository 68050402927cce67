#include "classroom/lists/list_shape.h"

#include <algorithm>

namespace tallystick {
namespace {

constexpr std::size_t sample_rows = 40;
constexpr std::size_t sample_bytes = 65'536;

bool is_name_heading(Heading heading) { return heading >= Heading::whole_name && heading <= Heading::second_last_name; }

// 0 for a row that is no header. Otherwise, the more of its cells are known, the higher.
std::size_t header_score(const CsvRow& row) {
  std::size_t filled = 0;
  std::size_t known = 0;
  std::size_t names = 0;
  bool doubtful = false;
  for (const std::string& cell : row.cells) {
    const Heading heading = heading_of(cell);
    filled += cell.empty() ? 0U : 1U;
    known += heading == Heading::other ? 0U : 1U;
    if (!is_name_heading(heading)) continue;
    ++names;
    // Child, Last and Given are surnames too.
    doubtful = heading != Heading::name && cell.size() <= 5 && cell.find(' ') == std::string::npos &&
               heading != Heading::pupil;
    doubtful = doubtful || cell == "Child" || cell == "Childs";
  }
  const bool a_surname = known == 1 && filled == 2 && doubtful;
  // `Students: 24`, in a title block.
  const bool a_count = known == 1 && filled == 2 && is_data(row.cells.back());
  return names == 0 || a_surname || a_count ? 0 : (known * 1000) + filled;
}

// The best header that any separator gives. `Name` may well stand over `Muñoz, Ana`, so the whole line comes first.
bool find_header(std::string_view text, ListShape& shape) {
  std::size_t best = 0;
  for (const char separator : {no_separator, '\t', ';', ',', '|', wide_gap}) {
    const std::vector<CsvRow> rows = read_csv(text, separator, sample_rows);
    for (const CsvRow& row : rows) {
      const std::size_t score = header_score(row);
      if (score <= best) continue;
      // In `Ana,Muñoz,student` the word is a role, and the last row has it too.
      if (score < 2000 && row.cells.size() > 1 && header_score(rows.back()) == score) continue;
      // A later row that knows no more headings is a pupil, or the header again.
      if (shape.header_line != 0 && row.line > shape.header_line && score / 1000 <= best / 1000) continue;
      best = score;
      shape.separator = separator;
      shape.header_line = row.line;
      shape.headed.fill(no_column);
      for (std::size_t column = row.cells.size(); column-- > 0;) {
        shape.headed[static_cast<std::size_t>(heading_of(row.cells[column]))] = column;
      }
    }
  }
  return best > 0;
}

std::size_t count_split_rows(const std::vector<CsvRow>& rows) {
  return static_cast<std::size_t>(
      std::count_if(rows.begin(), rows.end(), [](const CsvRow& row) { return row.cells.size() > 1; }));
}

char likeliest_separator(std::string_view text) {
  char best = no_separator;
  std::size_t most = 0;
  // A comma may be inside a name, so it comes last and must split more rows to win.
  for (const char separator : {'\t', ';', '|', ','}) {
    const std::size_t split_rows = count_split_rows(read_csv(text, separator, sample_rows));
    if (split_rows <= (separator == ',' ? most * 2 : most)) continue;
    most = split_rows;
    best = separator;
  }
  // With nothing split, separators may still trail from each row.
  for (const char separator : {',', ';', '|'}) {
    if (best == no_separator && text.find(separator) != std::string_view::npos) best = separator;
  }
  return best;
}

struct ColumnCounts {
  std::size_t words = 0;
  std::size_t with_digits = 0;
  std::size_t with_spaces = 0;
  std::size_t with_commas = 0;
  bool varies = false;
};

ColumnCounts count_column(const std::vector<CsvRow>& rows, std::size_t column) {
  ColumnCounts counts;
  std::string_view first;
  for (const CsvRow& row : rows) {
    const std::string_view cell = without_list_mark(row.cell(column));
    if (row.cells.size() < 2 || is_data(cell) || is_name_suffix(cell)) continue;
    if (counts.words++ == 0) first = cell;
    counts.with_digits += has_digit(cell) ? 1U : 0U;
    counts.with_spaces += cell.find(' ') == std::string_view::npos ? 0U : 1U;
    counts.with_commas += cell.find(',') == std::string_view::npos ? 0U : 1U;
    counts.varies = counts.varies || cell != first;
  }
  return counts;
}

void guess_columns(const std::vector<CsvRow>& rows, ListShape& shape) {
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.cells.size());
  const std::size_t split_rows = count_split_rows(rows);
  std::vector<std::size_t>& columns = shape.name_columns;
  std::vector<std::size_t> with_digits;
  for (std::size_t column = 0; column < width; ++column) {
    const ColumnCounts counts = count_column(rows, column);
    if (counts.words == 0 || counts.words * 2 < split_rows) continue;
    (counts.with_digits * 2 > counts.words ? with_digits : columns).push_back(column);
  }
  // Codes such as `s1` and `Math 3` are names only where nothing else is.
  if (columns.empty()) columns = with_digits;
  if (columns.empty()) columns.push_back(0);
  // A column that never changes is the class or the school.
  while (columns.size() > 2 && split_rows > 2 && !count_column(rows, columns.front()).varies)
    columns.erase(columns.begin());
  if (columns.size() == 1) return;

  const ColumnCounts first = count_column(rows, columns.front());
  const bool whole_names = first.with_commas * 2 > first.words ||
                           (shape.separator != ',' && first.words > 1 && first.with_spaces == first.words);
  shape.layout = whole_names ? ListLayout::first_cell_only : ListLayout::two_cells_a_name;
  if (split_rows == 1 && columns.size() > 2) shape.layout = ListLayout::each_cell_a_name;
}

}  // namespace

ListShape find_list_shape(std::string_view text) {
  text = text.substr(0, sample_bytes);
  ListShape shape;
  if (find_header(text, shape)) return shape;
  shape.headed.fill(no_column);
  shape.separator = likeliest_separator(text);
  guess_columns(read_csv(text, shape.separator, sample_rows), shape);
  return shape;
}

}  // namespace tallystick
