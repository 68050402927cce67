#include "app/screens/sticks.h"

#include <array>

#include "app/link_values.h"
#include "app/voice.h"
#include "core/typed_number.h"

namespace tallystick {
namespace {

constexpr int usual_start = 21;
constexpr std::array<std::string_view, 2> side_names{"me", "computer"};
constexpr std::array<std::string_view, 3> skill_names{"easy", "medium", "perfect"};

}  // namespace

Sticks::Sticks(Shared& shared)
    : first(static_cast<Side>(link_option(shared, "first", {side_names[0], side_names[1]}).value_or(0))),
      skill(static_cast<Skill>(
          link_option(shared, "opponent", {skill_names[0], skill_names[1], skill_names[2]}).value_or(1))),
      random_(link_random(shared)) {
  const int sticks = link_number(shared, "start", 1, most_sticks).value_or(usual_start);
  start_entry.typed = std::to_string(sticks);
  if (shared.link.get("start")) begin(sticks, shared);
}

bool Sticks::move(std::int64_t count) {
  const auto after = position ? take_sticks(*position, count) : std::nullopt;
  if (!after) return false;
  moves.push_back({*position, static_cast<int>(count)});
  position = after;
  return true;
}

void Sticks::finish_turn(Shared& shared) {
  if (!position) return;
  if (!sticks_winner(*position) && position->to_move == Side::rival)
    move(computer_take(position->left, skill, random_));
  pile = Pile(position->left);
  take_entry.typed.clear();
  take_entry.feedback.give("", Mood::neutral, shared.now);

  const Words& words = shared.words;
  const auto winner = sticks_winner(*position);
  play(shared, winner == Side::player ? Chime::fanfare : Chime::move);
  const std::string reply = reply_text(words);
  const std::string state =
      winner ? result_text(words) : words("Sticks left: {0}", position->left) + ". " + range_text(words);
  say(shared, reply.empty() ? state : reply + ". " + state);
}

void Sticks::begin(int sticks, Shared& shared) {
  position = SticksPosition{sticks, first};
  moves.clear();
  start_entry.feedback.text.clear();
  finish_turn(shared);
}

void Sticks::start_typed_game(Shared& shared) {
  const std::string typed = start_entry.typed;
  const auto sticks = start_entry.take(shared);
  start_entry.typed = typed;
  if (!sticks) return;
  if (*sticks < 1 || *sticks > most_sticks) {
    start_entry.feedback.give(shared.words("Start with a number from 1 to {0}.", most_sticks), Mood::neutral,
                              shared.now);
    return;
  }
  shared.link.set("start", std::to_string(*sticks));
  shared.show_link();
  begin(static_cast<int>(*sticks), shared);
}

void Sticks::take_typed_sticks(Shared& shared) {
  if (!position || sticks_winner(*position)) return;
  pile.pick(0);
  const auto count = take_entry.take(shared);
  if (count && move(*count)) {
    finish_turn(shared);
    return;
  }
  const int most = most_to_take(position->left);
  const std::string range =
      most == 1 ? shared.words("You can only take 1.") : shared.words("You can take from 1 to {0}.", most);
  take_entry.feedback.give(count ? range : take_entry.feedback.text + " " + range, Mood::bad, shared.now);
  say(shared, take_entry.feedback.text);
}

void Sticks::update(const Action& action, Shared& shared) {
  if (const auto* start = std::get_if<EditStart>(&action)) {
    start_entry.typed = start->text;
  } else if (const auto* chosen_first = std::get_if<ChooseFirst>(&action)) {
    first = chosen_first->side;
    shared.link.set("first", side_names[static_cast<std::size_t>(first)]);
    shared.show_link();
  } else if (const auto* chosen_skill = std::get_if<ChooseSkill>(&action)) {
    skill = chosen_skill->skill;
    shared.link.set("opponent", skill_names[static_cast<std::size_t>(skill)]);
    shared.show_link();
  } else if (std::holds_alternative<Start>(action)) {
    start_typed_game(shared);
  } else if (const auto* tap = std::get_if<Tap>(&action)) {
    pile.toggle(tap->piece);
    take_entry.typed = pile.picked() > 0 ? std::to_string(pile.picked()) : "";
  } else if (const auto* edit = std::get_if<entry::Edit>(&action)) {
    take_entry.typed = edit->text;
    pile.pick(parse_typed_number(edit->text).value);
  } else {
    take_typed_sticks(shared);
  }
}

std::string Sticks::range_text(const Words& words) const {
  if (!position || sticks_winner(*position)) return {};
  const int most = most_to_take(position->left);
  return most == 1 ? words("Take 1") : words("Take 1 to {0}", most);
}

std::string Sticks::reply_text(const Words& words) const {
  if (moves.empty() || moves.back().before.to_move != Side::rival) return {};
  return words("Computer took {0}", moves.back().taken);
}

std::string Sticks::result_text(const Words& words) const {
  const auto winner = position ? sticks_winner(*position) : std::nullopt;
  if (!winner) return {};
  return winner == Side::player ? words("You won") : words("Computer won");
}

}  // namespace tallystick
