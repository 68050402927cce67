#include "classroom/lists/list_file.h"

#include <algorithm>
#include <set>
#include <span>

#include "classroom/files/csv.h"
#include "classroom/files/workbook.h"
#include "classroom/files/zip.h"
#include "classroom/lists/headings.h"
#include "classroom/lists/list_words.h"
#include "classroom/names.h"
#include "classroom/record/record_format.h"
#include "core/link.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::size_t opening_rows = 40;
constexpr std::size_t sample_bytes = 65'536;
// Far too long for a name. The guesses read each cell many times.
constexpr std::size_t longest_cell = 10 * longest_name;

std::optional<ListFault> fault_of_bytes(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return ListFault::workbook;
  if (!is_zip(bytes) && bytes.substr(0, 1024).find("%PDF-") != std::string_view::npos) return ListFault::pdf;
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

// The separator that gives the best header, or else splits the most rows.
char likeliest_separator(std::string_view text) {
  char best = no_separator;
  std::pair<std::size_t, std::size_t> best_score;
  for (const char separator : {'\t', ';', '|', ',', wide_gap}) {
    const Table rows = read_csv(text.substr(0, sample_bytes), separator, opening_rows);
    const auto splits = static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), [](const TableRow& row) {
      // A quote that is left open shows a cut inside a quoted cell.
      return row.cells.size() > 1 && std::count(row.cells[0].begin(), row.cells[0].end(), '"') % 2 == 0;
    }));
    const std::size_t known = find_header(rows).value_or(Header()).known;
    // A comma may be inside a name, and two spaces may be a slip, so these must split more rows to win.
    const bool unsure = separator == ',' || separator == wide_gap;
    const std::pair score(known > 1 ? known : 0, unsure ? splits : 2 * splits);
    const bool slip = separator == wide_gap && known < 2 && (splits < 2 || splits * 3 < rows.size() * 2);
    if (slip || score <= best_score) continue;
    best_score = score;
    best = separator;
  }
  // With nothing split, separators may still trail from each row.
  for (const char separator : {',', ';', '|'}) {
    if (best == no_separator && text.find(separator) != std::string_view::npos) best = separator;
  }
  return best;
}

// A suffix is part of the name before it, though a comma set it apart: `King, Jr., Ben` and `King, Ben, Jr.`.
void rejoin_suffix(TableRow& row) {
  if (row.cells.size() < 2 || row.cells.size() > 3) return;
  const auto suffix = std::find_if(row.cells.begin() + 1, row.cells.end(), is_name_suffix);
  if (suffix == row.cells.end() || row.cells.front().empty()) return;
  row.cells.front() += ' ' + *suffix;
  row.cells.erase(suffix);
  while (row.cells.back().empty()) row.cells.pop_back();
}

// Where `100231 F 03` starts in `Mira 100231 F 03`. A small number alone may be there to tell namesakes apart.
std::size_t start_of_figures(std::string_view cell) {
  const std::string_view name = without_list_mark(without_list_mark(cell));
  const std::vector<std::string_view> words = split(name, " ");
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (!has_digit(words[i]) || words[i].find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string_view::npos)
      continue;
    if (i + 1 == words.size() && words[i].size() < 3 && is_data(words[i]) && !is_stock_value(words[i - 1])) break;
    while (i > 1 && (is_stock_value(words[i - 1]) || is_data(words[i - 1]) || is_title(words[i - 1]))) --i;
    return static_cast<std::size_t>(words[i].data() - cell.data());
  }
  return cell.size();
}

// Copying from a PDF leaves only spaces between its columns. What follows the names gets a column again.
void part_names_from_figures(Table& table) {
  Table parted = table;
  std::size_t cuts = 0;
  std::set<std::string> names;
  for (TableRow& row : parted) {
    if (row.cells.size() > 2) return;
    const std::string cell = row.cells.back();
    const std::size_t start = start_of_figures(cell);
    if (start == cell.size() || is_data(cell) || is_remark(cell) || is_title(cell.substr(0, start))) continue;
    ++cuts;
    row.cells.back() = trim(cell.substr(0, start));
    names.insert(std::string(without_list_mark(row.cell(0))).append(row.cell(1)));
    const std::string_view figures = std::string_view(cell).substr(start);
    const bool bracketed = figures.starts_with('(') && figures.ends_with(')');
    row.cells.emplace_back(bracketed ? figures.substr(1, figures.size() - 2) : figures);
  }
  // In `Pupil 101` and `Pupil 102` the figures are the name.
  if (cuts > 1 && cuts * 2 >= table.size() && names.size() * 4 > cuts * 3) table.swap(parted);
}

