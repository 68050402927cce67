#include "learning/check/check_questions.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace tallystick {
namespace {

// How many of a check's questions one table may have.
struct Quota {
  int table = 0;
  int least = 0;
  int most = 0;
};

constexpr std::array<Quota, 11> quotas{{{2, 0, 2},
                                        {3, 1, 3},
                                        {4, 1, 3},
                                        {5, 1, 3},
                                        {6, 2, 4},
                                        {7, 2, 4},
                                        {8, 2, 4},
                                        {9, 2, 4},
                                        {10, 0, 2},
                                        {11, 1, 3},
                                        {12, 2, 4}}};
constexpr Quota of_easy_tables{.least = 3, .most = 7};

bool is_easy(int table) { return table == 2 || table == 5 || table == 10; }

// One number for each question, within every quota.
std::vector<int> draw_tables(Random& random) {
  while (true) {
    std::vector<int> tables;
    std::vector<int> spare;
    for (const Quota& quota : quotas) {
      for (int place = 0; place < quota.most; ++place) (place < quota.least ? tables : spare).push_back(quota.table);
    }
    random.shuffle(spare);
    for (std::size_t i = 0; std::ssize(tables) < check_length; ++i) tables.push_back(spare[i]);
    random.shuffle(tables);
    const auto easy = std::ranges::count_if(tables, is_easy);
    if (easy >= of_easy_tables.least && easy <= of_easy_tables.most) return tables;
  }
}

std::vector<Problem> englands_questions(Random& random) {
  // The real check's own warm-up.
  std::vector<Problem> questions{
      {Operation::multiply, 1, 12}, {Operation::multiply, 2, 2}, {Operation::multiply, 10, 10}};
  static_assert(warm_up_length == 3);
  // Posted seeds have their questions only if these numbers are drawn first.
  std::vector<int> unused(quotas.size());
  random.shuffle(unused);

  const std::vector<int> firsts = draw_tables(random);
  while (questions.size() < warm_up_length + check_length) {
    questions.resize(warm_up_length);
    const std::vector<int> seconds = draw_tables(random);
    std::array<bool, fact_slots> is_asked{};
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      const Fact fact{Operation::multiply, firsts[i], seconds[i]};
      if (is_asked[fact.slot()]) break;
      is_asked[fact.slot()] = is_asked[fact.mirror().slot()] = true;
      questions.push_back(fact.problem());
    }
  }
  return questions;
}

// Deals facts so that none comes again before all have come.
class Dealer {
 public:
  explicit Dealer(const FactChoice& choice) {
    // By slot, so that a change to the order of teaching changes no seeded check.
    for (const Fact& fact : chosen_facts(choice)) facts_[fact.slot()] = fact;
  }

  Problem deal(const std::optional<Problem>& neighbour, Random& random) {
    std::vector<Fact> best;
    for (const std::optional<Fact>& fact : facts_) {
      if (!fact) continue;
      const int worse_by = best.empty() ? 0 : staleness(*fact, neighbour) - staleness(best.front(), neighbour);
      if (worse_by < 0) best.clear();
      if (worse_by <= 0) best.push_back(*fact);
    }
    const Fact dealt = best[random.index(best.size())];
    ++times_dealt_[dealt.slot()];
    return dealt.problem();
  }

 private:
  // Worst is twice running, then a repeat, then its numbers swapped, and then a 0, which tests little.
  [[nodiscard]] int staleness(const Fact& fact, const std::optional<Problem>& neighbour) const {
    const int times = times_dealt_[fact.slot()];
    const bool came_swapped = is_commutative(fact.operation) && times_dealt_[fact.mirror().slot()] > times;
    return (fact.problem() == neighbour ? 1000 : 0) + (4 * times) + (came_swapped ? 2 : 0) +
           (fact.first == 0 || fact.second == 0 ? 1 : 0);
  }

  std::array<std::optional<Fact>, fact_slots> facts_{};
  std::array<int, fact_slots> times_dealt_{};
};

std::vector<Problem> plain_questions(const FactChoice& choice, Random& random) {
  Dealer dealer(choice);
  std::vector<Problem> questions{dealer.deal(std::nullopt, random)};
  while (questions.size() < check_length) questions.push_back(dealer.deal(questions.back(), random));
  // The warm-up has what is left.
  for (int i = 0; i < warm_up_length; ++i) questions.insert(questions.begin(), dealer.deal(questions.front(), random));
  return questions;
}

}  // namespace

std::vector<Problem> check_questions(const std::optional<FactChoice>& choice, Random random) {
  return choice ? plain_questions(*choice, random) : englands_questions(random);
}

}  // namespace tallystick
