#include "screens/opened.h"
#include "screens/parts/round/goal_view.h"
#include "screens/parts/session/closing_view.h"
#include "screens/parts/session/session_view.h"
#include "screens/trainer/fact_trainer.h"
#include "screens/trainer/start_view.h"

namespace tallystick {
namespace {

// True where the child would keep practising.
bool draw_finish(Page& page, Stack& body, const FactTrainer& screen) {
  if (!screen.round.goal) {
    return draw_session_end(page, body, screen.session, screen.round) == WayOn::keep_practising;
  }
  // A goal that was reached on an earlier visit has no session to sum up.
  const bool has_summary = screen.session.trainer.summary().questions > 0;
  const Columns cards(body, has_summary && body.columns_of(column::side) >= 2);
  const bool goes_on = draw_goal_reached(page, cards.left, *screen.round.goal);
  if (has_summary) draw_session_end(page, cards.right, screen.session, screen.round);
  return goes_on;
}

}  // namespace

template <>
void View<FactTrainer>::draw(Page& page, Stack& body, const FactTrainer& screen,
                             std::optional<FactTrainer::Action>& action) {
  if (screen.round.stage == Round::Stage::waiting) {
    action = draw_trainer_start(page, body, screen);
  } else if (screen.round.stage == Round::Stage::finished) {
    if (draw_finish(page, body, screen)) action = FactTrainer::Start{};
  } else if (const auto answering = draw_session(page, body, screen.session, screen.round)) {
    action = *answering;
  }
}

template ScreenKind kind_of<FactTrainer>();

}  // namespace tallystick