ListSheet checked(ListSheet sheet) {
  const auto is_too_wide = [](const TableRow& row) { return row.cells.size() > most_list_rows; };
  if (sheet.table.size() > most_list_rows || std::any_of(sheet.table.begin(), sheet.table.end(), is_too_wide))
    return {.name = sheet.name, .fault = ListFault::too_many_pupils};
  for (TableRow& row : sheet.table) {
    for (std::string& cell : row.cells) cell.resize(first_code_points(cell, longest_cell).size());
  }
  return sheet;
}

ListSheet open_text(std::string_view bytes, CodePage code_page) {
  const DecodedText decoded = decode_text(bytes, code_page);
  if (!decoded.text) return {.code_page = decoded.code_page, .fault = ListFault::encoding};
  if (const auto fault = fault_of_text(*decoded.text)) return {.fault = fault};
  const char separator = likeliest_separator(*decoded.text);
  ListSheet sheet = checked({.table = read_csv(*decoded.text, separator, most_list_rows + 1),
                             .split_at_commas = separator == ',',
                             .code_page = decoded.code_page});
  // Excel's note to itself.
  if (!sheet.table.empty() && sheet.table.front().cell(0).starts_with("sep=")) sheet.table.erase(sheet.table.begin());
  if (find_header(sheet.table).value_or(Header()).known > 1) return sheet;
  if (sheet.split_at_commas) std::for_each(sheet.table.begin(), sheet.table.end(), rejoin_suffix);
  if (sheet.split_at_commas || separator == no_separator) part_names_from_figures(sheet.table);
  return sheet;
}

std::vector<ListSheet> sheets_of(Workbook workbook) {
  if (workbook.fault)
    return {{.fault = workbook.fault == WorkbookFault::too_large ? ListFault::unpacks_too_large : ListFault::workbook}};
  std::vector<ListSheet> sheets;
  for (Worksheet& sheet : workbook.sheets) {
    if (!sheet.table.empty()) sheets.push_back(checked({std::move(sheet.name), std::move(sheet.table)}));
  }
  if (sheets.empty()) return {{.fault = ListFault::empty}};
  return sheets;
}

std::vector<ListSheet> open_zipped_lists(std::string_view bytes) {
  constexpr std::size_t most_lists = 100;
  ZipReader zip(bytes, largest_workbook_bytes);
  const auto name_of = [](const ZipEntry& entry) { return entry.path.substr(entry.path.rfind('/') + 1); };
  // A school system's ZIP has its schools, courses and teachers too.
  const auto is_of_pupils = [&](const ZipEntry& entry) {
    return lower_case(name_of(entry)) == "users.csv" || lower_case(name_of(entry)) == "students.csv";
  };
  const bool has_one_of_pupils = std::ranges::any_of(zip.entries(), is_of_pupils);
  std::vector<ListSheet> sheets;
  for (const ZipEntry& entry : zip.entries()) {
    if (is_office_part(entry.path)) return {{.fault = ListFault::workbook}};
    if (is_clutter(entry.path) || !is_named_like_a_list(entry.path) || (has_one_of_pupils && !is_of_pupils(entry)))
      continue;
    if (sheets.size() >= most_lists || entry.size > largest_list_bytes) return {{.fault = ListFault::too_large}};
    const Unpacked file = zip.read(entry);
    if (file.fault == ZipFault::too_large) return {{.fault = ListFault::too_large}};
    if (file.fault) return {{.fault = file.fault == ZipFault::damaged ? ListFault::workbook : ListFault::zip_locked}};
    std::vector<ListSheet> own = is_zip(file.bytes) ? sheets_of(read_workbook(file.bytes)) : open_list(file.bytes);
    for (ListSheet& sheet : own) {
      if (const std::string name = name_of(entry); own.size() == 1)
        sheet.name = clean_name(name.substr(0, name.rfind('.')));
      if (sheet.code_page) sheet.bytes = file.bytes;
      sheets.push_back(std::move(sheet));
    }
  }
  if (sheets.empty()) return {{.fault = ListFault::zip_without_list}};
  return sheets;
}

