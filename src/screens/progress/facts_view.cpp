#include <algorithm>
#include <array>
#include <cmath>

#include "app/tutor_settings.h"
#include "app/words/maths_words.h"
#include "screens/progress/tab_views.h"
#include "ui/pictures/fact_state.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr int weeks_shown = 6;

std::string state_name(const Words& words, FactState state) {
  constexpr std::array names{translatable("Not tried yet"), translatable("Needs work"), translatable("Learning"),
                             translatable("I know it")};
  return words(names[static_cast<std::size_t>(std::min(state, FactState::accurate))]);
}

void draw_grid(Page& page, Stack& stack, const Progress& screen, const MasteryGrid& grid, ProgressAction& action) {
  const float tallest = std::max(page.viewport.share(5, 8) / static_cast<float>(grid.rows + 1), picture::mark);
  const float side = std::floor(std::min({stack.width / static_cast<float>(grid.columns + 1), tallest, target_size}));
  const float height = std::max(side, picture::mark);
  // Narrow columns have room for only every other two-digit heading.
  const bool narrow = side < page.typeface.width("00", body_size) + space::hair;
  const Rect place = stack.take(height * static_cast<float>(grid.rows + 1));
  const Rect area = Rect::around(place.centre(), side * static_cast<float>(grid.columns + 1), place.height);
  const auto cell_at = [&](int row, int column) {
    return area.row(row + 1, grid.rows + 1, 0).column(column + 1, grid.columns + 1, 0);
  };
  page.paint.text(cell_at(-1, -1), symbol(screen.operation), large_size, page.theme.orange.strong);

  const Group whole(page, Role::grid, page.words("{0}: my facts", operation_name(page.words, screen.operation)), area,
                    "facts");
  auto standing = grid.cells.begin();
  for (int row = 0; row < grid.rows; ++row) {
    const Group line(page, Role::row, "", area.row(row + 1, grid.rows + 1, 0));
    page.paint.text(cell_at(row, -1), std::to_string(row), body_size, page.theme.soft_ink);
    for (int column = 0; column < grid.columns; ++column, ++standing) {
      const Fact& fact = standing->fact;
      if (row == 0 && (!narrow || fact.second < 9 || fact.second % 2 == 0)) {
        page.paint.text(cell_at(-1, column), std::to_string(fact.second), body_size, page.theme.soft_ink);
      }
      const Rect cell = cell_at(row, column);
      draw_fact_state(page, cell.inset(1.5F), standing->state);
      if (fact == screen.chosen_fact) page.paint.frame(cell.inset(-1), page.theme.ink, height / 4, 3);
      Node& node =
          page.add(Role::grid_cell,
                   page.words("{0}: {1}", display_text(fact.problem()), state_name(page.words, standing->state)), cell);
      node.flags = Node::tells_focus;
      if (page.input_for(node) != nullptr) action = Progress::ChooseFact{fact};
    }
  }
}

void draw_legend(Page& page, Stack& stack, const MasteryGrid& grid) {
  Stack rows = Stack::in(stack.top(), space::s);
  for (const FactState state : {FactState::fluent, FactState::learning, FactState::needs_work, FactState::unseen}) {
    const std::string label = page.words("{0}: {1}", state_name(page.words, state), grid.count(state));
    const float height = text_height(page, label, body_size, rows.width - picture::icon - space::s);
    Rect row = rows.take(std::max(height, picture::icon));
    draw_fact_state(page, Rect::around(row.cut_left(picture::icon, space::s).centre(), picture::icon, picture::icon),
                    state);
    text(page, row, label);
  }
  stack.clear(rows);
}

// The grid grows to hold what has been practised.
int largest_table(Operation operation, const Mastery& mastery, const Shared& shared) {
  for (const Fact& fact : chosen_facts({.operations = {operation}, .tables_to = largest_factor})) {
    if (std::max(fact.first, fact.second) > default_largest_factor && mastery.has_met(fact)) return largest_factor;
  }
  return tables_to(shared);
}

void draw_facts(Page& page, Stack& stack, const Progress& screen, ProgressAction& action) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  const Mastery& mastery = screen.mastery;
  Card card(page, stack);
  Stack& inside = card.inside;
  std::vector<std::string> names;
  names.reserve(all_operations.size());
  for (const Operation operation : all_operations) names.push_back(operation_name(words, operation));
  if (const auto chosen =
          choice(page, inside, words("Operation"), names, static_cast<std::size_t>(screen.operation) - 1)) {
    action = Progress::ChooseOperation{all_operations[*chosen]};
  }

  const MasteryGrid grid = mastery.grid(screen.operation, largest_table(screen.operation, mastery, shared),
                                        shared.now.unix_seconds, fluency_limit(shared));
  const Columns columns(inside, inside.room() >= Width::tablet, {.right = inside.share(1, 3)});
  draw_grid(page, columns.left, screen, grid, action);
  Stack& key = columns.right;
  const std::optional<Fact>& fact = screen.chosen_fact;
  text(page, key.take(control_size), fact ? fact_text(fact->problem()) : words("Tap a square to see its fact."),
       {.size = fact ? title_size : body_size,
        .colour = fact ? page.theme.ink : page.theme.soft_ink,
        .role = Role::status,
        .key = "fact"});
  draw_legend(page, key, grid);
  key.y += space::xs;
  link_button(page, key.take(control_size), words("Train these facts"),
              page.shared.link_to("trainer", "op", std::to_string(static_cast<int>(screen.operation))),
              {.look = Look::primary, .hue = &page.theme.green});
}

void draw_bars(Page& page, Stack& stack, const std::string& title, const std::vector<Week>& weeks, int Week::* measure,
               const Hue& hue) {
  text(page, stack, title, {.colour = hue.strong, .role = Role::heading});
  stack.keep_close(0);
  const Rect chart = stack.take(picture::s + picture::mark);
  int most = 1;
  for (const Week& week : weeks) most = std::max(most, week.*measure);
  std::string values;
  for (int i = 0; i < weeks_shown; ++i) {
    const int value = weeks[static_cast<std::size_t>(i)].*measure;
    const Rect column = chart.column(i, weeks_shown, space::s);
    const float height = space::xs + ((picture::s - space::xs) * static_cast<float>(value) / static_cast<float>(most));
    page.paint.box({column.x, column.bottom() - height, column.width, height},
                   value > 0 ? hue.strong : page.theme.faint, std::min(height / 2, corner::s));
    page.paint.text({column.x, column.bottom() - height - picture::mark, column.width, picture::mark},
                    std::to_string(value), body_size, page.theme.soft_ink);
    values += (values.empty() ? "" : ", ") + std::to_string(value);
  }
  describe_picture(page, chart, page.words("Week by week, ending with this week: {0}", values));
}

void draw_trend(Page& page, Stack& stack, const Mastery& mastery) {
  const std::vector<Week> weeks =
      mastery.trend(weeks_shown, page.shared.now.unix_seconds, page.shared.now.utc_offset_minutes);
  Card card(page, stack);
  Stack& inside = card.inside;
  draw_bars(page, inside, page.words("Questions each week"), weeks, &Week::questions, page.theme.blue);
  draw_bars(page, inside, page.words("Facts I get right"), weeks, &Week::facts_known, page.theme.green);
  inside.keep_close(space::hair);
  paint_text(page, inside, page.words("This week"), {.colour = page.theme.soft_ink, .align = Align::right});
}

}  // namespace

void draw_facts_tab(Page& page, Stack& body, const Progress& screen, ProgressAction& action) {
  draw_facts(page, body, screen, action);
  draw_trend(page, body, screen.mastery);
}

}  // namespace tallystick
