#include "app/shared.h"

#include "classroom/term/plan.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tallystick {

int Timer::seconds_left(double now) const {
  return static_cast<int>(std::ceil(std::max(started + length.value_or(0) - now, 0.0) / 1000));
}

void Shared::ask(Effect effect) { effects.push_back(std::move(effect)); }

void Shared::notify(std::string notice) {
  if (std::ranges::find(notices, notice) == notices.end()) notices.push_back(std::move(notice));
}

void Shared::show_link() { ask(effect::ShowLink{link_text(link)}); }

void Shared::go_to(std::string target) {
  ask(effect::ShowLink{.link = target, .is_step = true});
  next_link = std::move(target);
}

void Shared::want_history() { history.request(pupil, *this); }

void Shared::choose_pupil(std::string_view id) {
  pupil = id.empty() ? guest_id : id;
  preferences.pupil = id;
  ask(effect::Remember{"pupil", preferences.pupil});
  notes.set(pupil_note, preferences.pupil, store);
}

std::string Shared::name_of(std::string_view id) const {
  const auto found = find_pupil(roster, id);
  if (found) return found->name;
  return id == guest_id || roster_sync.is_known() ? words("Guest") : "…";
}

bool Shared::has_setting(std::string_view key) const { return tallystick::has_setting(roster, pupil, key); }

std::string Shared::link_to(std::string_view route, std::string_view parameter, std::string_view value) const {
  Link target{.route = std::string(route)};
  if (link.get("lang")) target.set("lang", words.language());
  // The desk builds links for others, which must not inherit it.
  if (link.get("speak") == "1" && !route.starts_with("teacher")) target.set("speak", "1");
  if (!parameter.empty()) target.set(parameter, value);
  return link_text(target);
}

}  // namespace tallystick
