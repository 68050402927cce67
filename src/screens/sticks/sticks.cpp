#include "screens/sticks/sticks.h"

#include "app/links/link_values.h"
#include "app/voice.h"
#include "core/match.h"
#include "core/typed_number.h"

namespace tallystick {
namespace {

constexpr int usual_start = 21;
constexpr std::array<std::string_view, 2> side_names{"me", "computer"};
constexpr std::array<std::string_view, 4> opponent_names{"easy", "medium", "perfect", "friend"};

int player_number(Side side) { return side == Side::player ? 1 : 2; }

}  // namespace

Sticks::Sticks(Shared& shared)
    : first(static_cast<Side>(link_option(shared, "first", {side_names[0], side_names[1]}).value_or(0))),
      opponent(static_cast<Opponent>(
          link_option(shared, "opponent", {opponent_names[0], opponent_names[1], opponent_names[2], opponent_names[3]})
              .value_or(1))),
      starting_sticks(link_number(shared, "start", 1, most_sticks).value_or(usual_start)),
      random_(link_random(shared)) {
  start_entry.typed = std::to_string(starting_sticks);
  if (shared.link.get("start")) {
    begin(shared);
  } else {
    say(shared, shared.words(rules));
  }
}

bool Sticks::move(std::int64_t count) {
  const auto after = take_sticks(*position, count);
  if (!after) return false;
  moves.push_back({*position, static_cast<int>(count)});
  position = after;
  return true;
}

void Sticks::finish_turn(Shared& shared) {
  if (!winner() && !is_child(position->to_move)) {
    move(computer_take(position->left, static_cast<Strength>(opponent), random_));
  }
  pile = Pile(position->left);
  take_entry.typed.clear();
  take_entry.feedback.give("", Mood::neutral, shared.now);

  const Words& words = shared.words;
  const auto won = winner();
  const std::string discovery = coach.discovery_text(words);
  if (won) ++wins_[score_index(*won)];
  play(shared, won && is_child(*won) ? Chime::fanfare : (discovery.empty() ? Chime::move : Chime::right));
  say_in_turn(shared, {discovery, reply_text(words), won ? "" : words("Sticks left: {0}", position->left),
                       headline(words), range_text(words)});
}

void Sticks::begin(Shared& shared) {
  position = SticksPosition{starting_sticks, first};
  moves.clear();
  start_entry.typed = std::to_string(starting_sticks);
  start_entry.feedback.text.clear();
  coach.begin_turn();
  finish_turn(shared);
}

void Sticks::rewind(std::size_t move, Shared& shared) {
  position = moves[move].before;
  moves.resize(move);
  coach.begin_turn();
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
    say(shared, start_entry.feedback.text);
    return;
  }
  starting_sticks = static_cast<int>(*sticks);
  shared.link.set("start", std::to_string(starting_sticks));
  shared.show_link();
  begin(shared);
}

void Sticks::take_typed_sticks(Shared& shared) {
  if (!position || winner() || (take_entry.typed.empty() && take_entry.feedback.is_verdict())) return;
  pile.pick(0);
  const auto count = take_entry.take(shared);
  if (count && move(*count)) {
    coach.watch(moves.back());
    finish_turn(shared);
    return;
  }
  const int most = most_to_take(position->left);
  const std::string range =
      most == 1 ? shared.words("You can only take 1.") : shared.words("You can take from 1 to {0}.", most);
  take_entry.feedback.give(count ? range : take_entry.feedback.text + " " + range, Mood::bad, shared.now);
  play(shared, Chime::wrong);
  say(shared, take_entry.feedback.text);
}

// A game cannot change its players halfway, so it begins again, as it would on a reload.
void Sticks::change_setting(std::string_view name, std::string_view value, bool changes_game, Shared& shared) {
  shared.link.set(name, value);
  shared.show_link();
  if (!position || !changes_game) return;
  // A number that was typed for the next game is meant for this one.
  const std::string typed = start_entry.typed;
  if (const TypedNumber sticks = parse_typed_number(typed);
      !sticks.fault && sticks.value >= 1 && sticks.value <= most_sticks)
    return start_typed_game(shared);
  begin(shared);
  start_entry.typed = typed;
}

