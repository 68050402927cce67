#include "screens/trainer/start_view.h"

#include <algorithm>
#include <string>

#include "screens/parts/age_view.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/parts/session/journey_view.h"
#include "screens/parts/session/session_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using TrainerAction = std::optional<FactTrainer::Action>;

void draw_tables(Page& page, Stack& body, const std::vector<int>& chosen, TrainerAction& action) {
  const std::string name = page.words("Tables");
  const Group group(page, Role::group, name, body);
  paint_label(page, body, name);
  Flow flow(body, space::xs);
  const int columns =
      body.room() >= Width::tablet ? largest_factor : largest_factor / (body.room() == Width::phone ? 2 : 3);
  for (int table = 1; table <= largest_factor; ++table) {
    const bool is_chosen = std::ranges::find(chosen, table) != chosen.end();
    const std::string numeral = std::to_string(table);
    if (control(page, Role::check_box, flow.take_cell(columns, target_size), page.words("Table of {0}", table),
                {.look = is_chosen ? Look::primary : Look::plain,
                 .hue = &page.theme.blue,
                 .label = numeral,
                 .flags = is_chosen ? Node::chosen : 0U})) {
      action = FactTrainer::SwitchTable{table};
    }
  }
}

}  // namespace

TrainerAction draw_trainer_start(Page& page, Stack& whole, const FactTrainer& screen) {
  const Words& words = page.words;
  const FactChoice& facts = screen.facts;
  const Drill drill{.operations = facts.operations, .within = facts.within, .tables = facts.tables};
  TrainerAction action;
  const bool has_outset = screen.on_path && screen.place && !screen.round.goal;
  const Columns columns(whole, has_outset && whole.room() == Width::laptop);
  Stack& body = columns.left;
  body.narrow(column::card);
  // A small frame has room for only one of the two, and `Start` is the one that is needed.
  const bool age_comes_first = !page.viewport.cramped();
  const auto ask_age = [&] {
    if (!screen.asks_age(page.shared)) return;
    if (const auto age = draw_ages(page, body, words("How old are you?"), screen.age))
      action = FactTrainer::TellAge{*age};
  };
  if (age_comes_first) ask_age();
  const std::string chosen = screen.step ? page.world.bed_name(words, *screen.step) : work_text(words, drill);
  if (draw_start_card(page, body,
                      screen.on_path ? place_text(page.shared, screen.place, screen.round.goal.has_value()) : chosen,
                      screen.round.goal))
    action = FactTrainer::Start{};
  if (!age_comes_first) ask_age();
  if (screen.round.goal) return action;

  if (!screen.on_path && !screen.step) {
    if (const auto number = operation_choice(page, body, drill)) action = FactTrainer::ChooseOperation{*number};
    if (std::ranges::none_of(facts.operations, is_additive)) draw_tables(page, body, facts.tables, action);
  }
  if (has_outset) draw_outset(page, columns.right, screen.session);
  if (centred_button(page, columns.right, screen.on_path ? words("Pick facts or tables") : words("Follow my path"),
                     {.key = "path"}))
    action = FactTrainer::SwitchPath{};
  return action;
}

}  // namespace tallystick
