#pragma once

#include <cassert>
#include <utility>

#include "screens/screen.h"

namespace tallystick {

template <class Screen>
class Opened final : public OpenScreen {
 public:
  explicit Opened(Shared& shared) : screen(shared) {}

  [[nodiscard]] const ScreenInfo& info() const override { return Screen::info; }

  [[nodiscard]] bool is_at_rest() const override {
    if constexpr (requires { screen.is_at_rest(); }) return screen.is_at_rest();
    if constexpr (requires { screen.round; }) return screen.round.is_at_start_card();
    return Screen::info.route.empty();
  }

  [[nodiscard]] Doing doing() const override {
    if constexpr (requires { screen.round; }) return screen.round.doing();
    return Doing::not_started;
  }

  void update(const Action& action, Shared& shared) override {
    const auto* own = std::any_cast<typename Screen::Action>(&action);
    assert(own != nullptr && "wrap it in the Action of the open screen");
    screen.update(*own, shared);
  }

  void receive(const Event& event, Shared& shared) override {
    if constexpr (requires { screen.receive(event, shared); }) screen.receive(event, shared);
  }

  void draw(Page& page, Stack& body, Action& action) const override {
    std::optional<typename Screen::Action> own;
    View<Screen>::draw(page, body, screen, own);
    if (own) action = std::move(*own);
  }

  Screen screen;
};

template <class Screen>
ScreenKind kind_of() {
  ScreenKind kind{.info = &Screen::info, .open = [](Shared& shared) -> std::unique_ptr<OpenScreen> {
                    return std::make_unique<Opened<Screen>>(shared);
                  }};
  // A page of the desk has no title of its own, and Home does not offer it.
  if constexpr (*Screen::info.title != '\0' && !Screen::info.is_reached_by_link)
    kind.draw_icon = &View<Screen>::draw_icon;
  return kind;
}

}  // namespace tallystick
