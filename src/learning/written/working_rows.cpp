// A working as the record keeps it. docs/record.md has the format.
#include <algorithm>
#include <array>
#include <string>

#include "learning/written/working.h"

namespace tallystick {
namespace {

constexpr char empty_cell = '_';

std::string row_name(const Cell& cell) {
  constexpr std::array letters{"a", "p", "d", "c", "g", "b", "r"};
  return letters[static_cast<std::size_t>(cell.line)] + (cell.number > 0 ? std::to_string(cell.number) : "");
}

// The method shows in a row of its own, which is recorded even while it is empty.
WrittenMethod method_of(const std::vector<WrittenRow>& rows) {
  const auto has = [&](std::string_view name) { return std::ranges::count(rows, name, &WrittenRow::name) > 0; };
  return {has("r") ? DivisionLayout::short_division : DivisionLayout::bracket, has("b")};
}

// A record may hold anything, and what is no number of one or two digits reads as empty.
std::optional<int> number_in_row(std::string_view text, const Cell& cell) {
  std::string_view piece;
  for (int place = 0; place <= cell.place; ++place) {
    if (text.empty()) return std::nullopt;
    const std::size_t start = cell.takes_two_digits() ? text.rfind(',') + 1 : text.size() - 1;
    piece = text.substr(start);
    text = text.substr(0, cell.takes_two_digits() && start > 0 ? start - 1 : start);
  }
  if (piece.empty() || piece.size() > 2 || piece.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  return (piece.size() == 2 ? 10 * (piece.front() - '0') : 0) + (piece.back() - '0');
}

}  // namespace

Working::Working(const Problem& problem, const std::vector<WrittenRow>& rows) : Working(problem, method_of(rows)) {
  in_order_.reset();
  for (const WorkedSteps& any : sheets_) {
    for (const Cell& cell : any.cells) {
      const auto row = std::ranges::find(rows, row_name(cell), &WrittenRow::name);
      const std::optional<int> number = row == rows.end() ? std::nullopt : number_in_row(row->text, cell);
      const CellName& name = cell;
      if (number && std::ranges::count(entries_, name, &Entry::name) == 0) entries_.push_back({name, *number});
    }
  }
  fit_sheet();
}

std::vector<WrittenRow> Working::rows() const {
  std::vector<WrittenRow> rows;
  if (sheet().method.compensates && !has_any(Line::paid_back)) rows.push_back({"b", {empty_cell}});
  if (sheet().is_short_division() && !has_any(Line::left_over)) rows.push_back({"r", {empty_cell}});
  for (const Cell& first : sheet().cells) {
    const std::string name = row_name(first);
    if (std::ranges::find(rows, name, &WrittenRow::name) != rows.end() || !has_any(first.line, first.number)) continue;
    std::vector<std::string> places;
    for (std::size_t i = 0; i < sheet().cells.size(); ++i) {
      const Cell& cell = sheet().cells[i];
      if (!written(i) || cell.line != first.line || cell.number != first.number) continue;
      const auto place = static_cast<std::size_t>(cell.place);
      while (places.size() <= place) places.emplace_back(1, empty_cell);
      places[place] = std::to_string(written(i).value_or(0));
    }
    std::string text;
    for (std::size_t place = places.size(); place-- > 0;)
      text.append(places[place]).append(place > 0 && first.takes_two_digits() ? "," : "");
    rows.push_back({name, text});
  }
  return rows;
}

}  // namespace tallystick
