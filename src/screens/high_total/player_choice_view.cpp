#include "screens/high_total/player_choice_view.h"

#include <algorithm>
#include <vector>

#include "classroom/names.h"
#include "screens/parts/pupil_picker_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/game_pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using GameAction = std::optional<HighTotal::Action>;

// A longer name wraps.
constexpr float widest_button = column::name - space::xl;
constexpr std::size_t pupils_a_page = 36;

void pupil_button(Page& page, const Rect& place, const Pupil& pupil, const HighTotal& game, std::size_t player,
                  GameAction& action) {
  const bool chosen = pupil.id == game.players[player].pupil;
  // Two pupils may share a name.
  const std::string emblem =
      emblem_drawing_name(page.words, pupil.emblem) + ", " + emblem_colour_name(page.words, pupil.emblem);
  if (button(page, place, pupil.name,
             {.look = chosen ? Look::primary : Look::plain,
              .hue = &player_hue(page, player),
              .emblem = pupil.emblem,
              .hint = emblem,
              .key = pupil.id,
              .flags = chosen ? Node::chosen : 0U})) {
    action = HighTotal::PickPupil{player, pupil.id};
  }
}

std::vector<const Pupil*> matching_first(const std::vector<Pupil>& everybody, const HighTotal::Player& player) {
  const std::string typed = player.pupil == guest_id ? lower_case(clean_name(player.typed_name)) : "";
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
      if (offered[i]->id == game.players[player].pupil) offered[cells - 2] = offered[i];
    }
    offered.resize(cells - 1);
  }
  Flow flow(stack);
  for (const Pupil* pupil : offered)
    pupil_button(page, flow.take_cell(columns, target_size), *pupil, game, player, action);
  if (overflows && button(page, flow.take_cell(columns, target_size), page.words("More pupils"),
                          {.look = Look::soft, .hue = &player_hue(page, player)})) {
    action = HighTotal::ListPupils{player};
  }
}

void draw_pupil_list(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  const std::size_t player = game.list->player;
  const std::vector<Pupil> everybody = pupils(page.shared.roster);
  Card card(page, body, {.hue = &player_hue(page, player)});
  Stack& inside = card.inside;
  heading(page, inside, page.words("Who is player {0}?", player + 1));
  const Slice slice = Slice::of(everybody.size(), pupils_a_page, game.list->page);
  Flow flow(inside);
  for (std::size_t i = slice.first; i < slice.end; ++i)
    pupil_button(page, flow.take_cell(inside.columns_of(column::name), control_size), everybody[i], game, player,
                 action);
  if (const auto turn = pager(page, inside, slice)) action = HighTotal::ListPupils{player, *turn};
  if (centred_button(page, inside, page.words("Back"), {.icon = icon::back})) action = HighTotal::CloseList{};
}

void draw_move_offers(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  for (const std::size_t player : {0U, 1U}) {
    const auto& sitting = game.players[player].movable_sitting;
    if (!sitting) continue;
    if (const auto move = draw_move_offer(page, body, *sitting, game.players[player].pupil)) {
      action = HighTotal::SettleSitting{player, *move};
    }
  }
}

}  // namespace tallystick
