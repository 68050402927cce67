#include "learning/facts/scheduler.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "learning/lessons/lesson.h"

namespace tallystick {
namespace {

// A fact rests after either. One that is missed so often is not sticking today, and drill would only discourage.
constexpr int most_askings = 5;
constexpr int most_misses = 3;
constexpr int most_askings_of_rule = 3;
// A fact in hand comes back after one other question, then at gaps that double up to the last.
constexpr int first_return_gap = 2;
constexpr int last_return_gap = 8;

// A need is the chance that a fact is not known by heart. Under this much, it can be left until it is due.
constexpr float least_need = 0.25F;
// A new fact waits for any old one that is needed more than this. Beyond the plan there is no hurry, and it waits for
// all.
constexpr float need_of_new = 0.42F;
// Of a fact that is not yet fluent, or went badly last time, until it has been asked today.
constexpr float need_of_check = 0.5F;
// An answer given a few questions ago is still in the child's head, and its neighbours in the table are confused with
// it. After so many questions, half of their worth is back.
constexpr float half_worth_lag = 4;

// A child who is missing more than one in so many gets a fact that they know.
constexpr int questions_a_miss = 4;

// While every answer is right, at any speed, so many new facts come at this gap whatever else is needed.
constexpr int sure_new_facts = 3;
constexpr int sure_gap = 6;
// One new fact in so many is from the steps that placement skipped.
constexpr int look_back_every = 3;
// Strengths of a new fact. One that is probably known does not hold up the teaching order.
constexpr float likely_known = 0.75F;
constexpr float likely_lacking = 0.5F;

constexpr int stumbles_for_lesson = 3;
constexpr double days_between_quicker_ways = 7;

// One step apart in the table, either way round, as 6 × 7 and 8 × 6 are.
bool are_neighbours(const Fact& one, const Fact& other) {
  const auto apart = [&](const Fact& fact) {
    return std::abs(one.first - fact.first) + std::abs(one.second - fact.second);
  };
  return one.operation == other.operation && (apart(other) == 1 || apart(other.mirror()) == 1);
}

float worth_after(int lag) { return static_cast<float>(lag) / (static_cast<float>(lag) + half_worth_lag); }

// From 1 down to `least`, so that equal facts come in no order that can be learned.
float by_chance(float least, Random& random) {
  return 1 - ((1 - least) * static_cast<float>(random.between(0, 100)) / 100);
}

}  // namespace

bool Scheduler::Card::is_resting() const { return times_asked >= most_askings || misses >= most_misses; }

Scheduler::Scheduler(const std::vector<Fact>& facts, FluencyLimit limit) : limit_(limit) {
  for (const Fact& fact : facts) {
    const auto rule = rule_of(fact);
    const auto same =
        rule ? std::ranges::find(cards_, rule, [](const Card& card) { return rule_of(card.fact()); }) : cards_.end();
    (same == cards_.end() ? cards_.emplace_back(Card{.step = step_of(fact)}) : *same).facts.push_back(fact);
  }
}

Scheduler::Choice Scheduler::next(const Moment& moment) {
  deal(moment);
  const Card* card = trial(moment);
  is_trial_ = card != nullptr;
  const Card* fresh = next_new(moment);
  if (card == nullptr && misses_ == 0 && new_facts_ < sure_new_facts && asked_ - new_fact_at_ > sure_gap) card = fresh;
  if (card == nullptr) card = due_return(moment);
  const bool is_missing_too_many = (misses_ + 1) * questions_a_miss > std::max(asked_ + 1, 4 * questions_a_miss);
  if (is_missing_too_many && !is_trial_ && (card == nullptr || support_for(*card, moment) == Support::none)) {
    if (const Card* sure = surest(moment)) card = sure;
  }
  bool is_spare = false;
  if (card == nullptr) {
    const Offer old = neediest(moment);
    const bool is_beyond_plan = moment.place != nullptr && moment.place->is_beyond_plan;
    card = fresh != nullptr && old.worth < (is_beyond_plan ? least_need : need_of_new) ? fresh : old.card;
    is_spare = fresh == nullptr && !old.is_any_needed;
  }
  current_ = card == nullptr ? 0 : static_cast<std::size_t>(card - cards_.data());
  return {cards_[current_].fact(), is_trial_ ? Support::none : support_for(cards_[current_], moment), is_spare};
}

// Sets each card beside the child's step, and turns each rule to another of its facts.
void Scheduler::deal(const Moment& moment) {
  for (Card& card : cards_) {
    int own_step = path_length;
    if (const PathPlace* place = moment.place) {
      own_step = card.step > last_step_of_sums ? place->beside.value_or(place->step) : place->step;
      card.steps_behind = own_step - card.step;
    }
    if (!card.is_rule()) continue;
    Fact& drawn = card.facts[moment.random.index(card.facts.size())];
    if (step_of(drawn) <= own_step) std::swap(card.facts.front(), drawn);
  }
}

const Scheduler::Card* Scheduler::trial(const Moment& moment) const {
  if (moment.place == nullptr || !moment.place->is_trial) return nullptr;
  std::vector<const Card*> telling;
  for (const Card& card : cards_) {
    const Fact& fact = card.fact();
    if (card.step == moment.place->step && is_telling(fact) && !moment.mastery.has_met(fact) && !repeats_answer(card))
      telling.push_back(&card);
  }
  return telling.empty() ? nullptr : telling[moment.random.index(telling.size())];
}

const Scheduler::Card* Scheduler::due_return(const Moment& moment) const {
  const Card* found = nullptr;
  for (const Card& card : cards_) {
    const bool is_due = card.return_gap > 0 && card.asked_at + card.return_gap <= asked_;
    if (!is_due || card.steps_behind < 0 || repeats_answer(card)) continue;
    // A lesson that is owed comes today, even to a fact that has had its share.
    if (card.is_resting() && (card.was_just_taught || support_for(card, moment) != Support::lesson)) continue;
    if (found == nullptr || card.return_gap < found->return_gap) found = &card;
  }
  return found;
}

const Scheduler::Card* Scheduler::surest(const Moment& moment) const {
  Offer best{.worth = likely_lacking};
  for (const Card& card : cards_) {
    const bool is_on_offer = card.steps_behind >= 0 && !card.is_resting() && !card.is_rule() && !repeats_answer(card);
    if (!is_on_offer || !moment.mastery.has_met(card.fact())) continue;
    const float worth = moment.mastery.strength(card.fact(), moment.now) * worth_after(asked_ - card.asked_at);
    if (worth > best.worth) best = {&card, worth};
  }
  return best.card;
}

// The child's step goes in teaching order, but what is probably known comes last. The steps that were skipped go by
// doubt, with the nearest most often.
const Scheduler::Card* Scheduler::next_new(const Moment& moment) const {
  std::array<Offer, 3> offers;
  auto& [own, beside, skipped] = offers;
  for (const Card& card : cards_) {
    if (card.steps_behind < 0 || moment.mastery.history(card.fact()).is_met() || repeats_answer(card)) continue;
    float doubt = 1 - moment.mastery.strength(card.fact(), moment.now);
    if (card.steps_behind > 0) {
      doubt *= by_chance(0, moment.random) / static_cast<float>(1 + card.steps_behind);
    } else if (card.is_rule() || doubt > 1 - likely_known) {
      // One that has been asked is still new if it was only guessed at.
      doubt = worth_after(asked_ - card.asked_at);
    }
    Offer& offer = card.steps_behind > 0                                          ? skipped
                   : moment.place != nullptr && card.step == moment.place->beside ? beside
                                                                                  : own;
    if (offer.card == nullptr || doubt > offer.worth) offer = {&card, doubt};
  }
  const int turn = new_facts_ % look_back_every;
  for (const Offer& offer :
       {turn > 0 ? beside : own, turn == look_back_every - 1 ? skipped : own, own, beside, skipped}) {
    if (offer.card != nullptr) return offer.card;
  }
  return nullptr;
}

Scheduler::Offer Scheduler::neediest(const Moment& moment) const {
  Offer best;
  for (const Card& card : cards_) {
    if (card.steps_behind < 0 || !moment.mastery.history(card.fact()).is_met()) continue;
    const float needed = card.is_resting() ? 0 : need(card, moment);
    best.is_any_needed |= needed > 0;
    // Where nothing is needed, the weakest comes first.
    float worth = needed + ((1.1F - moment.mastery.strength(card.fact(), moment.now)) / 100);
    worth *= worth_after(asked_ - card.asked_at) * worth_after(asked_ - card.neighbour_asked_at);
    worth *= by_chance(0.9F, moment.random);
    // These are asked only where there is nothing else.
    if (card.return_gap > 0) worth = 0;
    if (card.is_resting()) worth = -static_cast<float>(card.times_asked) / static_cast<float>(card.facts.size());
    if (repeats_answer(card)) worth -= static_cast<float>(card.asked_at + 1 == asked_ ? 3 * asked_ : asked_ + 1);
    if (best.card == nullptr || worth > best.worth) best = {&card, worth, best.is_any_needed};
  }
  return best;
}

float Scheduler::need(const Card& card, const Moment& moment) const {
  const Mastery& mastery = moment.mastery;
  const Fact& fact = card.fact();
  const FactHistory& history = mastery.history(fact);
  // A rule gives many facts, so it must be sure. It need not be quick, and is not drilled.
  if (card.is_rule() && card.times_asked >= most_askings_of_rule) return 0;
  const FluencyLimit limit = card.is_rule() ? std::nullopt : limit_;
  const float lack = (1 - mastery.strength(fact, moment.now)) * (card.is_rule() ? 2.0F : 1.0F);
  const bool is_fluent = is_secure(mastery.state(fact, limit));
  if (card.times_asked == 0 && !(is_fluent && history.began_well(limit))) return std::max(lack, need_of_check);
  const bool is_unproved = !is_fluent || (card.times_asked == 0 && !history.is_kept(limit));
  return is_unproved || lack > least_need || mastery.is_due(fact, moment.now) ? lack : 0;
}

Support Scheduler::support_for(const Card& card, const Moment& moment) const {
  const Mastery& mastery = moment.mastery;
  const Fact& fact = card.fact();
  const FactHistory& history = mastery.history(fact);
  if (!history.is_met()) {
    if (card.steps_behind > 0) return Support::none;
    if (mastery.expects_miss() && mastery.strength(fact, moment.now) < likely_lacking) return Support::lesson;
    return moment.place != nullptr && card.step <= last_early_step ? Support::picture : Support::none;
  }
  // Counting on is quicker than counting all, but is worth saying only once.
  const bool needs_quicker_way =
      !card.is_rule() && mastery.is_slow(fact, limit_) &&
      (!history.taught_day || (mastery.day_at(moment.now) - *history.taught_day >= days_between_quicker_ways &&
                               !std::ranges::all_of(lessons_for(fact), &FactLesson::is_counting)));
  if (history.stumbles >= stumbles_for_lesson || needs_quicker_way) return Support::lesson;
  return card.was_just_taught ? Support::picture : Support::none;
}

void Scheduler::note(const Answer& answer, const Mastery& mastery) {
  Card& card = cards_[current_];
  for (Card& other : cards_) {
    if (are_neighbours(other.fact(), card.fact())) other.neighbour_asked_at = asked_;
  }
  if (!is_trial_ && !card.is_rule() && !mastery.has_met(card.fact())) {
    ++new_facts_;
    new_fact_at_ = asked_;
  }
  misses_ += answer.is_right() || is_trial_ ? 0 : 1;
  card.misses += answer.is_right() ? 0 : 1;
  last_answer_ = answer.problem.answer();
  ++card.times_asked;
  card.asked_at = asked_++;
  card.was_just_taught = answer.support >= Support::lesson;
  const bool is_slow = !card.is_rule() && card.steps_behind == 0 && answer.support == Support::none &&
                       mastery.speed(answer, limit_) == Speed::slow;
  // A fact that placed the child may be far above them.
  if (!is_trial_ && (card.was_just_taught || !answer.is_right() || (is_slow && card.return_gap == 0))) {
    card.return_gap = first_return_gap;
  } else {
    card.return_gap = card.return_gap >= last_return_gap ? 0 : 2 * card.return_gap;
  }
}

}  // namespace tallystick
