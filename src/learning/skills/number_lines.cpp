#include "learning/skills/number_lines.h"

namespace tallystick {
namespace {

constexpr Misconception marks_counted{translatable("Did you count the little marks? Count the gaps between them."),
                                      translatable("Counts the marks on a line, not the gaps")};
constexpr Misconception too_far{translatable("Did you go too far? Find the middle of the line first."),
                                translatable("Puts numbers too far along an empty line")};

void teach_ticks(Posed& posed, Scale scale) {
  const auto written = [&](Rational value) { return posed.answer.has_bar() ? as_fraction(value) : as_decimal(value); };
  const Rational along = parts_along(posed, scale);
  posed.lesson =
      sentence("Find what one gap is worth. On this line it is {0}. Then count the gaps.", written(scale.gap()));
  const Rational span = scale.gap() * scale.numbered_every;
  // The youngest have not met dividing or multiplying, so whole gaps are counted.
  const bool is_counted = scale.gap().is_whole();
  posed.step(sentence("There are {0} equal gaps from {1} to {2}, so each is worth {3}.", scale.numbered_every,
                      scale.from, scale.from + span, written(scale.gap())),
             is_counted ? "" : line(span, "÷", scale.numbered_every, "=", written(scale.gap())));
  // From the last numbered tick, but a fraction counts all of its parts, and a negative number counts back.
  Rational start = posed.answer.has_bar() ? scale.from : scale.from + (span * (along.top() / scale.numbered_every));
  if (posed.value < 0) start = 0;
  const Rational hop = posed.value < start ? scale.gap() * -1 : scale.gap();
  const std::int64_t hops = ((posed.value - start) / hop).top();
  const std::string counted = is_counted ? line(scale.gap() * hops) : line(hops, "×", written(scale.gap()));
  const bool starts_bare = start == 0 && Rational() < hop && !is_counted;
  posed.step(sentence("Count the gaps from {0}.", start),
             line(starts_bare ? counted : line(start, hop < 0 ? "−" : "+", counted), "=", posed.answer));
  for (std::int64_t i = 0; i <= hops; ++i) scale.stops.push_back(start + (hop * i));
  posed.misleads(marks_counted, posed.scale ? posed.value - hop : posed.value + hop);
  posed.picture = std::move(scale);
}

void teach_estimating(Posed& posed, Scale scale) {
  const Rational length = scale.to - scale.from;
  const Rational middle = scale.from + (length / 2);
  posed.lesson = sentence("Imagine the line cut into equal parts. Find the middle first, and go from there.");
  posed.step(sentence("The middle of the line is {0}.", middle));
  posed.step(posed.value < middle ? sentence("{0} comes before the middle.", posed.answer)
                                  : sentence("{0} comes after the middle.", posed.answer),
             line(posed.answer, posed.value < middle ? "<" : ">", middle));
  posed.step(sentence("Imagine {0} equal gaps. Each is worth {1}.", scale.parts,
                      posed.answer.has_bar() ? as_fraction(scale.gap()) : as_decimal(scale.gap())));
  for (const int tenths : {1, 2}) posed.misleads(too_far, posed.value + (length * tenths / 10));
  if (scale.parts % 2 == 0 && !posed.answer.has_bar()) scale.numbered_every = scale.parts / 2;
  posed.picture = std::move(scale);
}

}  // namespace

std::string line_question(OnLine task, const Number& at, Rational from, Rational to, int parts) {
  return givens(static_cast<int>(task), at, from, to, parts);
}

OnLine read_or_place(Random& random) { return random.one_in(2) ? OnLine::read : OnLine::place; }

Rational parts_along(const Posed& posed, const Scale& scale) { return (posed.value - scale.from) / scale.gap(); }

std::optional<Scale> pose_on_line(Posed& posed) {
  posed.set_answer(posed.given(1));
  Scale scale{posed.given(2).value(), posed.given(3).value(), posed.whole(4), posed.whole(4)};
  if (!is_between(posed.whole(0), 0, 2) || !is_drawable(scale) || !(scale.from < posed.value) ||
      !(posed.value < scale.to))
    return std::nullopt;
  const auto task = static_cast<OnLine>(posed.whole(0));
  // Each whole is numbered among fractions and decimals, and the middle of a long line.
  const Rational parts_a_whole = Rational(1) / scale.gap();
  if (parts_a_whole.is_whole() && is_between(parts_a_whole.top(), 2, scale.parts)) {
    scale.numbered_every = parts_a_whole.top();
  } else if (scale.parts == 20) {
    scale.numbered_every = 10;
  }
  const Rational along = parts_along(posed, scale);
  const bool is_on_tick = along.is_whole() && along.top() % scale.numbered_every != 0;
  if (task == OnLine::estimate ? along * 2 == scale.parts : !is_on_tick || (posed.value < 0 && scale.to < 0))
    return std::nullopt;
  if (task == OnLine::read) {
    posed.asks = posed.answer.has_bar() ? sentence("What fraction does the arrow point to?")
                                        : sentence("What number does the arrow point to?");
    scale.pins = {{posed.value, "?"}};
    posed.figure = scale;
    if (posed.answer.has_bar()) posed.shown = blank_symbol;
  } else {
    posed.asks = sentence("Put your mark at {0}.", posed.answer);
    posed.scale = task == OnLine::place ? scale : Scale{scale.from, scale.to};
    posed.scale_steps = task == OnLine::place ? static_cast<int>(scale.parts) : 50;
  }
  if (task == OnLine::estimate) posed.slack = (scale.to - scale.from) / 20;
  (task == OnLine::estimate ? teach_estimating : teach_ticks)(posed, scale);
  return task == OnLine::estimate ? Scale{scale.from, scale.to} : scale;
}

}  // namespace tallystick
