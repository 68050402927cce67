#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "app/number_entry.h"
#include "app/shared.h"

namespace tallystick {

// An optional PIN that keeps children out of the Teacher screen, and from renaming or removing each other. It is no
// security: so few digits are soon found from their hash, and whoever types a sentence can take it off.
struct PinLock {
  struct Forgot {};
  struct TakeOff {};
  // Where it is open, submitting sets the PIN.
  using Action = std::variant<entry::Edit, entry::Submit, Forgot, TakeOff>;
  enum class State : std::uint8_t { open, asking_pin, asking_sentence };

  void update(const Action& action, Shared& shared);

  // Shuts it where another tab has set a PIN since it was opened.
  void follow(const Shared& shared);

  State state = State::asking_pin;
  // What was stored when it was last opened or set.
  std::string known_hash;
  std::string typed;
  Feedback feedback;
};

bool has_pin(const Shared& shared);
// Earlier releases stored the PIN as it was typed. True where it had to be replaced.
bool hash_stored_pin(Shared& shared);
std::string unlocking_sentence(const Words& words);

}  // namespace tallystick
