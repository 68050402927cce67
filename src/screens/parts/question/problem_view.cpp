#include "screens/parts/question/problem_view.h"

#include <algorithm>
#include <cmath>

#include "ui/pictures/maths_line.h"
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

// With room round it, which a line that fills its place would lack.
void paint_equation(Page& page, const Rect& rect, const std::string& line, std::span<const std::string> boxed = {}) {
  paint_line(page, rect.inset(rect.share(1, 30), rect.height / 30), line, {.largest = largest_digits, .boxed = boxed});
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
    paint_equation(page, rect, line);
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
  paint_equation(page, rect, line, std::vector{std::to_string(problem.answer()), std::to_string(problem.remainder())});
}

}  // namespace tallystick
