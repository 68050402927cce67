#include "children.h"

#include <algorithm>
#include <array>

namespace simulated {
namespace {

constexpr double lesson_seconds = 10;
constexpr double copying_seconds = 2;
constexpr double glance_seconds = 2;
// Even a known fact is mistyped now and then.
constexpr double typed_rightly = 0.98;
constexpr double counted_rightly = 0.88;
// Any time varies evenly by this share, either way.
constexpr double spread = 0.3;

struct Ability {
  const char* name;
  // Of the facts of two or more grades ago, of the last grade, of this one, and of those to come.
  std::array<double, 4> share_known;
  double rate;
};

constexpr Ability weak{"weak", {0.8, 0.55, 0.05, 0}, 0.65};
constexpr Ability average{"average", {0.95, 0.85, 0.2, 0}, 1};
constexpr Ability strong{"strong", {1, 0.97, 0.6, 0.1}, 1.4};

Kind kind_of(const Ability& ability, int grade) {
  Kind kind{(grade == 0 ? "K" : "Grade " + std::to_string(grade)) + ", " + ability.name, grade};
  kind.background.rate = ability.rate;
  kind.share_of_skills = ability.share_known;
  for (int taught = 0; taught < std::ssize(kind.background.share_known); ++taught)
    kind.background.share_known[taught] = ability.share_known[std::clamp(taught - grade + 2, 0, 3)];
  return kind;
}

// A moment of trying to recall, then a step for each thing or group that is counted.
double counting_seconds(Card card) {
  return 5 + (1.2 * (card.sign == Sign::over ? card.first : std::min(card.first, card.second)));
}

Try ordinary_try(const Learner& learner, const Asked& asked, double time, Dice& dice) {
  const double pace = 1 - spread + (2 * spread * dice.unit());
  const bool typed = dice.unit() < typed_rightly;
  if (asked.help == Help::lesson) return {typed, false, lesson_seconds + (copying_seconds * pace)};
  const double looking = asked.help == Help::picture ? glance_seconds : 0;
  const double recall = learner.recall(asked.card, time);
  if (dice.unit() < recall) return {typed, typed, looking + (recall_seconds(recall) * pace)};
  // Anybody can count what a picture shows.
  if (learner.counts() || asked.help == Help::picture) {
    return {typed && dice.unit() < counted_rightly, false, looking + (counting_seconds(asked.card) * pace)};
  }
  return {false, false, recall_seconds(recall) * pace};
}

}  // namespace

double Kind::extra_typing_seconds(int number) const {
  return extra_seconds_a_key * static_cast<double>(std::to_string(number).size() + 1);
}

std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds;
  for (int grade = 0; grade <= 5; ++grade) {
    for (const Ability& ability : {weak, average, strong}) kinds.push_back(kind_of(ability, grade));
  }
  const auto add = [&](const char* name, int grade) -> Kind& {
    Kind& kind = kinds.emplace_back(kind_of(average, grade));
    kind.name = name;
    return kind;
  };
  add("Grade 2, always right and never quick", 2).is_never_quick = true;
  add("Grade 3, lacks earlier steps", 3).background.share_known = {0.9, 0.5, 0.15, 0.3, 0};
  add("Grade 3, slow typist", 3).extra_seconds_a_key = 1.2;
  add("Grade 3, new device every day", 3).has_new_device_daily = true;
  return kinds;
}

double recall_seconds(double recall) { return 2 + (5 * (1 - recall)); }

Try first_try(const Kind& kind, const Learner& learner, const Asked& asked, double time, Dice& dice) {
  Try first = ordinary_try(learner, asked, time, dice);
  if (kind.is_never_quick) {
    first.right = true;
    if (asked.help != Help::lesson) first.seconds = (first.recalled ? 4 : 6.5) + (1.5 * dice.unit());
  }
  first.seconds += kind.extra_typing_seconds(asked.card.answer());
  return first;
}

}  // namespace simulated
