#include "classroom/relay/pulse.h"

#include <bitset>

#include "classroom/roster/fields.h"
#include "core/utf8.h"
#include "learning/facts/trainer.h"

namespace tallystick {

Pulse Pulse::of(std::int64_t day, Sittings oldest_first, bool short_session, Doing at_screen) {
  Effort effort;
  // The last six tries, with the latest in the lowest bit.
  std::bitset<6> missed;
  for (const Sitting* sitting : oldest_first) {
    if (day_number(sitting->started, sitting->utc_offset_minutes) != day) continue;
    for (const Typing& typing : sitting->typing) effort.add(typing);
    for (const Answer& answer : sitting->answers) {
      effort.add(answer);
      (missed <<= 1).set(0, !answer.is_right());
    }
  }
  Pulse pulse{day, at_screen, effort.milliseconds / 1000};
  if (at_screen == Doing::needs_help) return pulse;
  if (effort_on(day, oldest_first).share_of_session(short_session) >= 1) pulse.doing = Doing::done;
  if (pulse.doing != Doing::working) return pulse;
  const bool has_recovered = !missed[0] && !missed[1];
  if ((missed[0] && missed[1] && missed[2]) || (missed.count() >= 4 && !has_recovered)) pulse.doing = Doing::stuck;
  if (effort.is_guessing()) pulse.doing = Doing::guessing;
  return pulse;
}

std::string Pulse::text() const {
  return std::to_string(day) + ' ' + std::to_string(static_cast<int>(doing)) + ' ' + std::to_string(seconds);
}

Pulse Pulse::read(std::string_view text) {
  using roster_value::number_in;
  const std::vector<std::string_view> parts = split(text, " ");
  if (parts.size() < 3) return {};
  return {number_in(parts[0], latest_time), static_cast<Doing>(number_in(parts[1], static_cast<int>(Doing::done))),
          static_cast<int>(number_in(parts[2], session_milliseconds / 1000))};
}

Pulse Pulse::as_seen(std::int64_t today, std::int64_t silent_seconds) const {
  constexpr std::int64_t seconds_until_stopped = 600;
  // A child whose clock is wrong is still at work.
  if (day != today && (silent_seconds >= seconds_until_stuck || doing == Doing::done)) return {today};
  Pulse seen = *this;
  if (doing == Doing::done || doing == Doing::not_started) return seen;
  // A child who has asked waits, and sends nothing.
  if (silent_seconds >= (doing == Doing::needs_help ? 3 : 1) * seconds_until_stopped) {
    seen.doing = Doing::not_started;
  } else if (silent_seconds >= seconds_until_stuck && doing != Doing::needs_help) {
    seen.doing = Doing::stuck;
  }
  return seen;
}

}  // namespace tallystick
