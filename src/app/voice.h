#pragma once

#include <cstdint>
#include <string>

#include "app/shared.h"

namespace tallystick {

// Whether the link or the pupil's setting asks for reading aloud.
bool wants_speech(const Shared& shared);
// Whether the device has a voice of its own for the page's language.
bool has_voice(const Shared& shared);
// Reads the text aloud, if that is wanted and can be done. It cuts short what was said before.
void say(Shared& shared, std::string text);

enum class Chime : std::uint8_t { right, wrong, move, fanfare };

// Plays it, if the pupil has sounds on.
void play(Shared& shared, Chime chime);

}  // namespace tallystick
