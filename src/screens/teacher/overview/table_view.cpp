#include <algorithm>
#include <array>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

// In the order of ReportColumn.
constexpr std::array column_names{
    translatable("Name"),         translatable("Answered"),       translatable("Right first time"),
    translatable("Fluent facts"), translatable("Last practised"), translatable("Handed in")};

constexpr float row_height = 50;

// A narrow table has the names and one other column: the one that it is sorted by.
struct TableColumns {
  std::size_t first = 1;
  std::size_t end = column_names.size();
  float figure_width = 120;

  [[nodiscard]] Rect cut_name(Rect& row) const {
    return row.cut_left(row.width - (figure_width * static_cast<float>(end - first)));
  }
};

std::string cell_text(const Words& words, const ClassReport& report, const PupilReport& pupil, ReportColumn column) {
  if (column == ReportColumn::answered) return std::to_string(pupil.answered);
  if (column == ReportColumn::fluent_facts) return std::to_string(pupil.fluent_facts);
  if (column == ReportColumn::right_first_time)
    return pupil.overall.questions == 0 ? "–" : words("{0}%", pupil.overall.percent());
  const std::int64_t when = column == ReportColumn::handed_in ? pupil.pupil.handed_in : pupil.last_practised;
  return when == 0 ? "–" : date_text(words, report, when);
}

void draw_header(const Desk& desk, const Rect& rect, std::size_t column) {
  Page& page = desk.page;
  const std::string name = desk.words(column_names[column]);
  const bool sorted = static_cast<std::size_t>(desk.screen.sorted_by) == column;
  const Group header(page, Role::column_header, "", rect);
  if (sorted) {
    page.nodes.back().value = desk.screen.descending ? "descending" : "ascending";
    page.paint.box(rect, page.theme.blue.tint, 10);
    sketch(page.paint, Rect::around({rect.centre().x, rect.bottom() - 9}, 14, 14),
           desk.screen.descending ? "p0 20 100 20 50 90" : "p50 10 100 80 0 80", page.theme.blue.strong,
           page.theme.card);
  }
  paint_text(page, Rect{rect.x, rect.y, rect.width, rect.height - 12}.inset(column == 0 ? 8 : 0, 0), name,
             {.colour = page.theme.blue.strong, .align = column == 0 ? Align::left : Align::centre});
  Node& node = page.add(Role::button, name, rect.inset(4));
  node.radius = 8;
  if (page.input_for(node) != nullptr) desk.command(Desk::Kind::sort, column);
}

void draw_row(const Desk& desk, Rect row, TableColumns columns, const ClassReport& report, const PupilReport& pupil) {
  Page& page = desk.page;
  const Group group(page, Role::row, "", row, pupil.pupil.id);
  page.paint.box({row.x, row.y, row.width, 1}, page.theme.faint);
  {
    const Rect name = columns.cut_name(row);
    const Group header(page, Role::row_header, "", name);
    desk.pupil_link(name.inset(6, 2), pupil.pupil);
  }
  for (std::size_t column = columns.first; column < columns.end; ++column) {
    text(page, row.cut_left(columns.figure_width),
         cell_text(desk.words, report, pupil, static_cast<ReportColumn>(column)),
         {.align = Align::centre, .role = Role::cell});
  }
}

}  // namespace

void draw_pupil_table(const Desk& desk, Stack& stack, const ClassReport& report) {
  constexpr std::size_t page_length = 36;
  Page& page = desk.page;
  const Teacher& screen = desk.screen;
  const std::string title = desk.words("All pupils");
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, title);
  TableColumns columns;
  if (inside.width < 700) {
    std::vector<std::string> names;
    for (const char* name : column_names) names.push_back(desk.words(name));
    const auto sorted = static_cast<std::size_t>(screen.sorted_by);
    if (const auto chosen = choice(page, inside, desk.words("Sort by"), names, sorted))
      desk.command(Desk::Kind::sort, *chosen);
    columns.first = std::max<std::size_t>(sorted, 1);
    columns.end = columns.first + 1;
  } else if (inside.width < 760) {
    columns.figure_width = 110;
  }
  const Slice slice = Slice::of(report.pupils.size(), page_length, screen.list_page);
  Stack rows = Stack::in(inside.top(), 0);
  {
    const Group table(page, Role::table, title, rows);
    {
      Rect row = rows.take(68);
      const Group headers(page, Role::row, "", row);
      draw_header(desk, columns.cut_name(row), 0);
      for (std::size_t column = columns.first; column < columns.end; ++column)
        draw_header(desk, row.cut_left(columns.figure_width), column);
    }
    const std::vector<std::size_t> order = report.sorted_by(screen.sorted_by, screen.descending);
    for (std::size_t i = slice.first; i < slice.end; ++i)
      draw_row(desk, rows.take(row_height), columns, report, report.pupils[order[i]]);
  }
  inside.clear(rows);
  desk.turn_pages(inside, slice);
}

}  // namespace tallystick
