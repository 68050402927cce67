#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"

// An id says who a child is, and a name is only a reason to ask. Whatever goes from a name to a pupil starts here.
namespace tallystick {

// How a name fits a pupil, the closest first. Capitals, accents and the order of the words never count.
enum class Likeness : std::uint8_t {
  own_name,
  // One that they had before a teacher renamed them, or that a teacher said was theirs.
  earlier_name,
  // The first names are equal, and one has less of the rest: `Ana` or `Ana M.` for Ana Muñoz.
  shortened,
  // Each word of one begins a word of the other: `Sam` for Samira.
  faint,
};

struct Candidate {
  Pupil pupil;
  Likeness likeness = Likeness::faint;
};

// Everybody whom the name may stand for, removed pupils too. The closest come first.
std::vector<Candidate> candidates_for(const Roster& roster, std::string_view name, Likeness loosest);

// The pupil whom it stands for without asking: the only listed one of exactly that name, who is in the class at hand,
// where the name begins nobody else's. An empty `class_id` stands for everybody.
std::optional<Pupil> sure_match(const Roster& roster, std::string_view name, std::string_view class_id);

// Those of them whose name another of them has too.
std::vector<Pupil> namesakes_among(const std::vector<Pupil>& pupils);

}  // namespace tallystick
