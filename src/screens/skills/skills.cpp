#include "screens/skills/skills.h"

#include "core/link.h"

namespace tallystick {
namespace {

constexpr std::string_view levels_key = "levels";

}  // namespace

Skills::Skills(Shared& shared) {
  const std::string_view chosen = device_setting(shared.roster, levels_key);
  by_year = chosen.empty() ? lower_case(shared.device.languages).starts_with("en-gb") : chosen == "years";
  shared.want_history();
}

void Skills::update(const Action& action, Shared& shared) {
  by_year = std::get<ChooseLevels>(action).are_years;
  set_device_setting(shared.roster, levels_key, by_year ? "years" : "grades");
}

void Skills::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) standings.reset();
  if (std::holds_alternative<event::HistoryLoaded>(event))
    standings.emplace(shared.history.sittings(), shared.now.unix_seconds);
}

}  // namespace tallystick