// Where the names start in `Red table: Mira`, or 0.
std::size_t end_of_label(const TableRow& row) {
  const std::size_t colon = row.cell(0).find(": ");
  return colon == std::string_view::npos || is_remark(row.cell(0)) ? 0 : colon + 1;
}

}  // namespace

std::vector<ListSheet> open_list(std::string_view bytes, CodePage code_page) {
  if (const auto fault = fault_of_bytes(bytes)) return {{.fault = fault}};
  if (!is_zip(bytes)) return {open_text(bytes, code_page)};
  Workbook workbook = read_workbook(bytes);
  return workbook.fault == WorkbookFault::not_a_workbook ? open_zipped_lists(bytes) : sheets_of(std::move(workbook));
}

bool is_named_like_a_list(std::string_view file_name) {
  const std::string name = lower_case(file_name);
  return name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".txt") || name.ends_with(".xlsx");
}

bool is_record_file(std::string_view bytes) { return fault_of_text(bytes) == ListFault::record_file; }

bool names_run_on(const Table& table) {
  std::size_t lines = 0;
  std::size_t labels = 0;
  std::size_t cells = 0;
  std::size_t whole_names = 0;
  std::size_t others = 0;
  std::set<std::string_view> distinct;
  for (const TableRow& row : std::span(table).first(std::min(table.size(), opening_rows))) {
    if (row.cells.size() < 2) continue;
    ++lines;
    labels += end_of_label(row) > 0 ? 1U : 0U;
    for (std::size_t column = 0; column < std::min(row.cells.size(), most_columns_guessed); ++column) {
      const std::string_view cell = without_address(without_list_mark(row.cells[column]));
      if (cell.empty()) continue;
      ++cells;
      distinct.insert(cell);
      whole_names += cell.find(' ') == std::string_view::npos ? 0U : 1U;
      others += is_data(cell) || is_stock_value(cell) || (lines > 1 && column > 0 && has_digit(cell)) ? 1U : 0U;
    }
  }
  if (lines == 0) return false;
  if (labels * 2 > lines) return true;
  constexpr std::size_t one_line_of_many = 8;
  if (lines == 1) return cells >= one_line_of_many ? others * 4 < cells : cells > 2 && others == 0 && table.size() <= 2;
  // Three words a line may be one child's names, and what repeats from line to line is a column.
  const std::size_t least_a_line = whole_names == cells ? 5 : 7;
  return others == 0 && cells * 2 >= lines * least_a_line && distinct.size() * 10 >= cells * 9;
}

Table one_name_a_row(const Table& table) {
  Table rows;
  for (const TableRow& row : table) {
    const auto add = [&](std::string_view cell) {
      if (!trim(cell).empty() && rows.size() <= most_list_rows)
        rows.push_back({row.line, {std::string(trim(cell))}, row.is_hidden});
    };
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      std::string_view cell = row.cells[column];
      const std::size_t label = column == 0 ? end_of_label(row) : 0;
      add(cell.substr(0, label));
      cell.remove_prefix(label);
      // `Mira, Theo and Noor`
      if (column > 0 && column + 1 == row.cells.size()) {
        const std::string padded = ' ' + std::string(cell);
        for (const std::string_view joiner : {" and ", " & ", " et "}) {
          const std::size_t at = padded.find(joiner);
          if (at == std::string::npos) continue;
          add(cell.substr(0, at));
          cell.remove_prefix(at + joiner.size() - 1);
          break;
        }
      }
      add(cell);
    }
  }
  return rows;
}

}  // namespace tallystick
