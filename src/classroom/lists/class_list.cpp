#include "classroom/lists/class_list.h"

#include <algorithm>

#include "classroom/lists/list_shape.h"
#include "classroom/names.h"
#include "classroom/record/record_format.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Room for a school's teachers and guardians among its pupils.
constexpr std::size_t most_rows = 4 * most_pupils;

std::optional<ListFault> fault_of_bytes(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) return ListFault::workbook;
  if (bytes.substr(0, 1024).find("%PDF-") != std::string_view::npos) return ListFault::pdf;
  if (bytes.size() > largest_list_bytes) return ListFault::too_large;
  return std::nullopt;
}

std::optional<ListFault> fault_of_text(std::string_view text) {
  const std::string_view start = trim(text.substr(0, 1024));
  if (trim(text).empty()) return ListFault::empty;
  if (start.starts_with('{') || start.starts_with('[')) {
    if (start.find(record_format::name) != std::string_view::npos) return ListFault::record_file;
    if (start.find("\":") != std::string_view::npos) return ListFault::not_text;
  }
  for (const std::string_view opening : {"{\\rtf", "<?xml", "<!DOCTYPE", "<!doctype", "<html", "<HTML", "<table"}) {
    if (start.starts_with(opening)) return ListFault::not_text;
  }
  // An old editor may end a text with one control character.
  const auto controls = std::count_if(start.begin(), start.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r');
  });
  return controls > 1 ? std::optional(ListFault::not_text) : std::nullopt;
}

std::string joined(std::string_view first, std::string_view second) {
  return clean_name(std::string(first).append(" ").append(second));
}

// Turns rows into names, and notes each guess that it had to make.
class NameFinder {
 public:
  NameFinder(const ListShape& shape, const ListChoices& choices) : shape_(shape), choices_(choices) {}

  ClassList read(const std::vector<CsvRow>& rows) {
    for (const CsvRow& row : rows) {
      if (row.line <= shape_.header_line || row.cell(0).starts_with("sep=")) continue;
      if (shape_.header_line == 0) {
        read_bare_row(row);
      } else {
        read_headed_row(row);
      }
    }
    if (shape_.header_line == 0) leave_out_titles();
    return std::move(list_);
  }

 private:
  void add(const CsvRow& row, std::string_view name, bool left_out = false) {
    const std::string_view plain = from_spreadsheet_text(name);
    if (plain.size() == name.size() && is_data(name)) return;
    list_.rows.push_back({row.line, std::string(plain), left_out || is_remark(name)});
  }

  std::string in_order(std::string_view one, std::string_view other, bool guess_last_first) {
    if (one.empty() || other.empty()) return joined(one, other);
    if (!list_.doubts.last_name_first)
      list_.doubts.last_name_first = choices_.last_name_first.value_or(guess_last_first);
    return *list_.doubts.last_name_first ? joined(other, one) : joined(one, other);
  }

  // One cell, which may be `Muñoz, Ana`, `King, Jr., Ben` or `Ben King, Jr.`.
  std::string whole_name(std::string_view cell) {
    const std::vector<std::string_view> parts = split(cell, ",");
    if (parts.size() == 1) return std::string(parts[0]);
    if (parts.size() == 2 && !is_name_suffix(parts[1])) return in_order(parts[0], parts[1], true);
    if (parts.size() == 3 && is_name_suffix(parts[1])) return in_order(joined(parts[0], parts[1]), parts[2], true);
    if (parts.size() == 3 && is_name_suffix(parts[2])) return in_order(joined(parts[0], parts[2]), parts[1], true);
    return std::string(cell);
  }

  std::string headed_name(const CsvRow& row) {
    const auto cell = [&](Heading heading) { return row.cell(shape_.column(heading)); };
    const std::string_view name = cell(Heading::name);
    std::string_view first = cell(Heading::first_name);
    std::string last = joined(cell(Heading::last_name), cell(Heading::second_last_name));
    // `Nombre` beside `Apellidos` is the first name, and `Nom` beside `Prénom` the last.
    if (shape_.has(Heading::first_name) != shape_.has(Heading::last_name) && !name.empty()) {
      const std::string part = joined(first, last);
      if (name.size() > part.size() &&
          (name.starts_with(part + ' ') || name.starts_with(part + ',') || name.ends_with(' ' + part))) {
        return whole_name(name);
      }
      if (shape_.has(Heading::first_name)) {
        last = name;
      } else {
        first = name;
      }
    }
    if (!first.empty() && !last.empty()) return joined(first, last);
    for (const Heading heading : {Heading::whole_name, Heading::whole_name_last_first, Heading::name, Heading::pupil}) {
      const std::string_view whole =
          shape_.separator == no_separator ? without_list_mark(cell(heading)) : cell(heading);
      if (!whole.empty() && !is_data(whole)) return whole_name(whole);
      if (from_spreadsheet_text(whole) != whole) return std::string(whole);
    }
    return joined(first, last);
  }

