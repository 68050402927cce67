#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "app/shared.h"

namespace tallystick {

// Whether the link, or the setting of the child whose turn it is, asks for reading aloud.
bool wants_speech(const Shared& shared);
// Whether the device has a voice of its own for the page's language.
bool has_voice(const Shared& shared);
// Reads the text aloud, if that is wanted and can be done. It cuts short what was said before.
void say(Shared& shared, std::string text);
// The same for several lines of a screen, with a pause between them. Empty ones are left out.
void say_in_turn(Shared& shared, std::initializer_list<std::string_view> lines);

// At a child's tap, so whatever their setting.
void read_aloud(Shared& shared, std::string text);
// With a pause before it.
void add_spoken_line(std::string& speech, std::string_view line);

enum class Chime : std::uint8_t { right, wrong, move, fanfare };

// Plays it, if the pupil has sounds on.
void play(Shared& shared, Chime chime);

}  // namespace tallystick
