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
  // Nothing until the roster and the first link's language have loaded, or are overdue.
  std::unique_ptr<OpenScreen> screen;
  // Counts the links opened, so that the same screen opened again is a new one to the user.
  int visit = 0;
  // Set once the roster has kept the first screen waiting for long enough.
  bool out_of_patience = false;
  // Both are Moment::active_milliseconds. The one alarm is set for this or for Shared::timer, whichever ends first.
  std::optional<double> patience_ends;
  std::optional<double> alarm_at;
  // Startup's, until the device's notes have been read.
  std::optional<std::string> last_pupil;
};

struct Startup {
  std::string link;
  Device device;
  Preferences preferences;
  std::uint64_t entropy = 0;
  // From Store::held() of the program that this one takes over from.
  std::vector<Stored> held;
  // In a browser: who was last chosen in any tab, as the preferences have it. A tab's own pupil may be another.
  std::optional<std::string> last_pupil;
};

// Whether the open screen cannot be shown without something that storage has not given.
bool waits_for_storage(const Model& model);
// Whether the relay has the screen's place.
bool is_signing_in(const Model& model);
// Whether the page could load again, for a new build, with nothing lost and nobody interrupted.
bool can_reload(const Model& model);

// On the web, the pupil's program has no skills, games, desk or relay.
bool needs_whole_program(const ScreenInfo& info, const Shared& shared);
// Each program defines it. The pupil's may give a stand-in, which sends for the whole program.
std::unique_ptr<OpenScreen> open_screen(const ScreenKind& kind, Shared& shared);

std::vector<Effect> start(Model& model, Startup startup);
std::vector<Effect> update(Model& model, const Action& action, const Moment& now);

}  // namespace tallystick
