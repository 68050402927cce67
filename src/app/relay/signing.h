#pragma once

#include <variant>

// What a child can ask of the relay, on any screen.
namespace tallystick::signing {

// One that has been tapped already is taken back, with those after it.
struct TapPicture {
  int picture = 0;
};
struct GoBack {};
struct WorkAsGuest {};
struct TryAgain {};
struct SignOut {};
using Action = std::variant<TapPicture, GoBack, WorkAsGuest, TryAgain, SignOut>;

}  // namespace tallystick::signing
