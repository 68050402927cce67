#include "screens/high_total/high_total.h"

#include "app/links/link_values.h"
#include "app/voice.h"
#include "classroom/names.h"
#include "core/match.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::array<std::string_view, 3> mode_names{"plain", "add", "chart"};
// No child has read the result sooner.
constexpr double reading_milliseconds = 1500;

}  // namespace

HighTotal::HighTotal(Shared& shared)
    : mode(static_cast<Mode>(link_option(shared, "mode", {mode_names[0], mode_names[1], mode_names[2]}).value_or(0))),
      round({.activity = Activity::high_total, .has_start_card = false}, std::nullopt, shared),
      random_(link_random(shared)) {
  begin_again(shared);
}

void HighTotal::type_name(const TypeName& typed, Shared& shared) {
  Player& player = players[typed.player];
  // Typing over a pupil's name gives their seat to another child. Any other typed name is only a label.
  if (player.is_pupils_name) zero_counters();
  player.typed_name = first_code_points(typed.text, longest_name);
  player.is_pupils_name = false;
  shared.who.choose_player(typed.player, guest_id, shared);
  if (count_code_points(typed.text) > longest_name) {
    shared.notify(shared.words("That name is too long. Use at most {0} characters.", longest_name));
  }
}

void HighTotal::name_players(const Shared& shared) {
  for (Seat seat = 0; seat < seats; ++seat) {
    Player& player = players[seat];
    const auto pupil = find_pupil(shared.roster, shared.who.pupil(seat));
    if (pupil || player.is_pupils_name) player.typed_name = pupil ? pupil->name : "";
    player.is_pupils_name = pupil.has_value();
  }
}

void HighTotal::choose_mode(Mode chosen, Shared& shared) {
  mode = chosen;
  shared.link.set("mode", mode_names[static_cast<std::size_t>(mode)]);
  shared.show_link();
  // A round that was not added up counts for nobody.
  if (adding) throws.reset();
  adding.reset();
  round.wait(shared);
  round.question.entry.feedback.text.clear();
  say(shared, instructions(shared.words));
}

void HighTotal::begin_again(Shared& shared) {
  shared.who.reset(shared);
  round.begin(shared);
  round.wait(shared);
  players = {};
  name_players(shared);
  adding.reset();
  zero_counters();
  totals = {};
  rolls = 0;
  round.question.entry.feedback.text.clear();
  say(shared, instructions(shared.words));
}

void HighTotal::zero_counters() {
  players[0].wins = players[1].wins = ties = 0;
  if (!adding) throws.reset();
}

void HighTotal::throw_many(int count, Shared& shared) {
  for (int i = 0; i < count; ++i) totals.add(roll_throw(random_));
  play(shared, Chime::move);
  say(shared, commonest_text(shared.words));
}

void HighTotal::roll(Roll press, Shared& shared) {
  // `Roll` takes the focus from the answer box, and so gets any second Enter.
  const bool is_second_enter =
      press.by_key && mode == Mode::add && throws && shared.now.active_milliseconds - decided_at < reading_milliseconds;
  if (adding || is_second_enter) return;
  throws = roll_round(random_);
  ++rolls;
  if (mode == Mode::add) {
    play(shared, Chime::move);
    round.ask_next(*this, shared);
    follow_turn(shared);
  } else {
    decide_round(shared);
  }
}

std::optional<Task> HighTotal::next(std::int64_t /*now*/) {
  const std::size_t player = adding ? *adding + 1 : 0;
  adding = player < seats ? std::optional(player) : std::nullopt;
  if (!adding || !throws) return std::nullopt;
  const Throw& dice = (*throws)[player];
  return Task{.problem = {Operation::add, dice.first, dice.second}, .seat = player};
}

void HighTotal::follow_turn(Shared& shared) {
  if (adding) {
    // The name goes between any praise and the question.
    say_in_turn(shared,
                {round.question.entry.feedback.text, turn_text(shared.words), round.question.text(shared.words)});
  } else {
    decide_round(shared);
  }
}

void HighTotal::decide_round(Shared& shared) {
  const auto won = winner();
  ++(won ? players[*won].wins : ties);
  for (const Throw& dice : *throws) totals.add(dice);
  decided_at = shared.now.active_milliseconds;
  // A plain roll comes too often for a fanfare, and a right answer has had its chime.
  if (mode != Mode::add) play(shared, won ? Chime::right : Chime::move);
  const Words& words = shared.words;
  say_in_turn(shared, {round.question.entry.feedback.text, line(0, words), line(1, words), result(words)});
}

void HighTotal::update(const Action& action, Shared& shared) {
  match(
      action, [&](const TypeName& typed) { type_name(typed, shared); },
      [&](const PickPupil& picked) { shared.who.choose_player(picked.player, picked.id, shared); },
      [&](ThrowMany many) { throw_many(many.throws, shared); },
      [&](ChooseMode chosen) { choose_mode(chosen.mode, shared); }, [&](Roll press) { roll(press, shared); },
      [&](NewGame) { begin_again(shared); },
      [&](const Question::Action& answering) {
        if (const auto answer = round.update(answering, *this, shared); answer && answer->is_right())
          follow_turn(shared);
      });
}

// The question stays as it is, with its misses, whoever takes the seat.
void HighTotal::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::PupilChanged>(event)) return;
  const std::array before{players[0].typed_name, players[1].typed_name};
  name_players(shared);
  for (Seat seat = 0; seat < seats; ++seat) {
    if (players[seat].typed_name == before[seat]) continue;
    zero_counters();
    say_in_turn(shared, {adding ? turn_text(shared.words) : name(seat, shared.words),
                         adding ? round.question.text(shared.words) : ""});
    // The box takes the focus again.
    if (adding) ++round.question.entry.feedback.attention_count;
  }
}

std::optional<std::size_t> HighTotal::winner() const {
  return throws && !adding ? round_winner(*throws) : std::nullopt;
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
  if (!throws || (adding && player >= *adding)) return {};
  const Throw& dice = (*throws)[player];
  // TRANSLATORS: A player's name, their two dice and their total.
  return words("{0}: {1} + {2} = {3}", name(player, words), dice.first, dice.second, dice.total());
}

std::string HighTotal::result(const Words& words) const {
  if (!throws || adding) return {};
  const auto won = winner();
  return won ? words("{0} won", name(*won, words)) : words("Tie");
}

std::string HighTotal::instructions(const Words& words) const {
  if (mode == Mode::chart) return words("Roll many times, and watch the chart grow.");
  return mode == Mode::add ? words("Roll, then add up your own dice.") : words("Roll the dice. The higher total wins.");
}

std::string HighTotal::turn_text(const Words& words) const {
  return adding ? words("{0}, it is your turn", name(*adding, words)) : "";
}

std::string HighTotal::commonest_text(const Words& words) const {
  if (totals.throws() == 0) return words("Which total do you think will come up most?");
  const int most = totals.most();
  if (most == 1) return words("No total has come up twice yet.");
  std::string commonest;
  for (int total = lowest_total; total <= highest_total; ++total) {
    if (totals.of(total) == most) commonest += (commonest.empty() ? "" : ", ") + std::to_string(total);
  }
  return words.plural("Most common so far: {1} ({0} time)", "Most common so far: {1} ({0} times)", most, commonest);
}

}  // namespace tallystick
