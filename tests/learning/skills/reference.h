// Whether a question's answer, steps and picture are true. It reads their text with a reader of its own, and works in
// floating point, so it shares no arithmetic with the skills.
#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "learning/skills/posing.h"
#include "learning/written/worked_steps.h"

namespace tallystick::reference {

class Reader {
 public:
  // `gap` goes wherever there is one.
  Reader(std::string_view line, double gap) : rest_(line), gap_(gap) {}

  // Of each side of its equals signs. Where there are `signs`, < and > may part them too, and each is added there.
  std::vector<double> sides(std::string* signs = nullptr) {
    std::vector<double> values{sum()};
    for (bool is_last = false; !is_last;) {
      is_last = true;
      for (const char* sign : {"=", "<", ">"}) {
        if ((signs == nullptr && *sign != '=') || !take(sign)) continue;
        if (signs != nullptr) *signs += sign;
        values.push_back(sum());
        is_last = false;
      }
    }
    if (!rest_.empty()) values.push_back(std::nan(""));
    return values;
  }

 private:
  bool take(std::string_view word) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    const bool is_there = rest_.starts_with(word);
    if (is_there) rest_.remove_prefix(word.size());
    return is_there;
  }

  double sum() {
    double value = product();
    for (bool adds = false; (adds = take("+")) || take("−");) value += adds ? product() : -product();
    return value;
  }

  double product() {
    double value = factor();
    for (bool divides = false; (divides = take("÷") || take(":")) || take("×") || take("of");)
      value = divides ? value / factor() : value * factor();
    return value;
  }

  double digits() {
    if (take("▢") || take("?")) return gap_;
    double roman = 0;
    for (double last = 0; !rest_.empty() && std::string_view("IVXLCDM").find(rest_[0]) != std::string_view::npos;
         rest_.remove_prefix(1)) {
      const double worth = std::array{1, 5, 10, 50, 100, 500, 1000}[std::string_view("IVXLCDM").find(rest_[0])];
      roman += worth - (worth > last ? 2 * last : 0);
      last = worth;
    }
    if (roman > 0) return roman;
    const std::string text(rest_.substr(0, rest_.find_first_not_of("0123456789.")));
    rest_.remove_prefix(text.size());
    return text.empty() ? std::nan("") : std::strtod(text.c_str(), nullptr);
  }

  double factor() {
    if (take("−")) return -factor();
    double value = 0;
    if (take("(")) {
      value = sum();
      if (!take(")")) return std::nan("");
    } else {
      value = digits();
      if (take("/")) {
        value /= digits();
      } else if (!rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9') {
        const double top = digits();
        value += take("/") ? top / digits() : std::nan("");
      }
    }
    if (take("%")) return value / 100;
    return take("²") ? value * value : (take("³") ? value * value * value : value);
  }

  std::string_view rest_;
  double gap_;
};

inline bool is_near(double left, double right) {
  return std::abs(left - right) <= 1e-11 * std::max({1.0, std::abs(left), std::abs(right)});
}
inline double value_of(std::string_view line, double gap = std::nan("")) { return Reader(line, gap).sides().back(); }
inline double value_of(Rational value) {
  return static_cast<double>(value.top()) / static_cast<double>(value.bottom());
}

inline bool is_true(std::string_view equation, double gap = std::nan("")) {
  std::string signs;
  const std::vector<double> sides = Reader(equation, gap).sides(&signs);
  for (std::size_t i = 0; i < signs.size(); ++i) {
    const char truth = is_near(sides[i], sides[i + 1]) ? '=' : (sides[i] < sides[i + 1] ? '<' : '>');
    if (signs[i] != truth || std::isnan(sides[i] + sides[i + 1])) return false;
  }
  return !signs.empty() && sides.size() == signs.size() + 1;
}

// What the steps of the grid leave in its answer's row, read against its point.
inline double value_on_grid(const ColumnWork& work, WrittenMethod method) {
  const WorkedSteps sheet = work_out(work.digits, method, {.places = work.places});
  std::vector<int> points;
  for (const Mark& mark : sheet.marks) {
    if (mark.kind == MarkKind::point) points.push_back(mark.square.column);
  }
  if (std::ranges::any_of(points, [&](int column) { return column != points[0]; })) return std::nan("");
  double value = 0;
  for (const Cell& cell : sheet.cells) {
    if (cell.line != Line::answer || !cell.step) continue;
    value +=
        sheet.steps[*cell.step].written * std::pow(10.0, points.empty() ? cell.place : points[0] - cell.square.column);
  }
  return value;
}

// Every number in the question and its steps.
inline bool is_mentioned(const Posed& posed, double value) {
  std::string all = line_with(posed, posed.answer);
  for (const SkillStep& step : posed.steps) all.append(" ").append(step.line);
  for (std::size_t at = 0; at != std::string::npos; at = all.find(' ', at + 1)) {
    const std::size_t start = all.find_first_not_of(' ', at);
    if (start != std::string::npos && is_near(value_of(all.substr(start, all.find(' ', start) - start)), value))
      return true;
  }
  return is_near(value, value_of(posed.answer.text()));
}

