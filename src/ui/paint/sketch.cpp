#include "ui/paint/sketch.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tallystick {
namespace {

std::vector<float> take_numbers(std::string_view& strokes) {
  std::vector<float> numbers;
  bool in_number = false;
  for (; !strokes.empty() && strokes.front() <= '9'; strokes.remove_prefix(1)) {
    const bool digit = strokes.front() >= '0';
    if (digit && !in_number) numbers.push_back(0);
    if (digit) numbers.back() = (numbers.back() * 10) + static_cast<float>(strokes.front() - '0');
    in_number = digit;
  }
  return numbers;
}

std::vector<Point> arc(Point centre, Point radii, float from, float to) {
  constexpr int steps = 18;
  constexpr float radians_a_degree = 0.017453292F;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const float angle = (from + ((to - from) * static_cast<float>(step) / steps)) * radians_a_degree;
    points.push_back({centre.x + (radii.x * std::cos(angle)), centre.y + (radii.y * std::sin(angle))});
  }
  return points;
}

void draw_stroke(Painter& paint, const Rect& square, char letter, const std::vector<float>& numbers, Colour colour) {
  const float unit = square.width / 100;
  const auto length = [&](std::size_t index) { return numbers[index] * unit; };
  const auto point = [&](std::size_t index) { return Point{square.x + length(index), square.y + length(index + 1)}; };
  std::vector<Point> points;
  for (std::size_t index = numbers.size() % 2; index < numbers.size(); index += 2) points.push_back(point(index));

  if (letter == 'o') paint.disc(point(0), length(2), colour);
  if (letter == 'e') paint.polygon(arc(point(0), {length(2), length(3)}, 0, 341), colour);
  if (letter == 'b') paint.box({point(0).x, point(0).y, length(2), length(3)}, colour, length(4));
  if (letter == 'p') paint.polygon(points, colour);
  if (letter == 'l') paint.path(points, colour, length(0));
  if (letter == 'a') paint.path(arc(point(1), {length(3), length(3)}, numbers[4], numbers[5]), colour, length(0));
  if (letter == 'c') paint.polygon(arc(point(0), {length(2), length(2)}, numbers[3], numbers[4]), colour);
}

}  // namespace

void sketch(Painter& paint, const Rect& rect, std::string_view strokes, Colour ink, Colour paper) {
  const float side = std::min(rect.width, rect.height);
  while (!strokes.empty()) {
    const char letter = strokes.front();
    strokes.remove_prefix(1);
    const bool capital = letter < 'a';
    draw_stroke(paint, Rect::around(rect.centre(), side, side),
                capital ? static_cast<char>(letter - 'A' + 'a') : letter, take_numbers(strokes), capital ? paper : ink);
  }
}

}  // namespace tallystick
