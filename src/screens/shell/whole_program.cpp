// Every program but the pupil's links this, in place of whole_loader.cpp.

#include "screens/shell/model.h"

namespace tallystick {

std::unique_ptr<OpenScreen> open_screen(const ScreenKind& kind, Shared& shared) { return kind.open(shared); }

}  // namespace tallystick
