#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/screens.h"
#include "app/shared.h"
#include "app/shell.h"

namespace tallystick {

template <class List>
struct ActionsOf;
template <class... Screens>
struct ActionsOf<std::variant<Screens...>> {
  using Type = std::variant<Event, Shell::Action, typename Screens::Action...>;
};

// Anything that can happen.
using Action = ActionsOf<Screen>::Type;

struct Model {
  Shared shared;
  Shell shell;
  // Nothing until the roster and the first link's language have loaded.
  std::optional<Screen> screen;
  // Counts the links opened, so that the same screen opened again is a new one to the user.
  int visit = 0;

  // A link that waits for the roster, or for its language.
  std::optional<std::string> waiting_link;
  bool roster_loaded = false;
  std::string language_asked_for = "en";
  bool language_loaded = true;
};

struct Startup {
  std::string link;
  Device device;
  Preferences preferences;
  std::uint64_t entropy = 0;
};

std::vector<Effect> start(Model& model, Startup startup);
std::vector<Effect> update(Model& model, const Action& action, const Moment& now);

}  // namespace tallystick
