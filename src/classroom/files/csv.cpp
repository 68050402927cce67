#include "classroom/files/csv.h"

#include <algorithm>

#include "classroom/files/text_file.h"
#include "classroom/names.h"

namespace tallystick {
namespace {

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  [[nodiscard]] bool at_end() const { return position_ >= text_.size(); }

  TableRow read_row() {
    TableRow row{.line = line_};
    for (std::size_t column = 0;; ++column) {
      if (std::string cell = unquoted(read_cell()); !cell.empty()) {
        row.cells.resize(column);
        row.cells.push_back(std::move(cell));
      }
      if (ends_line(position_)) break;
      ++position_;
    }
    position_ += text_.substr(position_).starts_with("\r\n") ? 2U : 1U;
    ++line_;
    return row;
  }

 private:
  [[nodiscard]] bool ends_line(std::size_t at) const {
    return at >= text_.size() || text_[at] == '\n' || text_[at] == '\r';
  }

  [[nodiscard]] bool ends_cell(std::size_t at) const {
    return ends_line(at) || (text_[at] == separator_ && (separator_ != wide_gap || text_.substr(at).starts_with("  ")));
  }

  // Just past the quote that closes the one here, or 0 where it opens no cell.
  [[nodiscard]] std::size_t closing_quote() const {
    for (std::size_t at = position_ + 1; at < text_.size(); ++at) {
      if (text_[at] != '"') continue;
      if (text_.substr(++at).starts_with('"')) continue;
      std::size_t after = at;
      while (!ends_cell(after) && text_[after] == ' ') ++after;
      return ends_cell(after) ? at : 0;
    }
    return 0;
  }

  std::string_view read_cell() {
    while (!at_end() && text_[position_] == ' ') ++position_;
    // Some exports write ="Ana" to keep a cell as text.
    if (text_.substr(position_).starts_with("=\"")) ++position_;
    const std::size_t start = position_;
    const std::size_t close = text_.substr(start).starts_with('"') ? closing_quote() : 0;
    quoted_ = close != 0;
    position_ = std::max(position_, close);
    while (!ends_cell(position_)) ++position_;
    if (!quoted_) return text_.substr(start, position_ - start);
    const std::string_view inside = text_.substr(start + 1, close - start - 2);
    line_ += static_cast<std::size_t>(std::count(inside.begin(), inside.end(), '\n'));
    return inside;
  }

  [[nodiscard]] std::string unquoted(std::string_view cell) const {
    if (!quoted_) return clean_name(cell);
    std::string text;
    for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2U : 1U) text += cell[i];
    return clean_name(text);
  }

  std::string_view text_;
  char separator_;
  std::size_t position_ = 0;
  std::size_t line_ = 1;
  bool quoted_ = false;
};

bool needs_apostrophe(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  if (text.empty()) return false;
  for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (text.starts_with(sign)) return true;
  }
  return text.find_first_not_of("0123456789 .,:/-%$()") == std::string_view::npos;
}

}  // namespace

Table read_csv(std::string_view text, char separator, std::size_t most_rows) {
  Table rows;
  for (CsvReader reader(text, separator); !reader.at_end() && rows.size() < most_rows;) {
    TableRow row = reader.read_row();
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

std::string write_csv(const std::vector<std::vector<std::string>>& rows) {
  std::string text(byte_order_mark);
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) {
      if (&cell != row.data()) text += ',';
      // Other separators too, or a spreadsheet set to use them would start a new cell inside a name.
      const bool quoted = cell.find_first_of("\",;|\t\r\n") != std::string::npos;
      if (quoted) text += '"';
      for (const char byte : cell) text.append(byte == '"' ? 2 : 1, byte);
      if (quoted) text += '"';
    }
    text += "\r\n";
  }
  return text;
}

std::string as_spreadsheet_text(std::string_view text) {
  return std::string(needs_apostrophe(text) ? "'" : "").append(text);
}

std::string_view from_spreadsheet_text(std::string_view cell) {
  return cell.starts_with('\'') && needs_apostrophe(cell) ? cell.substr(1) : cell;
}

}  // namespace tallystick
