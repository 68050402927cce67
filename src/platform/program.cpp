#include "platform/program.h"

#include <algorithm>
#include <utility>

namespace tallystick {

Program::Program(Host& host, const Typeface& typeface, Startup startup) : host_(&host), typeface_(typeface) {
  for (const Effect& effect : start(model_, std::move(startup))) host_->perform(effect);
}

void Program::resize(const Viewport& viewport) {
  viewport_ = viewport;
  refresh();
}

bool Program::receive(const Input& input) {
  const auto target = std::ranges::find(layout_.nodes, input.node, &Node::id);
  const bool is_stray = last_tap_ && input.tap && target != layout_.nodes.end() &&
                        last_tap_->is_stray(*input.tap, *target, host_->now().active_milliseconds);
  last_tap_.reset();
  if (input.tap) last_tap_ = {input.tap->spot, input.node, layout_.nodes};
  if (!is_stray) {
    if (const Action action = lay_out(model_, typeface_, viewport_, &input).action; action.has_value())
      dispatch(action);
  }
  if (last_tap_) last_tap_->done_at = host_->now().active_milliseconds;
  return !is_stray;
}

void Program::receive(Event event) { dispatch(std::move(event)); }

// Effects come before the layout, so an answer is in the journal before its feedback shows.
void Program::dispatch(const Action& action) {
  const int visit = model_.visit;
  for (const Effect& effect : update(model_, action, host_->now())) host_->perform(effect);
  if (model_.visit != visit) last_tap_.reset();
  refresh();
}

void Program::refresh() {
  viewport_.now = host_->now().active_milliseconds;
  layout_ = lay_out(model_, typeface_, viewport_);
}

}  // namespace tallystick
