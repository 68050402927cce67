#pragma once

#include <optional>

#include "app/relay/log_sync.h"
#include "classroom/relay/pulse.h"

namespace tallystick {

// One key's log on a child's device, and when it is sent.
class Sender {
 public:
  Sender(PupilKey key, Shared& shared) : log(std::move(key), shared) {}

  // `is_current` where the pupil is at this tab, whose log is then watched for what their teacher sends.
  void advance(bool is_current, Shared& shared);
  // The next exchange waits for nothing but the one before.
  void hurry() {
    is_hurried_ = true;
    backoff_.until = 0;
  }

  // Whether the log has been read to its end since this was made.
  [[nodiscard]] bool has_reached_log() const { return has_reached_log_; }
  // The relay will never take this key again.
  [[nodiscard]] bool is_refused() const;
  // Nothing is left to send, or to say.
  [[nodiscard]] bool is_settled() const { return log.is_idle() && log.is_sent() && !pulse_; }

  LogSync log;

 private:
  void watch_pupil(bool is_current, Shared& shared);
  [[nodiscard]] std::optional<double> next_exchange(bool is_current, const Shared& shared) const;

  Backoff backoff_;
  // Moment::active_milliseconds.
  double sent_at_ = -1e9;
  std::optional<double> active_at_;
  // Unix seconds, which go on while the device sleeps.
  std::int64_t heard_at_ = 0;
  Doing at_screen_ = Doing::not_started;
  int actions_ = 0;
  // A page that opens says so, since the last one may have left its sign up.
  bool has_moved_ = true;
  // The one that waits to be sent, and the one in the request that is under way.
  std::optional<Pulse> pulse_;
  std::optional<Pulse> pulse_sent_;
  Doing told_ = Doing::not_started;
  bool is_hurried_ = true;
  bool has_reached_log_ = false;
};

}  // namespace tallystick
