#include "app/voice.h"

#include <array>
#include <utility>

#include "app/languages.h"

namespace tallystick {

bool wants_speech(const Shared& shared) {
  const auto asked = shared.link.get("speak");
  return asked == "1" || (asked != "0" && shared.has_setting(setting_key::speak));
}

bool has_voice(const Shared& shared) { return includes_language(shared.device.voices, shared.words.language()); }

void say(Shared& shared, std::string text) {
  shared.last_spoken = std::move(text);
  if (wants_speech(shared) && has_voice(shared)) shared.ask(effect::Speak{shared.last_spoken, shared.words.language()});
}

void play(Shared& shared, Chime chime) {
  if (!shared.has_setting(setting_key::sounds)) return;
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
