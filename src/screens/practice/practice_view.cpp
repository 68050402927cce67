#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/practice/practice.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using PracticeAction = std::optional<Practice::Action>;

void draw_counter(Page& page, Stack& stack, std::string_view label, int count, const Hue& hue, float tally_height) {
  text(page, stack, label, {.size = large_size, .colour = hue.strong});
  stack.keep_close();
  draw_tally(page, stack.take(tally_height), count, hue.strong);
}

void draw_counters(Page& page, Stack& side, const Practice& practice, float least_height, PracticeAction& action) {
  const Words& words = page.words;
  Card card(page, side, {.least_height = least_height});
  Stack& inside = card.inside;
  if (practice.round.goal) draw_goal_progress(page, inside, *practice.round.goal);
  const bool beside = least_height > 0;
  const bool roomy = beside && !practice.round.goal && !practice.offers_change_of_pupil;
  const float tally_height = roomy ? picture::s : picture::mark;
  {
    const Columns counters(inside, !beside && inside.room() >= Width::phone);
    // TRANSLATORS: A counter of answers, with half of a narrow screen for its room.
    draw_counter(page, counters.left, words("Correct: {0}", practice.correct), practice.correct, page.theme.green,
                 tally_height);
    draw_counter(page, counters.right, words("Incorrect: {0}", practice.incorrect), practice.incorrect, page.theme.red,
                 tally_height);
  }
  if (roomy) inside.y += std::max(card.spare_height() - target_size, 0.0F);
  if (centred_button(page, inside, words("Reset counters"), {.icon = icon::again})) action = Practice::ResetCounters{};
  if (practice.offers_change_of_pupil) change_pupil_button(page, inside, words("Next pupil's turn"));
  if (practice.round.goal && practice.round.goal->reached() && centred_button(page, inside, words("Hand in")))
    action = Practice::HandIn{};
}

void draw_settings(Page& page, Stack& body, const Drill& drill, PracticeAction& action) {
  const Words& words = page.words;
  const std::string special = special_drill_text(words, drill);
  if (const auto number = operation_choice(page, body, drill)) action = Practice::ChooseOperation{*number};

  std::vector<std::string> levels;
  for (int level = 1; level <= 4; ++level)
    levels.push_back(words.plural("Level {0}: {0} digit", "Level {0}: {0} digits", level));
  levels.push_back(words("1 to 20"));
  if (!special.empty()) levels.push_back(special);
  const std::size_t level = special.empty() ? static_cast<std::size_t>(drill.level) - 1 : levels.size() - 1;
  if (const auto chosen = choice(page, body, words("Grade level"), levels, level)) {
    action = Practice::ChooseLevel{static_cast<Level>(*chosen + 1)};
  }
  if (const auto kind = kind_choice(page, body, question_kind(drill))) action = Practice::ChooseKind{*kind};
  if (const auto total = drill.bonds ? bond_choice(page, body, *drill.bonds) : std::nullopt)
    action = Practice::ChooseBonds{*total};
}

}  // namespace

template <>
void View<Practice>::draw(Page& page, Stack& body, const Practice& screen, PracticeAction& action) {
  if (screen.round.stage == Round::Stage::waiting) {
    if (draw_start_card(page, body, work_text(page.words, screen.source.drill), screen.round.goal))
      action = Practice::Start{};
    return;
  }
  if (screen.round.stage == Round::Stage::finished && screen.round.goal) {
    if (draw_goal_reached(page, body, *screen.round.goal)) action = Practice::Start{};
    return;
  }
  auto [answering, side] = draw_question(page, body, screen.round.question);
  if (answering) action = *answering;
  draw_counters(page, side, screen, screen.round.question.help.is_on_show() ? 0 : body.bottom() - side.y, action);
  body.clear(side);
  body.gap = space::s;
  if (!screen.round.goal) {
    draw_settings(page, body, screen.source.drill, action);
    if (check_box(page, body, page.words("Always show the working grid"), screen.round.question.in_columns))
      action = Practice::SwitchColumns{};
  }
  if (const auto layout = draw_layout_choice(page, body, screen.round.question)) action = *layout;
}

template <>
void View<Practice>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::abacus);
}

template ScreenKind kind_of<Practice>();

}  // namespace tallystick
