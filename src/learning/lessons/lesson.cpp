#include "learning/lessons/lesson.h"

#include <algorithm>
#include <utility>

#include "core/translatable.h"
#include "learning/facts/mastery.h"

namespace tallystick {
namespace {

using enum Method;
using enum Operation;
using Layout = Counters::Layout;
using Numbering = Counters::Numbering;
using Part = Counters::Part;

constexpr int ten = 10;

Part start(int size) { return {size}; }
Part added(int size, int step = 1) { return {size, step, 0, true}; }
Part taken(int size, int step = 1) { return {size, 0, step, true}; }

// The lessons on one fact, written down one after another.
class Ways {
 public:
  explicit Ways(const Fact& fact) : fact_(fact) {}

  Ways& by(Method method, int a = 0, int b = 0) {
    lessons.push_back({fact_, method, a, b});
    return *this;
  }
  Ways& saying(const Problem& problem) {
    lessons.back().statements.push_back({problem, static_cast<int>(problem.answer())});
    return *this;
  }
  Ways& needing(const Fact& known) {
    lessons.back().builds_on.push_back(known);
    return *this;
  }
  Ways& from(const Fact& known) { return needing(known).saying(known.problem()); }
  // Each with up to three parts. One of size 0 is left out.
  void frames(Part one, Part two = {}, Part three = {}) { draw(Layout::ten_frames, 0, {one, two, three}); }
  void rows(int columns, Part one, Part two, Part three = {}) { draw(Layout::rows, columns, {one, two, three}); }
  void array(int columns, Part one, Part two = {}) {
    draw(Layout::array, columns, {one, two});
    FactLesson& lesson = lessons.back();
    Counters& picture = lesson.picture;
    const bool takes = two.goes_at > 0;
    picture.start_label =
        one.size > 1 || takes ? display_text(lesson.statements.front().problem) : std::to_string(columns);
    picture.change_label = (takes ? "− " : "+ ") + std::to_string(two.size * columns);
    // Doubling and halving are named, since their totals would do the child's work.
    if (lesson.method == double_half) picture.change_label = picture.start_label;
    if (lesson.method == half_of_ten) picture.change_label = translatable("half");
  }
  void groups(int size, Part all) { draw(Layout::groups, size, {all}); }
  Ways& numbering(Numbering numbering) {
    lessons.back().picture.numbering = numbering;
    return *this;
  }
  Ways& moving() {
    lessons.back().picture.moves = true;
    return *this;
  }

  std::vector<FactLesson> lessons;

 private:
  void draw(Layout layout, int columns, std::initializer_list<Part> parts) {
    Counters& picture = lessons.back().picture;
    picture.operation = fact_.operation;
    picture.layout = layout;
    picture.columns = columns;
    for (const Part& part : parts) {
      if (part.size > 0) picture.parts.push_back(part);
    }
  }

