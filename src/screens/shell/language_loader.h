#pragma once

#include <cstdint>
#include <string>

#include "app/shared.h"

namespace tallystick {

// Keeps Shared::words in the language that is wanted, and in English while that cannot be had.
class LanguageLoader {
 public:
  // A catalogue that is `missing` is still taken if it comes.
  enum class State : std::uint8_t { loaded, loading, missing };

  // After every action and event.
  void follow(Shared& shared);
  void receive(const Event& event, Shared& shared);
  void try_again(Shared& shared);

  [[nodiscard]] State state() const { return state_; }

 private:
  // The link's `lang` and the device's preference, when they were last looked at.
  std::string wishes_ = "?";
  std::string language_ = "en";
  State state_ = State::loaded;
};

}  // namespace tallystick