void Sticks::choose_opponent(Opponent chosen, Shared& shared) {
  const bool was_friend = against_friend();
  opponent = chosen;
  change_setting("opponent", opponent_names[static_cast<std::size_t>(opponent)], was_friend != against_friend(),
                 shared);
}

void Sticks::undo(Shared& shared) {
  if (!can_undo()) return;
  if (const auto won = winner()) --wins_[score_index(*won)];
  rewind(moves.size() - (is_child(moves.back().before.to_move) ? 1 : 2), shared);
}

void Sticks::give_hint(Shared& shared) {
  if (!position || winner()) return;
  coach.give_hint();
  say(shared, coach.hint_text(shared.words, position->left));
}

void Sticks::replay(std::size_t move, Shared& shared) {
  if (!can_replay() || move >= moves.size()) return;
  coach.replay(moves, move);
  play(shared, Chime::move);
  say_in_turn(shared, {move_text(shared.words, moves[move]), verdict_text(shared.words, moves, move)});
}

void Sticks::tap(std::size_t piece, Shared& shared) {
  pile.toggle(piece);
  take_entry.typed = pile.picked() > 0 ? std::to_string(pile.picked()) : "";
  say(shared, std::to_string(pile.picked()));
}

void Sticks::update(const Action& action, Shared& shared) {
  match(
      action, [&](const EditStart& edit) { start_entry.typed = edit.text; },
      [&](Tap tapped) { tap(tapped.piece, shared); }, [&](Replay shown) { replay(shown.move, shared); },
      [&](Start) { start_typed_game(shared); }, [&](PlayAgain) { begin(shared); },
      [&](Retry) {
        if (const auto shown = coach.replayed()) rewind(*shown, shared);
      },
      [&](Undo) { undo(shared); }, [&](AskForHint) { give_hint(shared); },
      [&](ChooseFirst chosen) {
        first = chosen.side;
        change_setting("first", side_names[static_cast<std::size_t>(first)], true, shared);
      },
      [&](ChooseOpponent chosen) { choose_opponent(chosen.opponent, shared); },
      [&](const entry::Edit& edit) {
        take_entry.typed = edit.text;
        pile.pick(parse_typed_number(edit.text).value);
      },
      [&](entry::Submit) { take_typed_sticks(shared); });
}

bool Sticks::can_undo() const { return moves.size() > (is_child(first) ? 0U : 1U); }

bool Sticks::can_replay() const { return winner() && is_child(other(*winner())); }

std::string Sticks::range_text(const Words& words) const {
  if (!position || winner()) return {};
  const int most = most_to_take(position->left);
  return most == 1 ? words("Take 1") : words("Take 1 to {0}", most);
}

std::string Sticks::reply_text(const Words& words) const {
  if (moves.empty()) return {};
  const SticksMove& last = moves.back();
  if (against_friend()) return words("Player {0} took {1}", player_number(last.before.to_move), last.taken);
  return last.before.to_move == Side::rival ? words("Computer took {0}", last.taken) : words("You took the last stick");
}

std::string Sticks::headline(const Words& words) const {
  if (!position) return {};
  // At the end, the side to move is the winner.
  const Side side = position->to_move;
  if (against_friend()) {
    const std::string name = words("Player {0}", player_number(side));
    return winner() ? words("{0} won", name) : words("{0}, it is your turn", name);
  }
  if (!winner()) return {};
  return side == Side::player ? words("You won") : words("Computer won");
}

std::string Sticks::score_text(const Words& words, Side side) const {
  // TRANSLATORS: How many games a player has won: "wins" is a noun.
  if (against_friend()) return words("{0} wins: {1}", words("Player {0}", player_number(side)), wins(side));
  return side == Side::player ? words("Your wins: {0}", wins(side)) : words("Computer's wins: {0}", wins(side));
}

std::string Sticks::move_text(const Words& words, const SticksMove& move) const {
  const Side side = move.before.to_move;
  if (against_friend()) return words("Player {0} took {1} and left {2}.", player_number(side), move.taken, move.left());
  return side == Side::player ? words("You took {0} and left {1}.", move.taken, move.left())
                              : words("The computer took {0} and left {1}.", move.taken, move.left());
}

}  // namespace tallystick
