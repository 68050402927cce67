#pragma once

#include <cstdint>
#include <string>

#include "app/number_entry.h"
#include "app/shared.h"

namespace tallystick {

// An optional PIN that keeps children out of the Teacher screen. It is no security: the PIN is stored as typed, and
// whoever types a sentence can take it off.
struct Latch {
  struct Action {
    enum class Kind : std::uint8_t { edit, submit, forgot, take_off };
    Kind kind = Kind::submit;
    std::string text;
  };
  enum class State : std::uint8_t { open, asking_pin, asking_sentence };

  explicit Latch(const Shared& shared);
  // Where it is open, submitting sets the PIN.
  void update(const Action& action, Shared& shared);

  State state = State::open;
  std::string typed;
  Feedback feedback;
};

bool has_pin(const Shared& shared);
std::string latch_sentence(const Words& words);

}  // namespace tallystick
