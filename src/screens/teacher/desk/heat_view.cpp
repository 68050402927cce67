#include <algorithm>

#include "app/words/maths_words.h"
#include "classroom/reports/worksheet.h"
#include "screens/parts/question/question.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/fact_state.h"

namespace tallystick {
namespace {

// Two digits fit in the narrowest.
constexpr float cell_height = 34;
constexpr float narrowest_cell = 36;

struct HeatGrid {
  const HeatMap& heat;
  Operation operation;
  FactRange range;
  bool of_one_pupil;
};

std::string cell_name(const Words& words, const HeatGrid& grid, const Fact& fact) {
  const FactHeat& counts = grid.heat[fact.slot()];
  // TRANSLATORS: These count the pupils, for one fact.
  std::string state = words("{0} of {1} need work, {2} fluent", counts.needs_work, counts.tried, counts.fluent);
  if (counts.accurate > 0) state = words("{0}, {1} untimed", state, counts.accurate);
  if (grid.of_one_pupil) state = counts.needs_work > 0 ? words("needs work") : words("learning");
  if (grid.of_one_pupil && counts.accurate > 0) state = words("accurate, untimed");
  if (grid.of_one_pupil && counts.fluent > 0) state = words("fluent");
  return words("{0}: {1}", display_text(fact.problem()), counts.tried == 0 ? words("not met yet") : state);
}

// A mark or a number says all that the colour does.
void draw_cell(DeskView& view, const Rect& rect, const HeatGrid& grid, const Fact& fact) {
  Page& page = view.page;
  const Theme& theme = page.theme;
  page.add(Role::cell, fact.exists() ? cell_name(view.words, grid, fact) : std::string(), rect).font_size = 1;
  const FactHeat& counts = grid.heat[fact.slot()];
  const Rect tile = rect.inset(space::hair);
  const bool most_know_it = (counts.fluent + counts.accurate) * 2 > counts.tried;
  if (counts.needs_work > 0 && !grid.of_one_pupil) {
    const bool hot = counts.needs_work * 3 >= counts.tried;
    page.paint.box(tile, hot ? theme.red.strong : theme.red.tint, corner::s);
    page.paint.text(tile, std::to_string(counts.needs_work), body_size, hot ? theme.on_strong : theme.ink);
  } else if (most_know_it && !grid.of_one_pupil) {
    // Pale, so that the trouble stands out.
    page.paint.box(tile, theme.green.tint, corner::s);
    sketch(page.paint, Rect::around(tile.centre(), space::l, space::l), icon::tick, theme.green.strong,
           theme.green.tint);
  } else if (fact.exists()) {
    const FactState met = most_know_it ? FactState::fluent : FactState::learning;
    const FactState state = counts.needs_work > 0 ? FactState::needs_work : met;
    draw_fact_state(page, tile, counts.tried == 0 ? FactState::unseen : state);
  }
}

// The columns from `least` to `most`.
void draw_block(DeskView& view, Stack& stack, const HeatGrid& grid, FactRange columns, float cell_width) {
  Page& page = view.page;
  Stack rows{stack.x, stack.y, cell_width * static_cast<float>(columns.most - columns.least + 2), 0};
  const Group table(page, Role::table, view.words("Facts, columns {0} to {1}", columns.least, columns.most), rows);
  TextStyle header{.colour = page.theme.soft_ink, .align = Align::centre};
  for (int first = grid.range.least - 1; first <= grid.range.most; ++first) {
    const bool top = first < grid.range.least;
    Rect row = rows.take(cell_height);
    const Group group(page, Role::row, "", row);
    header.role = top ? Role::column_header : Role::row_header;
    text(page, row.cut_left(cell_width), top ? std::string(symbol(grid.operation)) : std::to_string(first), header);
    for (int second = columns.least; second <= columns.most; ++second) {
      const Rect cell = row.cut_left(cell_width);
      if (top) text(page, cell, std::to_string(second), header);
      if (!top) draw_cell(view, cell, grid, {grid.operation, first, second});
    }
  }
  stack.clear(rows);
}

// Gives the one on show.
Operation draw_operation_choice(DeskView& view, Stack& stack, const std::vector<Operation>& met, Operation usual) {
  const Operation wanted = view.desk.heat_operation.value_or(usual);
  std::vector<std::string> names;
  std::size_t shown = 0;
  for (const Operation operation : met) {
    if (operation == wanted) shown = names.size();
    names.push_back(operation_name(view.words, operation));
  }
  if (const auto chosen = choice(view.page, stack, view.words("Operation"), names, shown)) {
    view.common = Desk::ChooseHeat{met[*chosen]};
  }
  return met[shown];
}

}  // namespace

void draw_heat_map(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport* pupil) {
  const Words& words = view.words;
  const HeatMap heat = pupil != nullptr ? pupil->heat() : report.heat;
  std::vector<Operation> met;
  for (const Operation operation : all_operations) {
    if (!facts_met(heat, operation).empty()) met.push_back(operation);
  }
  if (met.empty()) return;
  Card card(view.page, stack);
  Stack& inside = card.inside;
  heading(view.page, inside, words("Facts"));
  const Operation operation = draw_operation_choice(
      view, inside, met, pupil != nullptr ? main_operation(report, *pupil) : main_operation(report));
  view.note(inside, pupil != nullptr
                        ? words("A tick marks a fact that the pupil is fluent in, a half circle a fact that they are "
                                "learning, and “!” a fact that needs work.")
                        : words("A number shows how many pupils need to work on that fact. A tick means that most "
                                "pupils are fluent in the fact. A half circle means that they are still learning it."));
  if (pupil != nullptr ? pupil->accurate_facts > 0 : std::ranges::any_of(report.pupils, &PupilReport::accurate_facts))
    view.note(inside, words("For untimed work, a tick means only that the answers were right."));
  view.note(inside, grid_key_text(words, operation));
  const HeatGrid grid{heat, operation, facts_met(heat, operation), pupil != nullptr};
  // On a phone it is cut into blocks, one under another.
  const int columns = grid.range.most - grid.range.least + 1;
  const int most_across = std::max(1, static_cast<int>(inside.width / narrowest_cell) - 1);
  const int blocks = (columns + most_across - 1) / most_across;
  const int across = (columns + blocks - 1) / blocks;
  const float cell_width = std::min(big_control_size, inside.width / static_cast<float>(across + 1));
  for (int least = grid.range.least; least <= grid.range.most; least += across) {
    draw_block(view, inside, grid, {least, std::min(least + across - 1, grid.range.most)}, cell_width);
  }
}

}  // namespace tallystick
