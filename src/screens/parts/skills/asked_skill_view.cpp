#include <algorithm>
#include <array>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "screens/parts/question/grid_paper.h"
#include "screens/parts/question/grid_view.h"
#include "screens/parts/skills/asked_skill.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/skills/skill_pictures.h"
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

float least_line_height(const Page& page, const Posed& posed, float width, Fit fit) {
  // A gap alone only shows how the box is understood, so it gives way.
  if (line_with_gap(posed).empty() || (posed.shown == blank_symbol && fit >= Fit::tightest)) return 0;
  const std::array answer{response_line(posed, posed.answer)};
  // Whether the answer is a fraction does not show in the room that is kept for it.
  const std::array stacked{std::string("1/2")};
  const float size = fit == Fit::roomy ? title_size : (fit == Fit::tight ? large_size : body_size);
  const std::string line = line_with_gap(posed);
  const bool has_bars = line.find('/') != std::string::npos || posed.answer.has_bar();
  return std::max(line_height(page, line, {.largest = size, .boxed = has_bars ? stacked : answer}, width),
                  picture::icon);
}

// The words of a question that is no calculation.
void paint_asking(Page& page, Stack& stack, const std::string& asks, float size) {
  stack.narrow(column::text - picture::l);
  const bool is_long = page.typeface.width(asks, size) > 2 * stack.width;
  paint_maths_text(page, stack, asks, {.size = size, .align = is_long ? Align::left : Align::centre});
}

float asking_height(const Page& page, const std::string& asks, float size, float width) {
  return height_of(page, width, 0, [&](Page& trial, Stack& stack) { paint_asking(trial, stack, asks, size); });
}

}  // namespace

float AskedSkill::least_figure_height(const Page& page, float width, Fit fit) const {
  const float line = least_line_height(page, posed, width, fit);
  if (posed.is_calculation()) return line;
  const SkillPicture* figure = figure_on_show();
  return asking_height(page, text(page.words), fit == Fit::roomy && width > column::side ? large_size : body_size,
                       width) +
         line + (figure != nullptr ? least_height_of(page, *figure, width) : 0);
}

void AskedSkill::draw_figure(Page& page, const Rect& rect, const std::string& typed) const {
  if (posed.is_calculation()) return draw_line(page, rect, typed);
  const SkillPicture* figure = figure_on_show();
  const float least_figure = figure != nullptr ? least_height_of(page, *figure, rect.width) : 0;
  const std::string asks = text(page.words);
  float least_line = least_line_height(page, posed, rect.width, Fit::tight);
  if (asking_height(page, asks, body_size, rect.width) + least_figure + least_line > rect.height)
    least_line = least_line_height(page, posed, rect.width, Fit::tightest);
  const float least_rest = least_figure + least_line;
  float size = body_size;
  for (const float larger : {large_size, title_size}) {
    // What it asks about is to be the larger of the two.
    const float kept = least_rest > 0 && larger == title_size ? picture::s : 0;
    if (asking_height(page, asks, larger, rect.width) + least_rest + kept <= rect.height) size = larger;
  }
  Rect rest = rect;
  const float height = asking_height(page, asks, size, rect.width);
  Stack words = Stack::in(least_rest > 0 ? rest.cut_top(height) : Rect::around(rect.centre(), rect.width, height), 0);
  paint_asking(page, words, asks, size);
  rest.cut_top(std::clamp(rest.height - least_rest, 0.0F, space::s));
  const float spare = std::max(rest.height - least_rest, 0.0F);
  if (least_line > 0)
    draw_line(page, figure != nullptr ? rest.cut_bottom(least_line + std::min(spare / 3, space::xl)) : rest, typed);
  if (figure != nullptr) draw_skill_picture(page, rest, *figure);
}

void AskedSkill::draw_line(Page& page, const Rect& rect, const std::string& typed) const {
  const std::string line = line_with_gap(posed);
  const std::string understood = posed.choices.empty()
                                     ? as_understood(typed, read(typed, page.words), read(typed + "1", page.words))
                                     : response_line(posed, read_response(typed).value_or(Number()));
  const bool is_given = understood.empty() && states_answer();
  const std::array boxed{shown_line(page.words, is_given ? response_line(posed, posed.answer) : understood)};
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
  // Where there is no room for both, its picture says more than its lesson does.
  const bool hides_lesson = fit == Fit::bare && !posed.is_calculation();
  if (!hint.empty() || (!lesson.empty() && !hides_lesson) || !said.empty())
    card.emplace(page, middle,
                 CardStyle{.hue = &page.theme.blue, .padding = is_roomy ? space::m : space::xs + space::hair});
  Stack& inside = card ? card->inside : stack;
  const bool is_short = hint.size() + lesson.size() + said.size() < 70;
  const float size = is_roomy && is_short ? page.viewport.pick(body_size, body_size, large_size) : body_size;
  Stack lines = Stack::in(inside.top(), space::xs);
  // The mirror holds a step's words and its line as one paragraph.
  const auto paragraph = [&](const std::string& content, const std::string& under, std::string_view key) {
    Rect place = lines.top();
    if (hides_lesson && key == "lesson") {
      page.add(Role::status, content, {place.x, place.y, place.width, 0}, key).font_size = 1;
      return;
    }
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
  const SkillPicture* picture = posed.figure || posed.scale ? nullptr : picture_on_show();
  if (picture == nullptr || (!is_teaching() && fit >= Fit::tightest)) return 0;
  return least_height_of(page, *picture, width);
}

void AskedSkill::draw_picture(Page& page, const Rect& rect) const {
  if (const auto grid_step = step ? on_show()->grid_step : std::nullopt) {
    describe_picture(page, rect, page.words("Working grid for {0}", spoken_line(page.words, posed.question.text())));
    paint_worked_steps(page, rect, grid_, *grid_step);
  } else if (const SkillPicture* picture = picture_on_show()) {
    draw_skill_picture(page, rect, *picture);
  }
}

}  // namespace tallystick
