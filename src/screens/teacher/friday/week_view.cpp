#include <algorithm>

#include "core/utf8.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/friday/friday_view.h"

namespace tallystick {
namespace {

// No cell is a target, so a row is only as tall as its words.
constexpr float row_height = 26;
// Five days have this much, and seven are a little closer.
constexpr float least_days_width = 105;
constexpr float day_width = 18;
constexpr float figure_column = 54;
constexpr float least_table_width = 330;

struct WeekTable {
  const ClassReport& report;
  std::vector<std::string> names;
  std::vector<std::size_t> numbers;
  std::vector<std::size_t> days;
};

struct Cells {
  Rect mark;
  Rect name;
  Rect days;
  Rect step;
  Rect growth;
};

Cells cells_of(Rect row, const WeekTable& week) {
  Cells cells;
  cells.mark = row.cut_left(picture::mark, space::xs);
  cells.growth = row.cut_right(figure_column - space::s);
  cells.step = row.cut_right(figure_column);
  cells.days = row.cut_right(std::max(least_days_width, day_width * static_cast<float>(week.days.size())));
  cells.name = row;
  return cells;
}

// On a phone's narrowest page, the name has a line of its own above the rest.
Cells take_cells(Stack& rows, const WeekTable& week, bool has_name_above) {
  if (!has_name_above) return cells_of(rows.take(row_height), week);
  Rect above = rows.take(row_height);
  Cells cells = cells_of(rows.take(row_height), week);
  cells.mark = above.cut_left(picture::mark, space::xs);
  cells.name = above;
  return cells;
}

// A cell whose words are longer than what is painted in it.
void add_cell(Page& page, Role role, const Rect& rect, std::string_view words) {
  page.add(role, words, rect).font_size = 1;
}

Rect day_cell(const Cells& cells, const WeekTable& week, std::size_t place) {
  return cells.days.column(static_cast<int>(place), static_cast<int>(week.days.size()), 0);
}

void draw_headers(FridayView& view, const Cells& cells, const WeekTable& week) {
  Page& page = view.page;
  const Words& words = view.words;
  const Group row(page, Role::row, "", cells.mark.joined(cells.growth));
  const Colour colour = page.theme.soft_ink;
  add_cell(page, Role::column_header, cells.mark, words("Group"));
  text(page, cells.name, words("Name"), {.colour = colour, .role = Role::column_header});
  add_cell(page, Role::column_header, cells.days, words("Days practised (last 7)"));
  for (std::size_t place = 0; place < week.days.size(); ++place) {
    page.paint.text(day_cell(cells, week, place), first_code_points(day_name(words, week.report, week.days[place]), 1),
                    body_size, colour);
  }
  const TextStyle style{.colour = colour, .align = Align::centre, .role = Role::column_header};
  text(page, cells.step, words("Step"), style);
  text(page, cells.growth, words("Gain"), style);
}

// What tells two Christophers apart is at the end, so it is the first name that gives way.
std::string fitted_name(const Page& page, const std::string& name, float width) {
  const std::size_t space = std::min(name.rfind(' '), name.size());
  std::string fitted = name;
  for (std::size_t kept = count_code_points(name.substr(0, space)); space < name.size() && --kept > 1;) {
    if (page.typeface.width(fitted, body_size) <= width) break;
    fitted = std::string(trim(first_code_points(name, kept))).append("…").append(name, space + 1);
  }
  return fitted;
}

void draw_days(FridayView& view, const Cells& cells, const WeekTable& week, const PupilReport& pupil) {
  Page& page = view.page;
  std::string names;
  for (std::size_t place = 0; place < week.days.size(); ++place) {
    const bool practised = pupil.days[week.days[place]];
    const Rect cell = day_cell(cells, week, place);
    if (pupil.unknown_days[week.days[place]]) {
      page.paint.box(Rect::around(cell.centre(), cell.width, space::hair), page.theme.purple.strong);
    } else {
      page.paint.disc(cell.centre(), practised ? space::s - 1 : space::hair,
                      practised ? page.theme.green.strong : page.theme.outline);
    }
    if (practised) append_item(names, day_name(view.words, week.report, week.days[place]));
  }
  if (!names.empty() && week.report.days_not_covered(pupil) > 0)
    append_item(names, view.words("no hand-in for the later days"));
  add_cell(page, Role::cell, cells.days, names.empty() ? attendance_name(view.words, pupil.attendance) : names);
}

void draw_row(FridayView& view, const Cells& cells, const WeekTable& week, std::size_t position) {
  Page& page = view.page;
  const Words& words = view.words;
  const PupilReport& pupil = week.report.pupils[position];
  const Rect whole = cells.mark.joined(cells.growth);
  const Group row(page, Role::row, "", whole, pupil.pupil.id);
  page.paint.box({whole.x, whole.y, whole.width, 1}, page.theme.faint);

  const std::size_t number = week.numbers[position];
  const std::string mark = group_mark(pupil, number);
  std::string meaning;
  if (number > 0) {
    paint_badge(page, cells.mark, mark, group_hue(page, number));
    meaning = words("Group {0}", number);
  } else if (!mark.empty()) {
    const bool needs_help = pupil.needs_help == NeedsHelp::yes;
    page.paint.text(cells.mark, mark, body_size, needs_help ? page.theme.red.strong : page.theme.soft_ink);
    meaning = needs_help ? words("Needs help") : needs_help_name(words, pupil.needs_help);
  }
  add_cell(page, Role::cell, cells.mark, meaning);

  paint_text(page, cells.name, fitted_name(page, week.names[position], cells.name.width));
  add_cell(page, Role::row_header, cells.name, pupil.pupil.name);
  draw_days(view, cells, week, pupil);
  const TextStyle style{.align = Align::centre, .role = Role::cell};
  text(page, cells.step, pupil.step ? std::to_string(*pupil.step) : "–", style);
  text(page, cells.growth, gain_text(pupil), style);
}

void draw_table(FridayView& view, Stack& rows, const WeekTable& week, std::size_t first, std::size_t end) {
  const Group table(view.page, Role::table, view.words("The last 7 days"), rows);
  const bool has_name_above = rows.width < least_table_width;
  draw_headers(view, take_cells(rows, week, has_name_above), week);
  for (std::size_t position = first; position < end; ++position)
    draw_row(view, take_cells(rows, week, has_name_above), week, position);
}

}  // namespace

void draw_week(FridayView& view, Stack& stack, const ClassReport& report, const std::vector<SmallGroup>& groups) {
  const WeekTable week{report, brief_names(view.words, report), group_numbers(report, groups), days_to_show(report)};
  const Slice slice = Slice::of(report.pupils.size(), pupils_a_page, view.screen.list_page);
  {
    Card card(view.page, stack);
    const int tables = std::min(card.inside.columns_of(least_table_width), slice.end - slice.first > 1 ? 2 : 1);
    const std::size_t half = tables == 1 ? slice.end : (slice.first + slice.end + 1) / 2;
    const Rect top = card.inside.top();
    for (int table = 0; table < tables; ++table) {
      Stack rows = Stack::in(top.column(table, tables, space::m), 0);
      draw_table(view, rows, week, table == 0 ? slice.first : half, table == 0 ? half : slice.end);
      card.inside.clear(rows);
    }
    if (const auto turn = pager(view.page, card.inside, slice)) view.action = FridayPage::TurnTo{*turn};
  }
  view.note(stack, marks_key_text(view.words, report));
  view.note(stack, steps_text(view.words, report));
}

}  // namespace tallystick
