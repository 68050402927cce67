// Every program but the pupil's links this, in place of whole_loader.cpp.

#include "screens/parts/relay/device_relay.h"
#include "screens/parts/session/session.h"
#include "screens/shell/model.h"

namespace tallystick {

std::unique_ptr<OpenScreen> open_screen(const ScreenKind& kind, Shared& shared) { return kind.open(shared); }

std::shared_ptr<SkillStrand> make_skill_strand(StrandTerms terms, Shared& shared) {
  return std::make_shared<SkillStrand>(std::move(terms), Standings(shared.history.sittings(), shared.now.unix_seconds),
                                       Random(shared.random.next()));
}

std::shared_ptr<Relay> make_relay() { return std::make_shared<DeviceRelay>(); }

void send_for_skills(Shared& /*shared*/) {}

}  // namespace tallystick
