#include "screens/parts/question/help_view.h"

#include "learning/facts/explanation.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

bool shows_lesson(const Help& help) { return help.lesson() && !help.lesson()->picture_alone; }

struct HelpPicture {
  Picture picture;
  PictureStyle style;
};

// A missing number has two, and only room keeps the first.
std::vector<HelpPicture> pictures_of(const Help& help, Fit fit) {
  // Counters to tap stay as large as a finger.
  constexpr float least_height = 2 * target_size;
  std::vector<HelpPicture> pictures;
  const Problem& problem = help.problem();
  if (help.shows_picture() && (!help.lesson() || fit == Fit::roomy))
    pictures.push_back({problem.has_blank() ? PartWholeBar{problem.calculation()} : explain(problem).picture});
  if (const auto& shown = help.lesson()) {
    const bool is_still = shown->picture_alone || (help.counted() && !help.counted()->empty());
    pictures.push_back(
        {shown->lesson.picture, {.taught_at = is_still ? std::nullopt : std::optional(shown->shown_at)}});
  }
  for (HelpPicture& one : pictures) one.style.most_height = least_height;
  return pictures;
}

float least_height_of(const Page& page, const HelpPicture& one, float width) {
  return height_of(page, width, 0,
                   [&](Page& trial, Stack& stack) { draw_picture(trial, stack, one.picture, one.style); });
}

// A lesson counts for the child.
bool has_count_button(const Help& help) { return help.counted() && !shows_lesson(help); }

}  // namespace

bool has_companion(const Help& help) { return shows_lesson(help) || (help.has_hint() && !help.step()); }

void draw_hint(Page& page, Stack& stack, const Help& help, Fit fit) {
  const std::string hint = help.hint_text(page.words);
  const std::string step = help.step_text(page.words);
  const bool is_roomy = fit == Fit::roomy;
  Stack middle = stack;
  middle.narrow(column::card);
  std::optional<Card> card;
  if (!hint.empty() || !step.empty()) {
    card.emplace(page, middle,
                 CardStyle{.hue = &page.theme.blue, .padding = is_roomy ? space::m : space::xs + space::hair});
  }
  Stack& inside = card ? card->inside : stack;
  const float size = is_roomy ? page.viewport.pick(body_size, body_size, large_size) : body_size;
  Stack lines = Stack::in(inside.top(), space::xs);
  if (card && is_roomy && has_companion(help) && !shows_lesson(help)) {
    Rect row = inside.take(page.viewport.pick(target_size, target_size, picture::s));
    draw_companion(page, row.cut_left(row.height, space::s), current_companion(page));
    const float spare = row.height - text_height(page, hint, size, row.width);
    lines = Stack::in(row.moved(0, step.empty() ? std::max(spare / 2, 0.0F) : 0), space::xs);
  }
  text(page, lines, hint, {.size = size, .role = Role::status, .key = "hint"});
  text(page, lines, step, {.size = size, .role = Role::status, .key = "step"});
  if (!card) return;
  inside.clear(lines);
  card.reset();
  stack.y = middle.y;
}

bool has_step_buttons(const Help& help, const SkillQuestion* skill) {
  if (skill != nullptr) return skill->step.has_value();
  return help.step() || (help.shows_picture() && is_worked_in_columns(help.problem()));
}

std::optional<Question::Action> draw_step_buttons(Page& page, Rect row, const Help& help, const SkillQuestion* skill) {
  if (!has_step_buttons(help, skill)) return std::nullopt;
  row = Rect::around(row.centre(), std::min(row.width, column::side), row.height);
  // The two share a key, so that the one that takes the other's place keeps the focus.
  ButtonStyle forward{.look = Look::primary, .hue = &page.theme.blue, .key = "steps"};
  std::optional<Question::Action> action;
  if (skill == nullptr && !help.step()) {
    if (button(page, row, page.words("Show me the steps"), forward)) action = Help::ShowMe{};
    return action;
  }
  const std::size_t step = (skill != nullptr ? skill->step : help.step()).value_or(0);
  const std::size_t steps = skill != nullptr ? skill->steps : (help.grid ? help.grid->sheet().steps.size() : 0);
  const Rect back = row.cut_left(target_size, space::hair);
  const Rect next = row.cut_right(row.width > column::name ? big_control_size : target_size, space::hair);
  if (step > 0 && button(page, back, page.words("Previous step"), {.icon = icon::back, .label = ""}))
    action = Help::StepBack{};
  text(page, row, page.words("Step {0} of {1}", step + 1, steps), {.align = Align::centre, .key = "step count"});
  forward.icon = icon::forward;
  forward.label = "";
  if ((skill != nullptr ? !skill->states_answer() : help.has_next_step()) &&
      button(page, next, page.words("Next step"), forward))
    action = Help::ShowMe{};
  return action;
}

float least_pictures_height(const Page& page, const Question& question, float width, Fit fit) {
  if (question.skill) return question.skill->least_picture_height(page, width, fit);
  const Help& help = question.help;
  float height = 0;
  for (const HelpPicture& one : pictures_of(help, fit)) height += least_height_of(page, one, width);
  return height > 0 && has_count_button(help) ? height + target_size + space::xs : height;
}

std::optional<Question::Action> draw_help_pictures(Page& page, Rect rect, const Question& question, Fit fit) {
  if (question.skill) question.skill->draw_picture(page, rect);
  const Help& help = question.help;
  std::vector<HelpPicture> pictures = pictures_of(help, fit);
  if (pictures.empty()) return std::nullopt;
  const auto& counted = help.counted();
  Counting counting{counted ? std::span<const int>(*counted) : std::span<const int>()};
  Stack foot = Stack::in(has_count_button(help) ? rect.cut_bottom(target_size, space::xs) : Rect{}, space::xs);
  for (HelpPicture& one : pictures) {
    const Rect place = &one == &pictures.back() ? rect : rect.cut_top(least_height_of(page, one, rect.width));
    if (counted) one.style.counting = &counting;
    draw_picture(page, place, one.picture, one.style);
  }
  if (has_count_button(help)) draw_count_button(page, foot, counting);
  if (counting.tapped || counting.starts_again) return Help::Count{counting.tapped};
  return std::nullopt;
}

}  // namespace tallystick
