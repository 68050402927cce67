// The pupil's program links this in place of src/screens/teacher/.

#include "screens/opened.h"
#include "screens/teacher/teacher_info.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {

// On show until the whole program has taken this one's place.
struct DeskLoader {
  static constexpr ScreenInfo info = teacher_info;

  struct TryAgain {};
  using Action = TryAgain;

  explicit DeskLoader(Shared& shared) { load(shared, false); }

  void update(const Action& /*action*/, Shared& shared) { load(shared, true); }

  void receive(const Event& event, Shared& /*shared*/) {
    if (std::holds_alternative<event::DeskUnavailable>(event) || std::holds_alternative<event::TimeUp>(event))
      failed = true;
  }

  // The site may have been updated, so that this build's desk is gone.
  [[nodiscard]] bool is_at_rest() const { return failed; }

  void load(Shared& shared, bool again) {
    // After this it offers another try, though the download goes on.
    constexpr int patience_milliseconds = 10'000;
    failed = false;
    shared.timer = {shared.now.active_milliseconds, patience_milliseconds};
    shared.ask(effect::LoadDesk{again});
  }

  bool failed = false;
};

template <>
void View<DeskLoader>::draw(Page& page, Stack& body, const DeskLoader& screen,
                            std::optional<DeskLoader::Action>& action) {
  body.narrow(column::card);
  text(page, body,
       screen.failed ? page.words("The Teacher screen could not be downloaded. Check the connection.")
                     : page.words("Loading the Teacher screen…"),
       {.align = Align::centre, .role = Role::status, .key = "desk"});
  if (screen.failed &&
      centred_button(page, body, page.words("Try again"), {.look = Look::primary, .attention_count = 1}))
    action = DeskLoader::TryAgain{};
}

template <>
void View<DeskLoader>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::clipboard);
}

template <>
ScreenKind kind_of<class Teacher>() {
  return kind_of<DeskLoader>();
}

}  // namespace tallystick
