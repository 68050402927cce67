#include "screens/parts/question/problem_view.h"

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// Up to here a problem is a fact to recall, and is written on one line.
constexpr int largest_inline_operand = 20;
constexpr float largest_digits = 150;

void draw_in_columns(Page& page, const Rect& rect, const Problem& problem) {
  const std::string top = std::to_string(problem.left);
  const std::string bottom = std::to_string(problem.right);
  const auto columns = static_cast<float>(std::max(top.size(), bottom.size())) + 1.3F;
  const float size = std::floor(std::min(rect.height * 0.44F, rect.width / (columns * 0.7F)));
  const float cell = size * 0.7F;
  const Rect sum = Rect::around(rect.centre(), cell * columns, size * 2.2F);
  const auto draw_row = [&](const std::string& digits, const Rect& row) {
    Rect rest = row;
    for (std::size_t i = digits.size(); i-- > 0;)
      page.paint.text(rest.cut_right(cell), digits.substr(i, 1), size, page.theme.ink);
  };
  draw_row(top, {sum.x, sum.y, sum.width, size});
  const Rect second{sum.x, sum.y + (size * 1.02F), sum.width, size};
  draw_row(bottom, second);
  page.paint.text(second, symbol(problem.operation), size, page.theme.orange.strong, Align::left);
  page.paint.line(sum.at(0, 0.98F), sum.at(1, 0.98F), page.theme.ink, std::max(3.0F, size / 16));
}

// Each `blank_symbol` in the line is drawn as a box, with the next of `boxed` in it.
void paint_equation(Page& page, const Rect& rect, const std::string& line, Operation operation,
                    std::span<const std::string> boxed) {
  constexpr float box_margin = 0.4F;
  const Typeface& typeface = page.typeface;
  const std::vector<std::string_view> pieces = split(line, " ");
  // In ems.
  std::vector<float> widths;
  const float between = typeface.width(" ", 1);
  float whole = -between;
  std::size_t box = 0;
  for (const std::string_view piece : pieces) {
    widths.push_back(piece == blank_symbol ? std::max(typeface.width(boxed[box++], 1) + box_margin, 1.1F)
                                           : typeface.width(piece, 1));
    whole += widths.back() + between;
  }
  const float size = std::floor(std::min({rect.height * 0.85F, rect.width / (whole + box_margin), largest_digits}));

  Rect rest = Rect::around(rect.centre(), whole * size, size * 1.1F);
  box = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Rect place = rest.cut_left(widths[i] * size, between * size);
    if (pieces[i] != blank_symbol) {
      page.paint.text(place, pieces[i], size,
                      pieces[i] == symbol(operation) ? page.theme.orange.strong : page.theme.ink);
      continue;
    }
    const std::string& number = boxed[box++];
    const Hue& hue = number.empty() ? page.theme.blue : page.theme.green;
    page.paint.box(place, hue.tint, size / 6);
    page.paint.frame(place, hue.strong, size / 6, std::max(2.0F, size / 18));
    page.paint.text(place, number, size, hue.strong);
  }
}

}  // namespace

void draw_problem(Page& page, const Rect& rect, const Question& question) {
  const Problem& problem = question.problem;
  const std::string line = question.is_typing ? std::to_string(problem.left) : display_text(problem);
  describe_picture(page, rect, line);
  if (!question.is_typing && rect.height >= picture::m && problem.operation != Operation::divide &&
      !problem.has_blank() && std::max(problem.left, problem.right) > largest_inline_operand) {
    draw_in_columns(page, rect, problem);
  } else {
    paint_equation(page, rect, line, problem.operation, std::vector<std::string>(1));
  }
}

void draw_stated_answer(Page& page, const Rect& rect, const Help& help) {
  const std::string answer = help.answer_text();
  page.add(Role::status, answer, {rect.x, rect.y, rect.width, answer.empty() ? 0 : rect.height}, "answer").font_size =
      1;
  if (answer.empty()) return;
  const Problem& problem = help.problem();
  std::string line = equation_text(problem, blank_symbol);
  if (problem.remainder() > 0) line.append(" r ").append(blank_symbol);
  paint_equation(page, rect, line, problem.operation,
                 std::vector{std::to_string(problem.answer()), std::to_string(problem.remainder())});
}

}  // namespace tallystick
