#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/shared.h"
#include "screens/screen.h"
#include "screens/shell/shell.h"

namespace tallystick {

struct Model {
  Shared shared;
  Shell shell;
  // Nothing until the roster and the first link's language have loaded.
  std::unique_ptr<OpenScreen> screen;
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