inline bool are_bars_true(const Bars& bars, const Posed& posed, double answer) {
  std::vector<double> lengths;
  double all_shaded = 0;
  bool shows_answer = false;
  for (const Bars::Row& row : bars.rows) {
    double length = 0;
    double shaded = 0;
    double gone = 0;
    for (const Bars::Run& run : row.runs) {
      const double size = value_of(run.size);
      if (!run.label.empty() && !is_near(value_of(run.label, answer), size)) return false;
      shows_answer = shows_answer || run.label == "?" || is_near(static_cast<double>(run.count), answer);
      length += size * static_cast<double>(run.count);
      if (run.tone != Bars::Tone::empty)
        (run.tone == Bars::Tone::gone ? gone : shaded) += size * static_cast<double>(run.count);
    }
    // A percentage is of the first bar.
    const double unit = row.caption.ends_with('%') ? (lengths.empty() ? length : lengths[0]) : 1;
    if (!row.caption.empty() && !is_near(value_of(row.caption, answer) * unit, shaded > 0 ? shaded : -gone))
      return false;
    if (bars.has_wholes && !is_near(length, std::round(length))) return false;
    lengths.push_back(length);
    all_shaded += shaded - gone;
    // Or it shows a side of the equation, or the part of a mixed answer.
    shows_answer = shows_answer || is_near(shaded, answer) || is_near(shaded, answer - std::floor(answer)) ||
                   is_near(shaded, value_of(posed.question.text(), answer));
  }
  return shows_answer || is_near(all_shaded, answer) ||
         (lengths.size() == 2 && posed.question.kind == Expression::Kind::divide);
}

inline bool is_picture_true(const Posed& posed, double answer) {
  const SkillPicture& picture = *posed.picture;
  if (const auto* bars = std::get_if<Bars>(&picture)) return are_bars_true(*bars, posed, answer);
  if (const auto* grid = std::get_if<Squares>(&picture)) {
    const auto of = [](std::int64_t part, std::int64_t whole) {
      return static_cast<double>(part) / static_cast<double>(whole);
    };
    // The lesson may say what the whole square is worth.
    if (grid->across == 0 && !posed.lesson.values.empty())
      return is_near(value_of(grid->filled) / 100 * value_of(posed.lesson.values.at(0)), answer);
    if (grid->across == 0)
      return is_near(value_of(grid->filled) / 100, Reader(posed.question.text(), answer).sides()[0]);
    const double across = of(grid->across, grid->whole_columns);
    const double down = of(grid->down, grid->whole_rows);
    return grid->across <= grid->columns && grid->down <= grid->rows && is_near(across, value_of(grid->top_label)) &&
           is_near(down, value_of(grid->side_label)) &&
           is_near(across * down * static_cast<double>(grid->layers), answer);
  }
  if (const auto* chart = std::get_if<PlaceChart>(&picture)) {
    const double moved = value_of(chart->rows[0].text()) * std::pow(10.0, chart->moves);
    return (chart->moves == 0 || is_near(moved, value_of(chart->rows.at(1).text()))) &&
           std::ranges::all_of(chart->rows,
                               [&](const Number& row) { return is_mentioned(posed, value_of(row.text())); });
  }
  if (const auto* ring = std::get_if<Ringed>(&picture))
    return ring->before + ring->ringed + ring->after ==
               posed.question.text().substr(posed.question.text().starts_with("▢") ? 6 : 0,
                                            (ring->before + ring->ringed + ring->after).size()) &&
           is_near(value_of(ring->before + "(" + ring->ringed + ")" + ring->after), answer);
  if (const auto* box = std::get_if<AreaBox>(&picture))
    return is_near((box->across.at(0) + box->across.at(1)) * box->down.at(0), answer);
  const auto& line = std::get<NumberLine>(picture);
  int jumped = -line.too_far;
  for (const int jump : line.jumps) jumped += jump;
  const int end = line.start + (line.goes_back ? -jumped : jumped);
  return line.end ? end == *line.end && is_near(jumped, answer) : is_near(end, answer);
}

// The first thing that is not true, or else empty.
inline std::string fault_in(const Posed& posed) {
  const double answer = value_of(posed.answer.text());
  if (!is_true(line_with_gap(posed), answer)) return "the answer " + posed.answer.text();
  if (judge({posed.answer}, posed.value, posed.wanted) != Judgement::right) return "the form of " + posed.answer.text();
  if (posed.steps.empty()) return "no steps";
  bool reaches_answer = false;
  for (const SkillStep& step : posed.steps) {
    if (!step.line.empty() && !is_true(step.line)) return "the step " + step.line;
    reaches_answer = reaches_answer || is_near(value_of(step.line), answer);
    if (!step.columns) continue;
    const double expected =
        value_of(display_text(step.columns->digits.calculation())) / std::pow(10.0, step.columns->places);
    for (const bool compensates : {false, true}) {
      if (!is_near(value_on_grid(*step.columns, {.compensates = compensates}), expected)) return "the grid";
    }
    reaches_answer = reaches_answer || is_near(expected, answer);
  }
  // A gap in a fraction or before a % is a part of the last line, and a mixed number is put together from two.
  const std::string& last = posed.steps.back().line;
  const bool is_in_last =
      last.find(line_with(posed, posed.answer).substr(line_with(posed, posed.answer).rfind(' ') + 1)) !=
          std::string::npos ||
      last.find(posed.answer.text()) != std::string::npos;
  if (!reaches_answer && !is_in_last) return "the steps stop short";
  return posed.picture && !is_picture_true(posed, answer) ? "the picture" : "";
}

}  // namespace tallystick::reference
