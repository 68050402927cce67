#include <algorithm>
#include <array>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "screens/parts/question/grid_paper.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/skills/asked_skill.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/maths_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float largest_question = 96;

// A fraction shows as one from the moment that its bar is typed.
std::string as_understood(const std::string& typed, TypedValue value, TypedValue with_a_bottom) {
  if (!value.fault) return value.is_percent ? value.other_reading.value_or(Number()).text() + "%" : value.number.text();
  if (trim(typed).empty() || with_a_bottom.fault || !with_a_bottom.number.has_bar()) return {};
  const std::string begun = with_a_bottom.number.text();
  return begun.substr(0, begun.find('/') + 1);
}

}  // namespace

float AskedSkill::least_figure_height(const Page& page, float width, Fit fit) const {
  const std::array answer{posed.answer.text()};
  // Whether the answer is a fraction does not show in the room that is kept for it.
  const std::array stacked{std::string("1/2")};
  const float size = fit == Fit::roomy ? title_size : (fit == Fit::tight ? large_size : body_size);
  const std::string line = line_with_gap(posed);
  const bool has_bars = line.find('/') != std::string::npos || posed.answer.has_bar();
  return std::max(line_height(page, line, {.largest = size, .boxed = has_bars ? stacked : answer}, width),
                  picture::icon);
}

void AskedSkill::draw_figure(Page& page, const Rect& rect, const std::string& typed) const {
  const std::string line = line_with_gap(posed);
  const std::string understood = as_understood(typed, read(typed, page.words), read(typed + "1", page.words));
  const bool is_given = understood.empty() && states_answer();
  const std::array boxed{shown_line(page.words, is_given ? posed.answer.text() : understood)};
  describe_picture(page, rect, spoken_line(page.words, line));
  paint_line(page, rect, line,
             {.largest = largest_question, .boxed = boxed, .hue = is_given ? nullptr : &page.theme.blue});
}

void AskedSkill::draw_words(Page& page, Stack& stack, Fit fit) const {
  const Words& words = page.words;
  const bool is_roomy = fit == Fit::roomy;
  const std::string hint = hint_text(words);
  const std::string lesson = lesson_text(words, false);
  const std::string said = step_text(words, false);
  const std::string line = step ? on_show()->line : "";
  Stack middle = stack;
  middle.narrow(column::card);
  std::optional<Card> card;
  if (!hint.empty() || !lesson.empty() || !said.empty())
    card.emplace(page, middle,
                 CardStyle{.hue = &page.theme.blue, .padding = is_roomy ? space::m : space::xs + space::hair});
  Stack& inside = card ? card->inside : stack;
  const bool is_short = hint.size() + lesson.size() + said.size() < 70;
  const float size = is_roomy && is_short ? page.viewport.pick(body_size, body_size, large_size) : body_size;
  Stack lines = Stack::in(inside.top(), space::xs);
  // The mirror holds a step's words and its line as one paragraph.
  const auto paragraph = [&](const std::string& content, const std::string& under, std::string_view key) {
    Rect place = lines.top();
    if (fit < Fit::tightest) {
      paint_maths_text(page, lines, content, {.size = size});
    } else {
      paint_text(page, lines, content, {.size = size});
    }
    const LineStyle style{.largest = is_roomy ? large_size + space::xs : body_size};
    if (!under.empty()) paint_line(page, lines.take(line_height(page, under, style, lines.width)), under, style);
    place.height = content.empty() ? 0 : lines.bottom() - place.y;
    page.add(Role::status, under.empty() ? content : content + " " + shown_line(words, under), place, key).font_size =
        1;
  };
  paragraph(hint, "", "hint");
  paragraph(lesson, "", "lesson");
  paragraph(said, line, "step");
  if (!card) return;
  inside.clear(lines);
  card.reset();
  stack.y = middle.y;
}

float AskedSkill::least_picture_height(const Page& page, float width, Fit fit) const {
  if (step && on_show()->grid_step) {
    if (fit >= Fit::tightest) return GridPaper::folded_height(grid_);
    return GridPaper::height_with(grid_, GridPaper::smallest_square + (fit == Fit::roomy ? space::s : 0));
  }
  // Beside a step it only helps, so it is the first thing to give way.
  if (!posed.picture || !(is_teaching() || (step && fit < Fit::tightest))) return 0;
  return height_of(page, width, 0, [&](Page& trial, Stack& stack) {
    tallystick::draw_picture(trial, stack, *posed.picture, {.most_height = 0});
  });
}

void AskedSkill::draw_picture(Page& page, const Rect& rect) const {
  if (const auto grid_step = step ? on_show()->grid_step : std::nullopt) {
    describe_picture(page, rect, page.words("Working grid for {0}", spoken_line(page.words, posed.question.text())));
    paint_worked_steps(page, rect, grid_, *grid_step);
  } else if (posed.picture) {
    tallystick::draw_picture(page, rect, *posed.picture, {});
  }
}

}  // namespace tallystick
