#pragma once

#include <cstdint>

#include "classroom/codes/packer.h"
#include "classroom/record/record.h"

namespace tallystick {

// Writes the record and the time when it was made, or reads into the one and gives the other. Nothing is lost.
// Only version 2 has room for skills.
std::int64_t pack_hand_in(Packer& packer, std::int64_t made, Record& record, bool has_skills);

}  // namespace tallystick
