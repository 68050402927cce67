// The buttons of a choice, and the slider of a number line.
#include <algorithm>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "screens/parts/skills/asked_skill.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/skills/skill_pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/slider.h"

namespace tallystick {
namespace {

struct ChoiceGrid {
  int columns = 1;
  int rows = 1;
  Point cell;

  ChoiceGrid(const Page& page, const std::vector<std::string>& choices, float width) {
    const bool is_roomy = width > column::side && page.viewport.down() >= Height::medium;
    cell = {target_size, is_roomy ? big_control_size : target_size};
    for (const std::string& choice : choices) {
      const Point size = line_size(page, choice, large_size);
      cell = {std::max(cell.x, size.x + space::xl), std::max(cell.y, size.y + space::s)};
    }
    const auto count = static_cast<int>(choices.size());
    const int most = std::max(1, static_cast<int>((width + space::s) / (cell.x + space::s)));
    rows = (count + most - 1) / most;
    columns = (count + rows - 1) / rows;
    cell.x = std::min(std::max(cell.x, column::figure), ((width + space::s) / as_float(columns)) - space::s);
  }

  [[nodiscard]] Point size() const {
    return {(as_float(columns) * (cell.x + space::s)) - space::s, (as_float(rows) * (cell.y + space::s)) - space::s};
  }
};

}  // namespace

Scale AskedSkill::scale_on_show(std::optional<Rational> mark, bool shows_truth) const {
  const SkillPicture* help = picture_on_show();
  const Scale* taught = help != nullptr ? std::get_if<Scale>(help) : nullptr;
  Scale scale = taught != nullptr ? *taught : posed.scale.value_or(Scale());
  scale.pins = {{mark.value_or(scale.from)}};
  if (shows_truth) scale.pins.push_back({posed.value, posed.answer.text()});
  return scale;
}

float AskedSkill::controls_height(const Page& page, float width) const {
  if (posed.scale) return scale_height(page, scale_on_show({}, true));
  return ChoiceGrid(page, posed.choices, width).size().y;
}

std::optional<SkillQuestion::Pick> AskedSkill::draw_slider(Page& page, const Rect& rect,
                                                           const NumberEntry& entry) const {
  const std::optional<Number> mark = read_response(entry.typed);
  const Scale scale = scale_on_show(mark ? std::optional(mark->value()) : std::nullopt, states_answer());
  const Rational step_size = (scale.to - scale.from) / posed.scale_steps;
  const Rational along = (scale.pins[0].at - scale.from) / step_size;
  const auto position = static_cast<int>(along.top() / std::max<std::int64_t>(along.bottom(), 1));
  paint_scale(page, rect, scale, page.theme.blue, page.theme.green);
  // A handle, so that it looks as if it can be moved.
  const Point handle = scale_point(page, rect, scale, scale.pins[0].at);
  page.paint.disc(handle, space::m, page.theme.blue.strong);
  page.paint.disc(handle, space::xs, page.theme.card);
  Scale bare = scale;
  bare.pins.erase(bare.pins.begin());
  describe_picture(page, {rect.x, rect.y, rect.width, space::hair}, scale_description(page.words, bare));
  const SliderInput input = slider(
      page, rect.inset(scale_margin(page, scale) - (target_size / 2), space::hair), page.words("Your mark"), position,
      posed.scale_steps, page.words("Step {0} of {1}", position, posed.scale_steps), entry.feedback.attention_count);
  if (input.submitted) return Pick{entry.typed, true};
  if (!input.moved_to) return std::nullopt;
  const Rational value = scale.from + (step_size * *input.moved_to);
  return Pick{response_text(posed.answer.has_bar() ? as_fraction(value) : as_decimal(value))};
}

std::optional<SkillQuestion::Pick> AskedSkill::draw_controls(Page& page, const Rect& rect,
                                                             const NumberEntry& entry) const {
  if (posed.scale) return draw_slider(page, rect, entry);
  const ChoiceGrid grid(page, posed.choices, rect.width);
  const Rect area = Rect::around(rect.centre(), grid.size().x, grid.size().y);
  const Group group(page, Role::group, page.words("Your answer"), area);
  const std::int64_t held = read_response(entry.typed).value_or(Number()).top;
  std::optional<Pick> picked;
  for (int i = 0; std::cmp_less(i, posed.choices.size()); ++i) {
    const std::string& choice = posed.choices[static_cast<std::size_t>(i)];
    const std::int64_t worth = posed.wants_several ? std::int64_t{2} << i : i + 1;
    const bool is_held = posed.wants_several ? (held & worth) != 0 : held == worth;
    const Rect cell = area.row(i / grid.columns, grid.rows, space::s).column(i % grid.columns, grid.columns, space::s);
    const std::string key = "choice " + std::to_string(i);
    if (control(page, posed.wants_several ? Role::check_box : Role::button, cell, spoken_line(page.words, choice),
                {.look = is_held ? Look::primary : Look::soft,
                 .hue = &page.theme.purple,
                 .label = "",
                 .key = key,
                 .flags = is_held ? Node::chosen : 0U,
                 .attention_count = i == 0 ? entry.feedback.attention_count : 0})) {
      picked = Pick{std::to_string(posed.wants_several ? held ^ worth : worth), !posed.wants_several};
    }
    const Colour ink = is_held ? page.theme.on_strong : page.theme.ink;
    paint_line(page, cell.inset(space::xs), choice,
               {.largest = choice.size() == 1 && !is_digit(choice[0]) ? display_size : title_size, .colour = ink});
    const bool was_missed = !posed.wants_several && std::ranges::count(responses_, whole_number(worth)) > 0;
    if (is_held || was_missed)
      sketch(page.paint, {cell.right() - 17, cell.y + 5, 12, 12}, is_held ? icon::tick : icon::cross,
             is_held ? ink : page.theme.red.strong, ink);
  }
  return picked;
}

void AskedSkill::draw_solved(Page& page, Stack& stack) const {
  if (!posed.scale || responses_.empty() || responses_.back().value() == posed.value) return;
  Scale scale = *posed.scale;
  scale.pins = {{responses_.back().value()}, {posed.value, posed.answer.text()}};
  const Rect place = stack.take_middle(std::min(stack.width, column::side), scale_height(page, scale));
  page.paint.box(place, page.theme.green.tint, corner::m);
  paint_scale(page, place, scale, page.theme.blue, page.theme.green);
  describe_picture(page, place,
                   page.words("Your last mark was close to {0}.", spoken_line(page.words, posed.answer.text())));
}

}  // namespace tallystick
