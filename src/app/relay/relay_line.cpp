#include "app/relay/relay_line.h"

#include <algorithm>
#include <utility>

namespace tallystick {

RelayCall take_reply(RelayCall& call) { return call && call->has_come ? std::exchange(call, nullptr) : nullptr; }

RelayCall RelayLine::call(std::string_view name, std::vector<std::string> values, std::vector<Effect>& effects) {
  auto reply = std::make_shared<RelayReply>();
  waiting_[++calls_] = reply;
  effects.emplace_back(effect::CallRelay{calls_, std::string(name), std::move(values)});
  return reply;
}

void RelayLine::receive(const Event& event) {
  const auto* replied = std::get_if<event::RelayReplied>(&event);
  if (replied == nullptr || replied->values.empty()) return;
  if (const std::shared_ptr<RelayReply> reply = waiting_[replied->number].lock()) {
    const std::string& status = replied->values.front();
    *reply = {true, status == "done" ? "" : status, {replied->values.begin() + 1, replied->values.end()}};
  }
  waiting_.erase(replied->number);
}

bool RelayLine::is_due(double moment, double now) {
  if (moment > now) wakes_at = std::min(moment, wakes_at.value_or(moment));
  return moment <= now;
}

void Backoff::fail(double now) {
  milliseconds = std::clamp(2 * milliseconds, 1000.0, 30'000.0);
  until = now + milliseconds;
}

}  // namespace tallystick
