#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/effects.h"
#include "app/events.h"

namespace tallystick {

// Why a call was not done. web/relay/replies.js has the relay's own reasons.
namespace relay_fault {
inline constexpr std::string_view refused = "refused";
inline constexpr std::string_view wrong = "wrong";
inline constexpr std::string_view locked = "locked";
inline constexpr std::string_view retired = "retired";
inline constexpr std::string_view overtaken = "overtaken";
inline constexpr std::string_view gone = "gone";
inline constexpr std::string_view erased = "erased";
inline constexpr std::string_view full = "full";
inline constexpr std::string_view no_school_key = "no-school-key";
// The page's own: it is not on https, the relay gave no answer that makes sense, or this device's storage failed.
inline constexpr std::string_view insecure = "insecure";
inline constexpr std::string_view unreachable = "unreachable";
inline constexpr std::string_view storage = "storage";
}  // namespace relay_fault

// It is filled in when the reply comes. Whoever asked looks again after each event.
struct RelayReply {
  bool has_come = false;
  // Empty where the call was done.
  std::string fault;
  std::vector<std::string> values;
};
using RelayCall = std::shared_ptr<const RelayReply>;

// Gives the reply once it has come, and the call is then over.
RelayCall take_reply(RelayCall& call);

// Carries the calls of web/sync/client.js, for a child's device and for the desk.
class RelayLine {
 public:
  RelayCall call(std::string_view name, std::vector<std::string> values, std::vector<Effect>& effects);
  void receive(const Event& event);

  // Whether that moment has come. If not, the model's alarm is set for it. Both are Moment::active_milliseconds.
  bool is_due(double moment, double now);
  // The earliest that was asked for in this update.
  std::optional<double> wakes_at;

 private:
  std::map<int, std::weak_ptr<RelayReply>> waiting_;
  int calls_ = 0;
};

// When to try again. The wait doubles with each failure in a row, up to half a minute.
struct Backoff {
  double until = 0;
  double milliseconds = 0;

  void fail(double now);
};

}  // namespace tallystick
