#include "screens/high_total/player_choice_view.h"

#include <algorithm>
#include <vector>

#include "classroom/names.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/game_pictures.h"
#include "ui/widgets/buttons.h"

namespace tallystick {
namespace {

using GameAction = std::optional<HighTotal::Action>;

// A longer name wraps.
constexpr float widest_button = column::name - space::xl;

void pupil_button(Page& page, const Rect& place, const Pupil& pupil, std::size_t player, GameAction& action) {
  const bool chosen = pupil.id == page.shared.who.pupil(player);
  if (button(page, place, pupil.name,
             {.look = chosen ? Look::primary : Look::plain,
              .hue = &player_hue(page, player),
              .emblem = pupil.emblem,
              .hint = emblem_name(page.words, pupil.emblem),
              .key = pupil.id,
              .flags = chosen ? Node::chosen : 0U})) {
    action = HighTotal::PickPupil{player, pupil.id};
  }
}

std::vector<const Pupil*> matching_first(const std::vector<Pupil>& everybody, const HighTotal::Player& player) {
  const std::string typed = player.is_pupils_name ? "" : lower_case(clean_name(player.typed_name));
  std::vector<const Pupil*> ordered;
  for (const bool matches : {true, false}) {
    for (const Pupil& pupil : everybody) {
      if (lower_case(pupil.name).starts_with(typed) == matches) ordered.push_back(&pupil);
    }
  }
  return ordered;
}

}  // namespace

void draw_pupil_buttons(Page& page, Stack& stack, const HighTotal& game, std::size_t player, int rows,
                        GameAction& action) {
  const std::vector<Pupil> everybody = pupils(page.shared.roster);
  if (everybody.empty()) return;
  const Group group(page, Role::group, page.words("Pupils for player {0}", player + 1), stack);
  std::vector<const Pupil*> offered = matching_first(everybody, game.players[player]);

  // The grid depends on no choice, so that nothing under it moves when one is made.
  float widest = column::figure;
  for (const Pupil& pupil : everybody)
    widest = std::max(widest, page.typeface.width(pupil.name, body_size) + picture::s);
  const int columns = std::min(stack.columns_of(std::min(widest, widest_button)), static_cast<int>(everybody.size()));
  const auto cells = static_cast<std::size_t>(std::max(2, columns * rows));
  const bool overflows = offered.size() > cells;
  if (overflows) {
    for (std::size_t i = cells - 1; i < offered.size(); ++i) {
      if (offered[i]->id == page.shared.who.pupil(player)) offered[cells - 2] = offered[i];
    }
    offered.resize(cells - 1);
  }
  Flow flow(stack);
  for (const Pupil* pupil : offered) pupil_button(page, flow.take_cell(columns, target_size), *pupil, player, action);
  if (overflows && button(page, flow.take_cell(columns, target_size), page.words("More pupils"),
                          {.look = Look::soft, .hue = &player_hue(page, player)})) {
    page.pupil_change = {player};
  }
}

}  // namespace tallystick
