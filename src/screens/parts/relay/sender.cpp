#include "screens/parts/relay/sender.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/shared.h"
#include "classroom/term/plan.h"

namespace tallystick {
namespace {

// Milliseconds between exchanges: while a child answers, and at the least.
constexpr double gap_at_work = 4000;
constexpr double least_gap = 700;
// A page that is not being worked on asks for news so often, and only for a while.
constexpr std::int64_t seconds_between_looks = 30;
constexpr double looks_last = 180'000;

}  // namespace

bool Sender::is_refused() const { return log.fault == relay_fault::refused || log.fault == relay_fault::erased; }

void Sender::watch_pupil(bool is_current, Shared& shared) {
  const Who& who = shared.who;
  // Only a pupil who has been here can have left.
  if (!is_current && !active_at_) return;
  Doing at_screen = who.asked_for_help ? Doing::needs_help : who.doing;
  if (!is_current) at_screen = Doing::not_started;
  // A child who has finished a round is done, wherever they go next, until they begin another.
  if (const Doing before = std::exchange(at_screen_, at_screen); before != at_screen)
    has_moved_ = has_moved_ || before != Doing::done || at_screen != Doing::not_started;
  if (std::exchange(actions_, who.actions) != who.actions && at_screen == Doing::working) has_moved_ = true;
  if (has_moved_) active_at_ = shared.now.active_milliseconds;
  if (!log.is_loaded() || !std::exchange(has_moved_, false)) return;
  std::vector<Batch> today;
  for (const Batch& batch : log.work()) {
    if (day_number(batch.sitting.started, batch.sitting.utc_offset_minutes) == shared.now.day()) today.push_back(batch);
  }
  const std::string& pupil = log.key.pupil;
  today = batches_of(shared.roster, pupil, std::move(today));
  pulse_ = Pulse::of(shared.now.day(), sittings_of(today),
                     has_setting(shared.roster, pupil, setting_key::short_session), at_screen);
}

std::optional<double> Sender::next_exchange(bool is_current, const Shared& shared) const {
  const double now = shared.now.active_milliseconds;
  if (is_hurried_) return now;
  if (!log.is_sent() || pulse_ || !log.fault.empty()) {
    const bool can_wait = is_current && shared.who.doing == Doing::working && (!pulse_ || pulse_->doing == told_);
    return std::max(sent_at_ + (can_wait ? gap_at_work : least_gap), backoff_.until);
  }
  if (!is_current) return std::nullopt;
  const std::int64_t silence = std::abs(shared.now.unix_seconds - heard_at_);
  if (silence >= seconds_between_looks) return now;
  if (now > active_at_.value_or(0) + looks_last) return std::nullopt;
  return sent_at_ + (1000.0 * seconds_between_looks);
}

void Sender::advance(bool is_current, Shared& shared) {
  const double now = shared.now.active_milliseconds;
  for (Seat seat = 0; seat < seats; ++seat) {
    const std::vector<Batch>& recorded = shared.who.recorded(seat);
    if (!recorded.empty() && recorded.back().first_pupil == resolve_pupil(shared.roster, log.key.pupil))
      has_moved_ = log.note(recorded.back()) || has_moved_;
  }
  if (log.advance(shared)) {
    heard_at_ = shared.now.unix_seconds;
    const bool has_answered = log.fault.empty() || log.fault == relay_fault::full;
    has_reached_log_ = has_reached_log_ || has_answered;
    if (const auto sent = std::exchange(pulse_sent_, std::nullopt); sent && !has_answered && !pulse_) pulse_ = sent;
    if (log.fault.empty()) {
      backoff_ = {};
    } else {
      backoff_.fail(now);
    }
  }
  watch_pupil(is_current, shared);
  if (is_refused()) return;
  if (log.fault == relay_fault::storage && shared.relay_line.is_due(backoff_.until, now)) {
    log.fault.clear();
    log.read_work(shared);
  }
  const std::optional<double> next = next_exchange(is_current, shared);
  if (!log.is_idle() || !next || !shared.relay_line.is_due(*next, now)) return;
  is_hurried_ = false;
  sent_at_ = now;
  pulse_sent_ = std::exchange(pulse_, std::nullopt);
  if (pulse_sent_) told_ = pulse_sent_->doing;
  log.exchange(shared, pulse_sent_ ? pulse_sent_->text() : "");
}

}  // namespace tallystick
