#include "app/screens/high_total.h"

#include "app/link_values.h"
#include "app/voice.h"
#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick {

HighTotal::HighTotal(Shared& shared) : random(link_random(shared)) {}

void HighTotal::update(const Action& action, Shared& shared) {
  if (const auto* typed = std::get_if<TypeName>(&action)) {
    players[typed->player].typed_name = first_code_points(typed->text, longest_name);
    players[typed->player].pupil.clear();
    if (count_code_points(typed->text) > longest_name) {
      shared.notify(shared.words("That name is too long. Use at most {0} characters.", longest_name));
    }
  } else if (const auto* picked = std::get_if<PickPupil>(&action)) {
    players[picked->player].typed_name = shared.name_of(picked->id);
    players[picked->player].pupil = picked->id;
  } else if (const auto* more = std::get_if<MorePupils>(&action)) {
    ++players[more->player].page;
  } else if (std::holds_alternative<Roll>(action)) {
    round = roll_round(random);
    const auto winner = round_winner(*round);
    ++(winner ? players[*winner].wins : ties);
    ++rolls;
    rolled_at = shared.now.active_milliseconds;
    play(shared, Chime::move);
    say(shared, line(0, shared.words) + ". " + line(1, shared.words) + ". " + result(shared.words));
  } else {
    players = {};
    round.reset();
    ties = rolls = 0;
  }
}

std::string HighTotal::name(std::size_t player, const Words& words) const {
  const auto plain_name = [&](std::size_t index) {
    const std::string cleaned = clean_name(players[index].typed_name);
    return cleaned.empty() ? words("Player {0}", index + 1) : cleaned;
  };
  const std::string own = plain_name(player);
  return own == plain_name(1 - player) ? own + " (" + std::to_string(player + 1) + ")" : own;
}

std::string HighTotal::line(std::size_t player, const Words& words) const {
  if (!round) return {};
  const Throw& dice = (*round)[player];
  return words("{0}: {1} + {2} = {3}", name(player, words), dice.first, dice.second, dice.total());
}

std::string HighTotal::result(const Words& words) const {
  if (!round) return {};
  const auto winner = round_winner(*round);
  return winner ? words("{0} won", name(*winner, words)) : words("Tie");
}

}  // namespace tallystick
