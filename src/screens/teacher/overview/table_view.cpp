#include <algorithm>
#include <array>

#include "screens/teacher/desk/wording.h"
#include "screens/teacher/overview/overview_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// In the order of ReportColumn.
constexpr std::array column_names{
    translatable("Name"),         translatable("Answered"),       translatable("Right first time"),
    translatable("Fluent facts"), translatable("Last practised"), translatable("Handed in")};

// The longest word of a heading fits in it, in every language.
constexpr float figure_width = 110;
constexpr float least_name_width = 150;

// A narrow table has the names and one other column: the one that it is sorted by.
struct TableColumns {
  std::size_t first = 1;
  std::size_t end = column_names.size();

  [[nodiscard]] Rect cut_name(Rect& row) const {
    return row.cut_left(row.width - (figure_width * static_cast<float>(end - first)));
  }
};

std::string cell_text(const Words& words, const ClassReport& report, const PupilReport& pupil, ReportColumn column) {
  if (column == ReportColumn::answered) return std::to_string(pupil.answered);
  if (column == ReportColumn::fluent_facts) {
    const int learned = pupil.growth.latest().learned_facts;
    return fluent_facts_text(words, pupil) + (learned > 0 ? " (+" + std::to_string(learned) + ")" : "");
  }
  if (column == ReportColumn::right_first_time)
    return pupil.overall.questions == 0 ? "–" : words("{0}%", pupil.overall.percent());
  const std::int64_t when = column == ReportColumn::handed_in ? pupil.pupil.handed_in : pupil.last_practised;
  return when == 0 ? "–" : date_text(words, report, when);
}

// The names are one column, whichever of them it is sorted by.
std::size_t sorted_column(const Overview& screen) {
  return screen.sorted_by == ReportColumn::last_name ? 0 : static_cast<std::size_t>(screen.sorted_by);
}

void draw_name_order(OverviewView& view, Stack& stack, const ClassReport& report) {
  if (std::ranges::all_of(report.pupils, [](const PupilReport& one) { return one.pupil.last_name.empty(); })) return;
  const bool by_last_name = view.screen.sorted_by == ReportColumn::last_name;
  if (check_box(view.page, stack, view.words("Sort by last name"), by_last_name))
    view.action = Overview::Sort{by_last_name ? ReportColumn::name : ReportColumn::last_name};
}

void draw_header(OverviewView& view, const Rect& rect, std::size_t column) {
  Page& page = view.page;
  const std::string name = view.words(column_names[column]);
  const bool sorted = sorted_column(view.screen) == column;
  const Group header(page, Role::column_header, "", rect);
  if (sorted) {
    page.nodes.back().value = view.screen.descending ? "descending" : "ascending";
    page.paint.box(rect, page.theme.blue.tint, corner::m);
    sketch(page.paint, Rect::around({rect.centre().x, rect.bottom() - space::s}, space::m, space::m),
           view.screen.descending ? "p0 20 100 20 50 90" : "p50 10 100 80 0 80", page.theme.blue.strong,
           page.theme.card);
  }
  paint_text(page, Rect{rect.x, rect.y, rect.width, rect.height - space::m}.inset(column == 0 ? space::s : 0, 0), name,
             {.colour = page.theme.blue.strong, .align = column == 0 ? Align::left : Align::centre});
  Node& node = page.add(Role::button, name, rect.inset(space::xs));
  node.radius = corner::s;
  node.flags = Node::bare;
  if (page.input_for(node) != nullptr)
    view.action = Overview::Sort{sorted ? view.screen.sorted_by : static_cast<ReportColumn>(column)};
}

void draw_row(OverviewView& view, Rect row, TableColumns columns, const ClassReport& report, const PupilReport& pupil) {
  Page& page = view.page;
  const Group group(page, Role::row, "", row, pupil.pupil.id);
  page.paint.box({row.x, row.y, row.width, 1}, page.theme.faint);
  {
    Rect name = columns.cut_name(row);
    const Group header(page, Role::row_header, "", name);
    const bool needs_help = pupil.needs_help == NeedsHelp::yes;
    const Rect mark =
        Rect::around(name.cut_right(needs_help ? picture::mark : 0).centre(), picture::mark, picture::mark);
    view.pupil_link(name.inset(space::xs, space::hair), pupil.pupil);
    if (needs_help) {
      paint_badge(page, mark, "!", page.theme.red);
      describe_picture(page, mark, view.words("Needs help"));
    }
  }
  for (std::size_t column = columns.first; column < columns.end; ++column) {
    text(page, row.cut_left(figure_width), cell_text(view.words, report, pupil, static_cast<ReportColumn>(column)),
         {.align = Align::centre, .role = Role::cell});
  }
}

}  // namespace

void draw_pupil_table(OverviewView& view, Stack& stack, const ClassReport& report) {
  Page& page = view.page;
  const Overview& screen = view.screen;
  const std::string title = view.words("All pupils");
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, title);
  draw_name_order(view, inside, report);
  TableColumns columns;
  if (inside.width < least_name_width + (figure_width * static_cast<float>(columns.end - columns.first))) {
    std::vector<std::string> names;
    for (const char* name : column_names) names.push_back(view.words(name));
    const std::size_t sorted = sorted_column(screen);
    if (const auto chosen = choice(page, inside, view.words("Sort by"), names, sorted))
      view.action = Overview::Sort{static_cast<ReportColumn>(*chosen)};
    columns.first = std::max<std::size_t>(sorted, 1);
    columns.end = columns.first + 1;
  }
  const Slice slice = Slice::of(report.pupils.size(), pupils_a_page, screen.list_page);
  Stack rows = Stack::in(inside.top(), 0);
  {
    const Group table(page, Role::table, title, rows);
    {
      Rect row = rows.take(big_control_size + space::xs);
      const Group headers(page, Role::row, "", row);
      draw_header(view, columns.cut_name(row), 0);
      for (std::size_t column = columns.first; column < columns.end; ++column)
        draw_header(view, row.cut_left(figure_width), column);
    }
    const std::vector<std::size_t> order = report.sorted_by(screen.sorted_by, screen.descending);
    for (std::size_t i = slice.first; i < slice.end; ++i)
      draw_row(view, rows.take(control_size), columns, report, report.pupils[order[i]]);
  }
  inside.clear(rows);
  if (std::ranges::any_of(report.pupils, [](const PupilReport& one) { return one.growth.latest().learned_facts > 0; }))
    view.note(inside, view.words("“120 (+45)” means 120 fluent facts, of which the child learned 45 here."));
  if (const auto turn = pager(page, inside, slice)) view.action = Overview::TurnTo{*turn};
}

}  // namespace tallystick