  Fact fact_;
};

void teach_sum(Ways& ways, int low, int high) {
  if (low == 0) return ways.by(add_nothing).frames(start(high));
  if (high == ten && low < ten) return ways.by(ten_and_ones, low).frames(start(ten), added(low));
  if (low == high && (low <= 5 || low == ten)) {
    return ways.by(double_it, low).numbering(Numbering::counters).rows(low, start(low), added(low));
  }
  const auto by_near_double = [&] {
    ways.by(near_double, low).from({add, low, low}).saying({add, 2 * low, 1});
    ways.rows(high, start(low), added(1), start(low));
  };
  if (low > 2 && high == low + 1 && high < 9) by_near_double();
  if (low + high > ten && low > 2) {
    const int gap = ten - high;
    ways.by(make_ten, gap, low - gap).from({add, high, gap}).saying({add, ten, low - gap});
    ways.moving().frames(start(high), added(gap), added(low - gap, 2));
  }
  if (high == 9 && low == 8) by_near_double();
  if (low > 2 && high != low + 1) {
    ways.by(one_more, high, low - 1)
        .from({add, high, low - 1})
        .saying({add, high + low - 1, 1})
        .frames(start(high + low - 1), added(1));
  }
  ways.by(count_on, high, low).numbering(Numbering::counters).frames(start(high), added(low));
}

void teach_difference(Ways& ways, int left, int gone) {
  const int whole = left + gone;
  if (gone == 0) return ways.by(take_nothing).frames(start(whole));
  if (left == 0) return ways.by(take_all).frames(taken(whole));
  if (gone == ten) return ways.by(take_ten).frames(taken(ten), start(left));
  if (gone > 2) {
    ways.by(think_of_sum, gone, left).from({add, gone, left}).frames(taken(gone), start(left));
    if (whole > ten && left < ten) {
      const int over = whole - ten;
      ways.by(back_through_ten, over, gone - over).saying({subtract, whole, over}).from({subtract, left, gone - over});
      ways.frames(start(left), taken(gone - over, 2), taken(over));
    }
  }
  ways.by(count_back, whole, gone).numbering(Numbering::counters).frames(start(left), taken(gone));
}

// Ways to make `groups` rows of `size` out of fewer or more rows.
void teach_rows(Ways& ways, const Fact& fact, int groups, int size, bool usual) {
  // The factors keep the places that they have in the question.
  const auto rows = [&](int count) {
    return fact.first == groups ? Fact{multiply, count, size} : Fact{multiply, size, count};
  };
  if (groups % 2 == 0 && usual == (groups == 4 || groups == 8)) {
    const int half = groups / 2;
    ways.by(double_half, half, size).from(rows(half)).saying({add, half * size, half * size});
    ways.array(size, start(half), added(half));
  }
  if (usual == (groups == 3 || groups == 6 || groups == 11)) {
    ways.by(one_group_more, groups - 1, size).from(rows(groups - 1)).saying({add, (groups - 1) * size, size});
    ways.array(size, start(groups - 1), added(1));
  }
  if (usual && (groups == 7 || groups == 12)) {
    ways.by(two_groups_more, groups - 2, size).from(rows(groups - 2)).needing(rows(2));
    ways.saying({add, (groups - 2) * size, 2 * size}).array(size, start(groups - 2), added(2));
  }
  if (groups < ten && usual == (groups == 9)) {
    ways.by(one_group_less, groups + 1, size).from(rows(groups + 1)).saying({subtract, (groups + 1) * size, size});
    ways.array(size, start(groups), taken(1));
  }
  if (usual && groups == 5) {
    ways.by(half_of_ten, size).from(rows(ten)).saying({divide, ten * size, 2}).array(size, start(5), taken(5));
  }
}

void teach_product(Ways& ways, const Fact& fact) {
  const int groups = leading_factor(fact.first, fact.second);
  const int size = fact.first + fact.second - groups;
  const auto by_counting = [&] {
    ways.by(count_in_steps, groups).numbering(Numbering::totals).groups(groups, added(size));
  };
  if (groups == 0) return ways.by(times_zero, size).groups(0, start(size));
  if (groups == 1) return ways.by(times_one, size).array(size, start(1));
  if (groups == 2 && size <= largest_addend) {
    ways.by(two_groups, size).from({add, size, size}).array(size, start(1), added(1));
  }
  if (groups == 2 || groups == 5 || groups == ten) by_counting();
  if (groups != 2 && groups != ten) {
    for (const bool usual : {true, false}) {
      teach_rows(ways, fact, groups, size, usual);
      if (size != groups) teach_rows(ways, fact, size, groups, usual);
    }
  }
  if (size != groups) ways.by(turn_round).from(fact.mirror()).moving().array(fact.second, start(fact.first));
}

void teach_quotient(Ways& ways, int groups, int size) {
  if (groups == 0) return ways.by(divide_nothing, size).groups(0, start(size));
  if (groups > 1 && size > 1) {
    ways.by(think_of_product, size, groups * size).from({multiply, groups, size});
    ways.numbering(Numbering::groups).groups(size, added(groups));
  }
  ways.by(count_groups, size, groups * size).numbering(Numbering::totals).groups(size, added(groups));
}

}  // namespace

bool FactLesson::is_counting() const {
  return method == count_on || method == count_back || method == count_in_steps || method == count_groups;
}

std::vector<FactLesson> lessons_for(const Fact& fact) {
  Ways ways(fact);
  switch (fact.operation) {
    case add:
      teach_sum(ways, std::min(fact.first, fact.second), std::max(fact.first, fact.second));
      break;
    case subtract:
      teach_difference(ways, fact.first, fact.second);
      break;
    case multiply:
      teach_product(ways, fact);
      break;
    case divide:
      teach_quotient(ways, fact.first, fact.second);
      break;
  }
  return std::move(ways.lessons);
}

FactLesson lesson_for(const Fact& fact) { return lessons_for(fact).front(); }

FactLesson lesson_for(const Fact& fact, const Mastery& mastery, std::int64_t now) {
  // Counting needs no fact, but is what a lesson should replace: it beats only a fact that is probably lacking.
  constexpr float worth_of_counting = 0.4F;
  constexpr float well_known = 0.7F;
  const std::vector<FactLesson> lessons = lessons_for(fact);
  const FactLesson* best = nullptr;
  float best_footing = -1;
  for (const FactLesson& lesson : lessons) {
    float footing = lesson.builds_on.empty() ? worth_of_counting : well_known;
    // A child who gets there already needs a quicker way.
    if (lesson.is_counting() && mastery.history(fact).recent.right() >= 2) footing = 0;
    for (const Fact& base : lesson.builds_on) {
      // A fact that the child has shown comes before one that they only probably know.
      const bool shown = mastery.tries(base) > 0 || (base.mirror() != fact && mastery.tries(base.mirror()) > 0);
      const float most = shown ? well_known : lesson.method == turn_round ? 0 : well_known - 0.1F;
      footing = std::min({footing, most, mastery.strength(base, now)});
    }
    if (footing > best_footing) {
      best = &lesson;
      best_footing = footing;
    }
  }
  return *best;
}

}  // namespace tallystick
