#include "screens/parts/relay.h"

#include "classroom/relay/signing_in.h"

namespace tallystick {

bool take_seat(std::string_view pupil, Shared& shared) {
  const bool is_locked = shared.relay && needs_pictures(shared.roster, pupil);
  if (is_locked) {
    shared.relay->ask_for_pictures(pupil, shared);
  } else {
    stand_in_for({}, shared);
    shared.choose_pupil(pupil);
  }
  return !is_locked;
}

}  // namespace tallystick
