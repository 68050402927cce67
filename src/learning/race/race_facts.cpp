#include "learning/race/race_facts.h"

#include <algorithm>
#include <utility>

#include "learning/path/path.h"
#include "learning/race/run.h"

namespace tallystick {
namespace {

constexpr std::size_t fewest_facts = 12;
constexpr float mostly_known = 0.8F;

}  // namespace

std::vector<Fact> race_facts(std::vector<Fact> choice, const Mastery& mastery, std::int64_t now) {
  const auto is_given_by_rule = [](const Fact& fact) { return rule_of(fact).has_value(); };
  if (std::ssize(choice) - std::ranges::count_if(choice, is_given_by_rule) >= turns_each * questions_a_turn)
    std::erase_if(choice, is_given_by_rule);
  std::vector<Fact> facts;
  std::erase_if(choice, [&](const Fact& fact) {
    const bool is_known = mastery.tries(fact) > 0 && mastery.state(fact, std::nullopt) >= FactState::learning &&
                          mastery.recall(fact, now) >= mostly_known;
    if (is_known) facts.push_back(fact);
    return is_known;
  });
  while (facts.size() < fewest_facts && !choice.empty()) {
    const auto likeliest =
        std::ranges::max_element(choice, {}, [&](const Fact& fact) { return mastery.recall(fact, now); });
    facts.push_back(*likeliest);
    choice.erase(likeliest);
  }
  return facts;
}

std::vector<Fact> own_facts(const Mastery& mastery, int step) {
  std::vector<Fact> facts;
  for (int one = 1; one <= path_length; ++one) {
    for (const Fact& fact : step_facts(one)) {
      if (one == step || mastery.tries(fact) > 0) facts.push_back(fact);
    }
  }
  return facts;
}

Problem FactDeck::deal() {
  const std::size_t place = dealt_ % facts_.size();
  // The last of one round is not the first of the next.
  const std::size_t held_back = dealt_ > 0 && place == 0 && facts_.size() > 1 ? 1 : 0;
  std::swap(facts_[place], facts_[place + random_.index(facts_.size() - place - held_back)]);
  ++dealt_;
  return facts_[place].problem();
}

}  // namespace tallystick