  [[nodiscard]] bool repeats_header(const CsvRow& row) const {
    for (std::size_t i = 1; i < heading_count; ++i) {
      const auto heading = static_cast<Heading>(i);
      if (shape_.has(heading) && heading_of(row.cell(shape_.column(heading))) != heading) return false;
    }
    return true;
  }

  void read_headed_row(const CsvRow& row) {
    const std::string name = headed_name(row);
    // A long report repeats its header on each page.
    if (repeats_header(row)) return;
    const bool no_pupil = means_no_pupil(row.cell(shape_.column(Heading::role))) ||
                          means_no_pupil(row.cell(shape_.column(Heading::status)));
    const bool footer = row.cells.size() == 1 && shape_.separator != no_separator && is_title(name);
    add(row, name, no_pupil || footer || (is_remark(row.cell(0)) && is_data(row.cell(1))));
  }

  void read_bare_row(const CsvRow& row) {
    // A suffix is part of the name before it, though a comma set it apart.
    std::vector<std::string> cells;
    const std::vector<std::size_t>& columns = shape_.name_columns;
    const ListLayout layout = choices_.layout.value_or(shape_.layout);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string_view cell = without_list_mark(row.cells[column]);
      const bool wanted = row.cells.size() == 1 || layout == ListLayout::each_cell_a_name ||
                          std::find(columns.begin(), columns.end(), column) != columns.end();
      if (!cells.empty() && is_name_suffix(cell)) {
        cells.back() = joined(cells.back(), cell);
      } else if (!is_data(cell) && (wanted || (column > columns.back() && cells.size() < 2 && !has_digit(cell)))) {
        cells.emplace_back(cell);
      }
    }
    // A header whose word for names is not one that we know.
    const bool is_header = list_.rows.empty() &&
                           std::any_of(row.cells.begin(), row.cells.end(),
                                       [](const std::string& cell) { return heading_of(cell) == Heading::familiar; });
    if (cells.size() > 1) list_.doubts.layout = layout;
    if (cells.size() > 1 && layout == ListLayout::two_cells_a_name) {
      add(row, in_order(cells[0], cells[1], shape_.separator == ','), is_header || is_remark(cells[0]));
      return;
    }
    if (cells.size() > 1 && layout == ListLayout::first_cell_only) cells.resize(1);
    for (const std::string& cell : cells) add(row, whole_name(cell), is_header);
  }

  // With no header to mark where the pupils start, a title is known by its words, or by digits that they lack.
  void leave_out_titles() {
    std::vector<ListedName>& rows = list_.rows;
    const auto numbered =
        std::count_if(rows.begin(), rows.end(), [](const ListedName& row) { return has_digit(row.name); });
    const bool digits_are_odd = static_cast<std::size_t>(numbered) * 2 < rows.size();
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
      const std::string& name = rows[i].name;
      const bool dated = digits_are_odd && name.find("20") != std::string::npos;
      if (!rows[i].left_out && !is_title(name) && !dated) break;
      rows[i].left_out = true;
    }
  }

  const ListShape& shape_;
  const ListChoices& choices_;
  ClassList list_;
};

}  // namespace

std::vector<std::string> ClassList::names() const {
  std::vector<std::string> kept;
  for (const ListedName& row : rows) {
    if (!row.left_out) kept.push_back(row.name);
  }
  return kept;
}

ClassList read_class_list(std::string_view bytes, const ListChoices& choices) {
  if (const auto fault = fault_of_bytes(bytes)) return {.fault = fault};
  const DecodedText decoded = decode_text(bytes, choices.code_page.value_or(CodePage::windows));
  if (!decoded.text) return {.doubts = {.code_page = decoded.code_page}, .fault = ListFault::encoding};
  if (const auto fault = fault_of_text(*decoded.text)) return {.fault = fault};

  const ListShape shape = find_list_shape(*decoded.text);
  const std::vector<CsvRow> rows = read_csv(*decoded.text, shape.separator, most_rows + 1);
  if (rows.size() > most_rows) return {.fault = ListFault::too_many_pupils};
  ClassList list = NameFinder(shape, choices).read(rows);
  list.doubts.code_page = decoded.code_page;

  for (const ListedName& row : list.rows) {
    if (!row.left_out && name_fault(row.name)) return {.fault = ListFault::name_too_long, .fault_line = row.line};
  }
  std::erase_if(list.rows, [](const ListedName& row) { return name_fault(row.name).has_value(); });
  if (list.rows.empty()) return {.fault = ListFault::no_names};
  if (list.names().size() > most_pupils) return {.fault = ListFault::too_many_pupils};
  return list;
}

}  // namespace tallystick
