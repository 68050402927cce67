#include "app/voice.h"

#include <array>
#include <utility>

#include "app/words/languages.h"
#include "classroom/term/plan.h"

namespace tallystick {

namespace {

// Of the player whose turn it is, or between turns of either player.
bool player_has_setting(const Shared& shared, std::string_view key) {
  const Who& who = shared.who;
  const auto has = [&](Seat seat) { return has_setting(shared.roster, who.pupil(seat), key); };
  // Outside a game for two, the guest has the second seat.
  return who.turn ? has(*who.turn) : has(0) || (who.pupil(1) != guest_id && has(1));
}

}  // namespace

bool wants_speech(const Shared& shared) {
  const auto asked = shared.link.get("speak");
  return asked == "1" || (asked != "0" && player_has_setting(shared, setting_key::speak));
}

bool has_voice(const Shared& shared) { return includes_language(shared.device.voices, shared.words.language()); }

void say(Shared& shared, std::string text) {
  shared.last_spoken = std::move(text);
  if (wants_speech(shared)) read_aloud(shared, shared.last_spoken);
}

void read_aloud(Shared& shared, std::string text) {
  if (has_voice(shared)) shared.ask(effect::Speak{std::move(text), shared.words.language()});
}

void add_spoken_line(std::string& speech, std::string_view line) {
  if (line.empty()) return;
  if (!speech.empty()) speech += std::string_view(".!?").find(speech.back()) == std::string_view::npos ? ". " : " ";
  speech += line;
}

void say_in_turn(Shared& shared, std::initializer_list<std::string_view> lines) {
  std::string speech;
  for (const std::string_view line : lines) add_spoken_line(speech, line);
  say(shared, std::move(speech));
}

void play(Shared& shared, Chime chime) {
  if (!player_has_setting(shared, setting_key::sounds)) return;
  // Notes of C major, in hertz, so that thirty Chromebooks in one room do not clash. A miss is one calm note.
  constexpr std::array<std::array<int, 4>, 4> tunes{{{659, 784}, {330}, {523}, {523, 659, 784, 1047}}};
  constexpr int beat_milliseconds = 90;
  int delay = 0;
  for (const int hertz : tunes[static_cast<std::size_t>(chime)]) {
    if (hertz > 0) shared.ask(effect::Tone{hertz, delay, 2 * beat_milliseconds});
    delay += beat_milliseconds;
  }
}

}  // namespace tallystick
