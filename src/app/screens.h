#pragma once

#include <variant>

#include "app/screens/fact_trainer.h"
#include "app/screens/high_total.h"
#include "app/screens/home.h"
#include "app/screens/practice.h"
#include "app/screens/progress.h"
#include "app/screens/pupils.h"
#include "app/screens/sticks.h"
#include "app/screens/teacher.h"

namespace tallystick {

// The one list of screens, in the order that Home offers them. Each has
//   static constexpr ScreenInfo info;
//   a type Action of its own;
//   a constructor from Shared&, which reads Shared::link;
//   void update(const Action&, Shared&);
//   if it needs events, void receive(const Event&, Shared&);
// and a View in ui/screens/.
using Screen = std::variant<Home, Practice, FactTrainer, HighTotal, Sticks, Pupils, Progress, Teacher>;

}  // namespace tallystick
