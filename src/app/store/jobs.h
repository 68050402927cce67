#pragma once

#include <string>

#include "app/events.h"

namespace tallystick {

struct Shared;

// Long work, such as a backup or a restore, which goes on whatever screen is open.
class Jobs {
 public:
  virtual ~Jobs() = default;

  virtual void receive(const Event& event, Shared& shared) = 0;
  // After every action and event: looks at what the store has done, and asks for what comes next.
  virtual void advance(Shared& shared) = 0;
  // True while an import saves the roster at its own pace: once a file would be too often for a thousand files.
  [[nodiscard]] virtual bool paces_roster_saves() const = 0;
  // For someone who has left the screen that shows them. Empty where there is nothing to say.
  [[nodiscard]] virtual std::string notice(const Shared& shared) const = 0;
};

}  // namespace tallystick
