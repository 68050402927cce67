// The same for questions that are no calculation. It works the answer out from what the child is shown: the English
// words, the numbers in them, the figure and the choices. It never reads the givens that the skill made them from.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "learning/skills/reference.h"

namespace tallystick::reference {

// With its placeholders.
inline std::string english_of(const Posed& posed) {
  std::string all;
  for (const char* sentence : posed.story) all.append(sentence).append(" ");
  return all + posed.asks.english;
}

inline bool says(const Posed& posed, std::string_view words) {
  return english_of(posed).find(words) != std::string::npos;
}

// Not a number, unless the words have it.
inline double told(const Posed& posed, std::size_t place) {
  if (!says(posed, "{" + std::to_string(place) + "}")) return std::nan("");
  const std::string& value = posed.asks.values.at(place);
  return value_of(value.starts_with('#') ? value.substr(1) : value);
}

inline double rounding_unit(const Posed& posed) {
  const std::map<std::string, double> units{{"whole number", 1},   {"tenth", 0.1},           {"hundredth", 0.01},
                                            {"ten", 10},           {"hundred", 100},         {"thousand", 1e3},
                                            {"ten thousand", 1e4}, {"hundred thousand", 1e5}};
  for (const auto& [name, size] : units) {
    if (says(posed, "nearest " + name + ".") || says(posed, "nearest " + name + ",")) return size;
  }
  return std::nan("");
}

// The one number that the words leave out of `relation`, which is 0 when it holds and is linear in each.
inline double left_out(const Posed& posed, std::size_t count,
                       const std::function<double(const std::vector<double>&)>& relation) {
  std::vector<double> numbers;
  for (std::size_t place = 0; place < count; ++place) numbers.push_back(told(posed, place));
  const auto is_missing = [](double number) { return std::isnan(number); };
  if (std::ranges::count_if(numbers, is_missing) != 1) return std::nan("");
  double& unknown = *std::ranges::find_if(numbers, is_missing);
  unknown = 0;
  const double at_zero = relation(numbers);
  unknown = 1;
  return at_zero / (at_zero - relation(numbers));
}

inline double story_answer(const Posed& posed, std::string_view id) {
  using Numbers = const std::vector<double>&;
  if (id == "story-remainder") {
    if (std::isnan(told(posed, 0))) return (told(posed, 1) * told(posed, 2)) + told(posed, 3);
    const double groups = told(posed, 0) / told(posed, 1);
    if (says(posed, "need") || says(posed, "all across")) return std::ceil(groups);
    const bool asks_rest = says(posed, "left") || says(posed, "last") || says(posed, "not full");
    return asks_rest ? std::fmod(told(posed, 0), told(posed, 1)) : std::floor(groups);
  }
  if (id == "story-steps") {
    const bool has_groups = !says(posed, "bus") && !says(posed, "marbles") && !says(posed, "roses");
    const double sign = says(posed, "photos") || says(posed, "seeds") ? 1 : -1;
    return left_out(posed, 4,
                    [&](Numbers n) { return (has_groups ? n[0] * n[1] : n[0] + n[1]) + (sign * n[2]) - n[3]; });
  }
  const bool is_percent = says(posed, "%") || says(posed, "percentage");
  const bool is_share = id == "story-parts" && (says(posed, "club") || says(posed, "book") || says(posed, "ridden"));
  if (id == "story-groups" || is_share || is_percent)
    return left_out(posed, 3, [&](Numbers n) { return (n[0] * n[1] / (is_percent ? 100 : 1)) - n[2]; });
  return left_out(posed, 3, [](Numbers n) { return n[0] + n[1] - n[2]; });
}

// What a child gets who takes the first such word, and uses it on the first two numbers.
inline double answer_by_keywords(const Posed& posed) {
  std::vector<double> numbers;
  for (std::size_t place = 0; place < posed.asks.values.size(); ++place) {
    if (!std::isnan(told(posed, place))) numbers.push_back(told(posed, place));
  }
  const auto [less, more] = std::minmax(numbers[0], numbers[1]);
  const std::map<std::string, double> results{
      {"more", more + less},    {"altogether", more + less}, {"in all", more + less}, {"added", more + less},
      {"gained", more + less},  {"older", more + less},      {"taller", more + less}, {"left", more - less},
      {"fewer", more - less},   {"away", more - less},       {"sold", more - less},   {"younger", more - less},
      {"shorter", more - less}, {"rest", more - less},       {"each", more * less},   {"times", more * less},
      {"share", more / less},   {"split", more / less},      {"cut", more / less},    {"equal", more / less}};
  const std::string english = english_of(posed);
  const auto first =
      std::ranges::min_element(results, {}, [&](const auto& entry) { return english.find(entry.first); });
  return says(posed, first->first) ? first->second : more + less;
}

inline double shaded_share(const SkillPicture& figure) {
  if (const auto* pie = std::get_if<Pie>(&figure))
    return static_cast<double>(pie->shaded) / static_cast<double>(pie->parts);
  const std::vector<Bars::Run>& runs = std::get<Bars>(figure).rows.at(0).runs;
  return static_cast<double>(runs.at(0).count) / static_cast<double>(runs.at(0).count + runs.at(1).count);
}

inline double round_to(double number, double unit) { return std::floor((number / unit) + 0.5 + 1e-9) * unit; }

inline double figure_answer(const Posed& posed, const SkillPicture& figure) {
  if (const auto* blocks = std::get_if<Blocks>(&figure)) return static_cast<double>((10 * blocks->tens) + blocks->ones);
  if (const auto* scale = std::get_if<Scale>(&figure)) return value_of(scale->pins.at(0).at);
  const auto* track = std::get_if<Track>(&figure);
  if (track == nullptr) return says(posed, "not shaded") ? 1 - shaded_share(figure) : shaded_share(figure);
  const auto gap = std::ranges::find(track->cells, "?") - track->cells.begin();
  const std::size_t known = gap < 2 ? 2 : 0;
  const double step = value_of(track->cells.at(known + 1)) - value_of(track->cells.at(known));
  return value_of(track->cells[known]) + (step * (static_cast<double>(gap) - static_cast<double>(known)));
}

inline double ratio_answer(const Posed& posed) {
  if (!posed.shown.empty())
    return value_of(posed.shown.substr(posed.shown.find('=') + 1), 1) / Reader(posed.shown, 1).sides()[0];
  if (says(posed, "paint")) return told(posed, 2) * told(posed, 1) / told(posed, 0);
  if (says(posed, "necklace")) return told(posed, 1) * (1 + (1 / told(posed, 0)));
  const double first = told(posed, 0) / (1 + (1 / told(posed, 1)));
  return says(posed, "bigger") ? std::max(first, told(posed, 0) - first) : std::min(first, told(posed, 0) - first);
}

// For a choice, it is the value of the right one.
inline double given_answer(const Posed& posed, std::string_view id) {
  const double first = told(posed, 0);
  const double second = told(posed, 1);
  if (id.starts_with("story-")) return story_answer(posed, id);
  if (id == "ratio") return ratio_answer(posed);
  if (posed.figure) return figure_answer(posed, *posed.figure);
  if (says(posed, "Put your mark") || says(posed, "in digits") || says(posed, "Roman")) return first;
  if (says(posed, "one more") || says(posed, "one less")) return says(posed, "more") ? first + 1 : first - 1;
  if (says(posed, "more than") || says(posed, "less than"))
    return says(posed, "more") ? second + first : second - first;
  if (says(posed, "warmer")) return second - first;
  if (says(posed, " tens")) return says(posed, "{0} tens") ? (10 * first) + second : (10 * second) + first;
  const double unit = rounding_unit(posed);
  if (says(posed, "estimate")) {
    const std::size_t space = posed.shown.find(' ');
    const double change = value_of("0" + posed.shown.substr(space, posed.shown.find(" ≈") - space));
    return round_to(value_of(posed.shown.substr(0, space)), unit) +
           std::copysign(round_to(std::abs(change), unit), change);
  }
  if (says(posed, "Round")) return round_to(first, unit);
  std::vector<double> choices;
  for (const std::string& choice : posed.choices) choices.push_back(value_of(choice));
  return says(posed, "biggest") ? std::ranges::max(choices) : std::ranges::min(choices);
}

inline bool is_to_be_tapped(const Posed& posed, double number) {
  const auto divides = [](double part, double whole) { return std::fmod(whole, part) == 0; };
  if (says(posed, "even") || says(posed, "odd")) return divides(2, number) == says(posed, "even");
  if (says(posed, "multiple")) return divides(told(posed, 0), number);
  if (says(posed, "factor"))
    return divides(number, told(posed, 0)) && (!says(posed, "both") || divides(number, told(posed, 1)));
  int factors = 0;
  for (int part = 1; part <= number; ++part) factors += divides(part, number) ? 1 : 0;
  return factors == 2;
}

inline bool is_answer_true(const Posed& posed, std::string_view id) {
  if (says(posed, "Which sign")) return is_true(line_with(posed, posed.answer));
  if (posed.choices.empty()) return is_near(value_of(posed.answer.text()), given_answer(posed, id));
  for (std::size_t place = 1; place <= posed.choices.size(); ++place) {
    const double choice = value_of(posed.choices[place - 1]);
    const auto answer = static_cast<std::size_t>(posed.answer.top);
    if (posed.wants_several ? is_to_be_tapped(posed, choice) != ((answer >> place) % 2 == 1)
                            : is_near(choice, given_answer(posed, id)) != (answer == place))
      return false;
  }
  return true;
}

inline bool are_given_bars_true(const Bars& bars, std::string_view id, double answer) {
  std::vector<double> lengths;
  for (const Bars::Row& row : bars.rows) {
    double length = 0;
    double shaded = 0;
    for (const Bars::Run& run : row.runs) {
      if (!run.label.empty() && run.label != "…" && !is_near(value_of(run.label, answer), value_of(run.size)))
        return false;
      length += value_of(run.size) * static_cast<double>(run.count);
      if (run.tone != Bars::Tone::empty) shaded += value_of(run.size) * static_cast<double>(run.count);
    }
    // A caption that is no number is a name.
    if (!std::isnan(value_of(row.caption)) && !is_near(value_of(row.caption), shaded)) return false;
    lengths.push_back(length);
  }
  if (id == "ratio")
    return is_near(lengths[0] + lengths[1], answer) || is_near(lengths[0], answer) || is_near(lengths[1], answer);
  if (!id.starts_with("story-") && !bars.has_wholes) return true;
  return std::ranges::all_of(lengths, [&](double length) { return is_near(length, lengths[0]); });
}

inline bool is_given_picture_true(const SkillPicture& picture, const Posed& posed, std::string_view id) {
  const double answer = value_of(posed.answer.text());
  if (posed.figure && (posed.figure->index() != picture.index() ||
                       !is_near(figure_answer(posed, picture), figure_answer(posed, *posed.figure))))
    return false;
  if (const auto* bars = std::get_if<Bars>(&picture)) return are_given_bars_true(*bars, id, answer);
  if (const auto* scale = std::get_if<Scale>(&picture)) {
    const auto is_labelled_truly = [&](const Scale::Pin& pin) {
      return is_near(value_of(pin.label, answer), value_of(pin.at));
    };
    const bool ends_rightly = scale->stops.empty() || is_near(value_of(scale->stops.back()), answer) ||
                              is_near(value_of(scale->stops.back() - scale->stops.front()), answer);
    return std::ranges::all_of(scale->pins, is_labelled_truly) && ends_rightly &&
           (!posed.scale || (scale->from == posed.scale->from && scale->to == posed.scale->to));
  }
  if (const auto* track = std::get_if<Track>(&picture)) {
    for (std::size_t i = 0; i < track->cells.size() && track->cells[i] != "…"; ++i) {
      if (track->hop.empty() ? !is_true(track->cells[i] + "=" + track->notes.at(i))
                             : i > 0 && !is_true(track->cells[i - 1] + track->hop + "=" + track->cells[i], answer))
        return false;
    }
    return true;
  }
  if (const auto* chart = std::get_if<PlaceChart>(&picture))
    return std::ranges::all_of(chart->rows,
                               [&](const Number& row) { return is_mentioned(posed, value_of(row.text())); });
  if (const auto* grid = std::get_if<Squares>(&picture))
    return is_near(static_cast<double>(grid->across * grid->down), value_of(posed.lesson.values.at(0)));
  return posed.figure || is_near(figure_answer(posed, picture), answer);
}

// The first thing that is not true, or else empty.
inline std::string fault_in_given(const Posed& posed, std::string_view id) {
  if (!is_answer_true(posed, id)) return "the answer " + posed.answer.text();
  if (posed.steps.empty()) return "no steps";
  if (posed.scale) {
    const double steps = (value_of(posed.value) - value_of(posed.scale->from)) /
                         value_of(posed.scale->to - posed.scale->from) * posed.scale_steps;
    if (posed.slack == 0 && !is_near(steps, std::round(steps))) return "the mark cannot reach it";
  }
  for (const SkillStep& step : posed.steps) {
    const std::size_t about = step.line.find(" ≈ ");
    const bool holds = about == std::string::npos
                           ? step.line.empty() || is_true(step.line, value_of(posed.value))
                           : is_near(round_to(value_of(step.line.substr(0, about)), rounding_unit(posed)),
                                     value_of(step.line.substr(step.line.rfind(' '))));
    if (!holds) return "the step " + step.line;
    if (step.picture && !is_given_picture_true(*step.picture, posed, id)) return "the picture of a step";
  }
  return posed.picture && !is_given_picture_true(*posed.picture, posed, id) ? "the picture" : "";
}

}  // namespace tallystick::reference
