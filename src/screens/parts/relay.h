#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "app/shared.h"

namespace tallystick {

class Page;
struct Stack;

// A child's side of the relay, as the shell and the screens see it. Only the whole program has one: see relay/.
class Relay {
 public:
  virtual ~Relay() = default;

  // As each link opens, before its screen.
  virtual void open_link(Shared& shared) = 0;
  virtual void receive(const Event& event, Shared& shared) = 0;
  // After every action and event. True where a class has changed.
  virtual bool advance(Shared& shared) = 0;
  virtual void update(const signing::Action& action, Shared& shared) = 0;
  virtual void ask_for_pictures(std::string_view pupil, Shared& shared) = 0;

  // While a child signs in, or their class has yet to come, that takes the screen's place.
  [[nodiscard]] virtual bool covers_screen() const = 0;
  virtual void draw_cover(Page& page, Stack& body) const = 0;
  // Whether the current pupil's work is sent, and `Sign out`. Nothing unless they are signed in.
  virtual void draw_sending(Page& page, Stack& stack) const = 0;
  // What their teacher has set them, and they have not finished. Shared::history must be loaded.
  [[nodiscard]] virtual std::vector<Assignment> waiting_work(const Shared& shared) const = 0;
};

// Each program defines it. The pupil's gives null.
std::shared_ptr<Relay> make_relay();

// For a child who has tapped a name. False where they must first give their pictures, which are then asked for.
bool take_seat(std::string_view pupil, Shared& shared);

}  // namespace tallystick
