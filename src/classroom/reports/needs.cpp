#include "classroom/reports/needs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include "classroom/order.h"
#include "learning/check/check_score.h"

namespace tallystick {
namespace {

// What a child with no need is taken to show, and the least share of poor tries that is a need, however many they are.
struct Shares {
  float ordinary = 0;
  float least = 0;
};
// A child who is learning gets about a quarter wrong or slow.
constexpr Shares in_general{0.25F, 0.5F};
// A slip can look like a faulty procedure, and a child does not follow a faulty one every time.
constexpr Shares of_a_procedure{0.1F, 1.0F / 3};
// Many sets of facts are tried on each child, so one must stand well clear of chance.
constexpr float least_strength = 3;
// The Trainer brings a missed fact back three times, so fewer could be two facts on one bad day.
constexpr int least_poor_facts = 7;
// Only the latest count, so that a need ends soon after it is met.
constexpr int days_of_facts = 5;
constexpr std::size_t tries_a_procedure = 20;
// For so many questions, an answer is still in the child's head.
constexpr int echo_questions = 6;
constexpr int enough_questions = 20;
constexpr int days_to_grow = 4;
// Fewer could be one bad minute.
constexpr int least_guesses = 10;
constexpr int questions_a_guess = 6;
constexpr std::size_t most_problems = 10;

struct Try {
  const Answer* answer = nullptr;
  bool is_poor = false;
};
// The latest first.
using Tries = std::vector<Try>;

int count_poor(const Tries& tries) { return static_cast<int>(std::ranges::count(tries, true, &Try::is_poor)); }

float strength_of(const Tries& tries, float expected_share) {
  const float expected = expected_share * static_cast<float>(tries.size());
  return (static_cast<float>(count_poor(tries)) - expected) / std::sqrt(expected * (1 - expected_share));
}

Need described(Need need, const Tries& tries) {
  std::vector<const Answer*> latest;
  std::vector<SortKey> keys;
  std::array<int, all_operations.size()> by_operation{};
  for (const Try& one : tries) {
    if (!one.is_poor) continue;
    const auto place = static_cast<std::size_t>(
        std::ranges::find(latest, one.answer->problem, [](const Answer* answer) { return answer->problem; }) -
        latest.begin());
    if (place == latest.size()) {
      latest.push_back(one.answer);
      keys.emplace_back();
    }
    --keys[place].number;
    ++by_operation[static_cast<std::size_t>(one.answer->problem.operation) - 1];
  }
  need.operation =
      all_operations[static_cast<std::size_t>(std::ranges::max_element(by_operation) - by_operation.begin())];
  // The need is named after that operation, so its example and its lesson are of it too.
  std::vector<std::size_t> places = sorted_positions(keys);
  sort_by(places,
          [&](std::size_t place) { return SortKey{latest[place]->problem.operation == need.operation ? 0 : 1}; });
  for (const std::size_t place : places) {
    if (need.problems.empty()) need.example = *latest[place];
    if (need.problems.size() < most_problems) need.problems.push_back(latest[place]->problem);
  }
  need.tries = static_cast<int>(tries.size());
  need.poor = count_poor(tries);
  return need;
}

// Adds the need where the tries show it. Of two that are the same, the stronger stays.
void weigh(std::vector<Need>& needs, Need need, const Tries& tries, Shares shares) {
  const int poor = count_poor(tries);
  if (poor < (need.kind <= NeedKind::weak_table ? least_poor_facts : 1)) return;
  need.strength = strength_of(tries, shares.ordinary);
  if (need.strength < least_strength || static_cast<float>(poor) < shares.least * static_cast<float>(tries.size()))
    return;
  need = described(need, tries);
  if (need.problems.size() < 2) return;
  const auto same = std::ranges::find_if(needs, [&](const Need& other) { return other.is_same_as(need); });
  if (same == needs.end()) {
    needs.push_back(std::move(need));
  } else if (same->strength < need.strength) {
    *same = std::move(need);
  }
}

// A counted answer is right, and either slow or nearly so.
enum class Outcome : std::uint8_t { quick, nearly_slow, slow, missed };

struct FactTry {
  Fact fact;
  const Answer* answer = nullptr;
  Outcome outcome = Outcome::quick;
};
using FactTries = std::vector<FactTry>;

bool is_in_table(const Fact& fact, int table) { return fact.first == table || fact.second == table; }

template <class Holds>
FactTries those_at(FactTries tries, Holds holds) {
  std::erase_if(tries, [&](const FactTry& one) { return !holds(one.fact); });
  return tries;
}

Tries slow_or_missed(const FactTries& all) {
  Tries tries;
  for (const FactTry& one : all) tries.push_back({one.answer, one.outcome >= Outcome::slow});
  return tries;
}

bool is_mostly_slow(const FactTries& tries) {
  return std::ranges::count(tries, Outcome::slow, &FactTry::outcome) >
         std::ranges::count(tries, Outcome::missed, &FactTry::outcome);
}

void weigh_facts(std::vector<Need>& needs, const FactTries& tries) {
  Tries right;
  for (const FactTry& one : tries) {
    if (one.outcome != Outcome::missed) right.push_back({one.answer, one.outcome != Outcome::quick});
  }
  weigh(needs, {NeedKind::counting}, right, in_general);
  if (!is_mostly_slow(tries)) weigh(needs, {NeedKind::missed_facts}, slow_or_missed(tries), in_general);
}

// A table is weak beside the child's own other facts. Where those are few, an ordinary child's make up the number.
Shares beside_the_rest(const Tries& in_table, const Tries& all) {
  constexpr float ordinary_tries = 20;
  const float poor =
      static_cast<float>(count_poor(all) - count_poor(in_table)) + (in_general.ordinary * ordinary_tries);
  return {poor / (static_cast<float>(all.size() - in_table.size()) + ordinary_tries), of_a_procedure.least};
}

// The tries are at sums and differences, or at products and quotients.
void find_fact_needs(std::vector<Need>& needs, const FactTries& tries, bool additive) {
  // Counting is quick where there is little to count, so small facts must not hide it.
  for (const int least : {0, 2, 4, 6})
    weigh_facts(needs, those_at(tries, [&](const Fact& fact) { return std::min(fact.first, fact.second) >= least; }));
  if (additive)
    weigh_facts(needs, those_at(tries, [](const Fact& fact) { return is_in_table(fact, 8) || is_in_table(fact, 9); }));
  const Tries all = slow_or_missed(tries);
  for (int table = 0; table <= largest_factor; ++table) {
    // 7 × 1 is had from the rule for 1, and says nothing of the 7 table.
    const FactTries in_table = those_at(tries, [&](const Fact& fact) {
      return is_in_table(fact, table) && std::min(fact.first, fact.second) >= std::min(table, 2);
    });
    // These are the tables that children count along, and the first that the path asks of a child who counts.
    const bool is_counted = (table == 2 || table == 5 || table == 10) && is_mostly_slow(in_table);
    if (additive || is_counted) {
      weigh_facts(needs, in_table);
    } else {
      const Tries own = slow_or_missed(in_table);
      weigh(needs, {.kind = NeedKind::weak_table, .table = table}, own, beside_the_rest(own, all));
    }
  }
}

std::optional<int> middle_of(std::vector<int> numbers) {
  if (numbers.empty()) return std::nullopt;
  const auto middle = numbers.begin() + (std::ssize(numbers) / 2);
  std::ranges::nth_element(numbers, middle);
  return *middle;
}

// `by_rule` is the time that the child takes where there is nothing to count.
Outcome outcome_of(const Fact& fact, const Answer& answer, const Mastery& mastery, FluencyLimit limit,
                   std::optional<int> by_rule) {
  if (!is_right_first_time(answer)) return Outcome::missed;
  if (mastery.speed(answer, limit) == Speed::slow) return Outcome::slow;
  // A quick counter gets in just under the limit, but shows by how much longer they take than with + 0 or × 1.
  constexpr int counting_milliseconds = 2000;
  const int allowance = mastery.typing_allowance_milliseconds(fact.problem().answer());
  const bool is_near_limit = speed_of(answer.milliseconds / 5 * 6, allowance, limit) == Speed::slow;
  return is_near_limit && by_rule && answer.milliseconds - counting_milliseconds >= *by_rule ? Outcome::nearly_slow
                                                                                             : Outcome::quick;
}

template <class Bears, class IsPoor>
Tries latest_written(const std::vector<Answer>& answers, Bears bears, IsPoor is_poor) {
  Tries tries;
  for (const Answer& answer : std::views::reverse(answers)) {
    if (tries.size() == tries_a_procedure) break;
    if (bears(answer.problem)) tries.push_back({&answer, is_poor(answer)});
  }
  return tries;
}

void find_written_needs(std::vector<Need>& needs, const std::vector<Answer>& answers) {
  const auto is_missed = [](const Answer& answer) { return !is_right_first_time(answer); };
  for (const Operation operation : all_operations) {
    const auto bears = [&](const Problem& problem) { return problem.operation == operation; };
    weigh(needs, {NeedKind::written_method}, latest_written(answers, bears, is_missed), in_general);
  }
  for (std::size_t i = 0; i < cause_count; ++i) {
    const Need need{.kind = NeedKind::faulty_procedure, .cause = static_cast<Cause>(i)};
    const auto bears = [&](const Problem& problem) { return would_show(need.cause, problem); };
    const auto fits = [&](const Answer& answer) { return diagnose(answer).has(need.cause); };
    weigh(needs, need, latest_written(answers, bears, fits), of_a_procedure);
    // There are more ways to go wrong at a zero than have a name.
    if (need.cause == Cause::borrow_across_zero)
      weigh(needs, need, latest_written(answers, bears, is_missed), in_general);
  }
}

}  // namespace

bool Need::is_same_as(const Need& other) const {
  if (kind != other.kind) return false;
  if (kind == NeedKind::guessing) return true;
  if (kind == NeedKind::misconception) return std::string_view(misconception) == other.misconception;
  if (kind == NeedKind::weak_table) return table == other.table;
  if (kind == NeedKind::faulty_procedure) return cause == other.cause;
  if (kind == NeedKind::written_method) return operation == other.operation;
  return is_additive(operation) == is_additive(other.operation);
}

void Evidence::add(const Answer& answer, Activity activity, std::int64_t day, bool is_recent) {
  if (!is_legal(answer.problem)) return;
  watch_.add(answer);
  if (answer.attempt != 1) return;
  if (is_recent) {
    ++questions_;
    if (std::exchange(last_day_, day) != day) {
      ++days_practised_;
      questions_before_today_ = questions_ - 1;
    }
  }
  // Help that came unasked hides what the child would have done, and so does the clock of a check.
  const bool tells =
      is_recent && !was_cut_off(answer) && (answer.support == Support::none || answer.support == Support::show_me);
  const std::optional<Fact> fact = as_fact(answer.problem);
  if (!fact) {
    if (tells) written_tries_.push_back(answer);
    return;
  }
  if (is_recent) days_asked_.push_back(days_practised_);
  if (watch_.is_guessing()) {
    if (is_recent) guesses_.push_back({answer, days_practised_});
    return;
  }
  Meetings& meetings = meetings_[fact->slot()];
  for (const Fact& met : {*fact, fact->mirror()}) {
    if (met.exists() && !meetings_[met.slot()].first_day) meetings_[met.slot()].first_day = day;
  }
  const int last = std::exchange(meetings.last_question, questions_);
  const bool may_echo = last > questions_before_today_ && questions_ - last <= echo_questions;
  const bool is_new = activity == Activity::trainer && meetings.first_day == day;
  if (tells && has_zero_or_one(*fact) && answer.is_right() && answer.milliseconds > 0)
    rule_milliseconds_.push_back(answer.milliseconds);
  if (tells && !may_echo && !is_new) fact_tries_.push_back({answer, days_practised_});
}

std::vector<Need> Evidence::needs(const Mastery& mastery, FluencyLimit limit, bool has_stalled) const {
  const std::optional<int> by_rule = middle_of(rule_milliseconds_);
  FactTries latest;
  for (const auto& [answer, day] : std::views::reverse(fact_tries_)) {
    if (days_practised_ - day >= days_of_facts) break;
    const Fact fact = as_fact(answer.problem).value_or(Fact());
    latest.push_back({fact, &answer, outcome_of(fact, answer, mastery, limit, by_rule)});
  }
  std::vector<Need> found;
  for (const bool additive : {true, false})
    find_fact_needs(found, those_at(latest, [&](const Fact& fact) { return is_additive(fact.operation) == additive; }),
                    additive);
  find_written_needs(found, written_tries_);
  sort_by(found, [](const Need& need) { return SortKey{-static_cast<std::int64_t>(need.strength * 1000), {}}; });

  if (const std::optional<Need> need = guessing()) found.insert(found.begin(), *need);
  // A child who knows all that they are asked has no room to grow.
  const Tries all = slow_or_missed(latest);
  if (found.empty() && has_stalled && days_practised_ >= days_to_grow && std::ssize(all) >= enough_questions &&
      strength_of(all, in_general.ordinary) >= 0) {
    found.push_back(described({.kind = NeedKind::no_growth, .strength = least_strength}, all));
  }
  return found;
}

std::optional<Need> Evidence::guessing() const {
  const auto is_latest = [&](int day) { return days_practised_ - day < days_of_facts; };
  Tries guessed;
  for (const auto& [answer, day] : std::views::reverse(guesses_)) {
    if (is_latest(day)) guessed.push_back({&answer, true});
  }
  const auto asked = static_cast<int>(std::ranges::count_if(days_asked_, is_latest));
  if (std::ssize(guessed) < least_guesses || std::ssize(guessed) * questions_a_guess < asked) return std::nullopt;
  // Nothing else can be told or taught until it stops, so it comes before any other need.
  Need need = described({.kind = NeedKind::guessing, .strength = 1000}, guessed);
  need.tries = asked;
  return need;
}

bool Evidence::is_enough() const {
  // One day in the Trainer is all new facts.
  return questions_ >= enough_questions &&
         (days_practised_ > 1 || std::ssize(fact_tries_) + std::ssize(written_tries_) >= enough_questions);
}

}  // namespace tallystick
