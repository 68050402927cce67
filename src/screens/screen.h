#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "app/shared.h"

// What a screen is. Each folder beside this file holds one, as a type that has
//   static constexpr ScreenInfo info;
//   a type Action of its own;
//   a constructor from Shared&, which reads Shared::link;
//   void update(const Action&, Shared&);
//   if it needs events, void receive(const Event&, Shared&);
// and a View. shell/screens.cpp lists them.
namespace tallystick {

class Page;
struct Hue;
struct Rect;
struct Stack;

// How a screen is reached, and how Home offers it.
struct ScreenInfo {
  std::string_view route;
  const char* title = "";
  // Activities have one, and most get a big tile.
  const char* invitation = nullptr;
  // Whether answers are recorded here, or shown: the top bar then says whose.
  bool personal = false;
  // The desk has: it opens every route under its own, and takes the files that are chosen.
  bool has_pages = false;
  // It opens at this one too.
  std::string_view other_route;
  // An activity that is for now and then, or has another way in.
  bool has_small_tile = false;
  // By a teacher's link, or by one of Home's own, so Home has no tile for it.
  bool is_reached_by_link = false;
  // On the web, only the whole program has it. CMakeLists.txt, shell/whole_loader.cpp and web/later.js list it too.
  bool comes_later = false;

  [[nodiscard]] bool has_big_tile() const { return invitation != nullptr && !has_small_tile && !is_reached_by_link; }
};

template <class Screen>
struct View {
  // Drawing changes nothing. Where the page's input was for one of the screen's controls, it sets `action`.
  static void draw(Page& page, Stack& body, const Screen& screen, std::optional<typename Screen::Action>& action);
  // For Home.
  static void draw_icon(Page& page, const Rect& rect, const Hue& hue);
};

// The Action of the shell or of the open screen, or an Event.
using Action = std::any;

// The open screen, whichever it is. One variant of them all would have every file compile every screen.
class OpenScreen {
 public:
  virtual ~OpenScreen() = default;

  [[nodiscard]] virtual const ScreenInfo& info() const = 0;
  // At a start card, or the like: a reload would lose nothing.
  [[nodiscard]] virtual bool is_at_rest() const = 0;
  // How far its round has come, where it has one.
  [[nodiscard]] virtual Doing doing() const { return Doing::not_started; }
  virtual void update(const Action& action, Shared& shared) = 0;
  virtual void receive(const Event& event, Shared& shared) = 0;
  virtual void draw(Page& page, Stack& body, Action& action) const = 0;
};

// All that one screen may know of another.
struct ScreenKind {
  const ScreenInfo* info;
  void (*draw_icon)(Page&, const Rect&, const Hue&);
  std::unique_ptr<OpenScreen> (*open)(Shared&);
};

// Each screen instantiates this once, from screens/opened.h.
template <class Screen>
ScreenKind kind_of();

// Home, and then the others in the order that it offers them.
std::vector<ScreenKind> all_screens();

}  // namespace tallystick
