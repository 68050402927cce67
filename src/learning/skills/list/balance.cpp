#include <algorithm>

#include "learning/skills/parts.h"
#include "learning/skills/working_through.h"

namespace tallystick::balance_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception as_result{
    translatable("The equals sign means “is the same as”. Do both sides make the same with your number?"),
    translatable("Reads = as “write the answer”")};
constexpr Misconception all_together{
    translatable("Did you put all of the numbers together? The two sides must make the same."),
    translatable("Uses every number, whichever side it is on")};

std::string draw(Random& random, int stage) {
  const int total = stage == 1 ? random.between(5, 10) : (stage == 2 ? random.between(9, 20) : random.between(24, 80));
  const int first = random.between(2, total - 2);
  const int known = random.between(2, total - 2);
  std::string given = line(first, "+", total - first);
  std::string open = random.one_in(2) ? line("? +", known) : line(known, "+ ?");
  if (stage == 1 && random.one_in(2)) return line(total, "=", open);
  if (stage == 3 && random.one_in(2)) {
    const int taken = random.between(2, 19);
    given = line(total + taken, "−", taken);
  } else if (stage == 3) {
    open = line("? −", random.between(2, 9));
  }
  if (stage == 4) {
    const int shared = random.between(2, 4);
    const int left = random.between(2, 6);
    const int right = random.between(2, 3);
    return left == right || left * shared > 12 ? "" : line(left * shared, "×", right, "= ? ×", left);
  }
  if (first == known) return "";
  return random.one_in(4) ? line(open, "=", given) : line(given, "=", open);
}

// `gap` is what goes in the gap.
Bars::Row row_of(const Expression& side, Rational gap, Tone tone) {
  const auto part = [&](const Expression& number, Tone own, std::int64_t count = 1) {
    return number.is_number() ? labelled(number.answer(), own, count) : Bars::Run{count, gap, own, "?"};
  };
  if (side.parts.empty()) return {"", {part(side, tone)}};
  const Expression& left = side.parts[0];
  const Expression& right = side.parts[1];
  if (side.kind == Kind::add) return {side.text(), {part(left, tone), part(right, tone)}};
  if (side.kind == Kind::multiply)
    return {side.text(), {right.is_number() ? part(left, tone, right.number.top) : part(right, tone, left.number.top)}};
  const Rational kept = (left.is_number() ? left.answer() : gap) - (right.is_number() ? right.answer() : gap);
  return {side.text(), {{1, kept, tone}, part(right, Tone::gone)}};
}

bool pose(Posed& posed) {
  constexpr int largest = 100;
  const auto is_small = [](const Expression& part) {
    return part.kind == Kind::gap || (part.is_number() && part.number.is_whole() && part.number.top <= largest);
  };
  const auto is_side = [&](const Expression& side) {
    const bool is_sum = side.kind == Kind::add || side.kind == Kind::subtract || side.kind == Kind::multiply;
    return side.is_number() ? is_small(side) : is_sum && std::ranges::all_of(side.parts, is_small);
  };
  const std::vector<Expression>& sides = posed.question.parts;
  if (posed.question.kind != Kind::equals || !std::ranges::all_of(sides, is_side) || !posed.value.is_whole())
    return false;
  posed.lesson = sentence("The equals sign says that both sides make the same. So the two bars are the same length.");
  Bars bars;
  for (const Expression& side : sides) {
    const Tone tone = &side == sides.data() ? Tone::first : Tone::second;
    if (side.kind == Kind::subtract) {
      posed.lesson = sentence(
          "The equals sign says that both sides make the same. What is left after taking away matches the other side.");
      bars.rows.push_back(row_of(side.parts[0], posed.value, Tone::empty));
    }
    bars.rows.push_back(row_of(side, posed.value, tone));
  }
  posed.picture = bars;
  work_through(posed);
  const std::size_t open = sides[0].has(Kind::gap) ? 0 : 1;
  const Rational other_side = sides[1 - open].answer();
  posed.misleads(as_result, other_side);
  const Expression& known = sides[open].parts[sides[open].parts[0].is_number() ? 0 : 1];
  posed.misleads(all_together, work_out(sides[open].kind, other_side, known.answer()));
  return true;
}

}  // namespace

extern const Skill skill{.id = "balance",
                         .name = translatable("Both sides of the equals sign"),
                         .place = 120,
                         .grades = "1123",
                         .years = "1223",
                         .standard = "1.OA.7",
                         .needs = "missing",
                         .example = "8 + 4 = ? + 5",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::balance_skill
