#include "learners.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

namespace simulated {
namespace {

struct Start {
  // From 0 to 1.
  double hardness = 0;
  bool known = false;
};

// By Card::index().
using Starts = std::vector<Start>;

// Larger answers are harder, and so is undoing. Doubles, tens and rules are easier, and each child differs.
Starts draw_starts(const Background& background, Dice& dice) {
  Starts starts(card_slots);
  std::vector<double> rank(card_slots);
  for (const Card card : all_cards()) {
    const bool is_easy = std::min(card.first, card.second) <= 1 || card.first == 10 || card.second == 10;
    const double size = std::min(std::sqrt(card.first * card.second) / 10, 1.0) * (is_easy ? 0.4 : 1) *
                        (card.first == card.second ? 0.8 : 1);
    double& hardness = starts[card.index()].hardness;
    hardness = (0.6 * size) + (card.undoes() ? 0.1 : 0) + (0.3 * dice.unit());
    if (card.first > card.second && !card.undoes()) hardness = starts[card.mirror().index()].hardness;
    rank[card.index()] = card.rule() ? 0 : hardness + (0.1 * dice.unit());
  }
  for (int grade = 0; grade < std::ssize(background.share_known); ++grade) {
    std::vector<Card> cards = all_cards();
    std::erase_if(cards, [&](Card card) { return card.grade() != grade; });
    std::ranges::sort(cards, {}, [&](Card card) { return std::pair(rank[card.index()], card.index()); });
    cards.resize(std::lround(background.share_known[grade] * static_cast<double>(cards.size())));
    for (const Card card : cards) starts[card.index()].known = true;
  }
  return starts;
}

// The chance that an answer given this many seconds ago is still in mind.
double still_in_mind(double seconds) { return 0.95 * std::exp(-seconds / 60); }

// One step away in the table. A rule has none, and is nobody's.
std::vector<Card> neighbours(Card card) {
  std::vector<Card> found;
  for (const int step : {-1, 1}) {
    for (const Card other :
         {Card{card.sign, card.first + step, card.second}, Card{card.sign, card.first, card.second + step}}) {
      if (other.exists() && !other.rule() && !card.rule() && other.answer() != card.answer()) found.push_back(other);
    }
  }
  return found;
}

// What every model shares. A rule is one memory, and practice on a fact carries over to the rest of its family.
template <class Item>
class Memories : public Learner {
 public:
  void imagine(Card card, const std::function<void()>& trial) override {
    std::vector<std::pair<Card, Item>> saved;
    for (const Card other : neighbours(card)) saved.emplace_back(other, at(other));
    teach_family(card, [&](Item& item, double /*share*/, Card member) { saved.emplace_back(member, item); });
    trial();
    for (auto& [member, item] : saved) at(member) = std::move(item);
  }

 protected:
  [[nodiscard]] const Item& at(Card card) const { return items_[card.held_as().index()]; }
  Item& at(Card card) { return items_[card.held_as().index()]; }

  template <class Teach>
  void teach_family(Card card, Teach teach) {
    teach(at(card), 1, card);
    if (card.rule()) return;
    for (const auto& [other, share] : {std::pair(card.mirror(), card.undoes() ? 0.2 : 0.4), {card.inverse(), 0.15}}) {
      if (other != card) teach(at(other), share, other);
    }
  }

  std::vector<Item> items_;
};

struct Strength {
  double rate = 0;
  double floor = 0;
  double strength = 0;
  double changed = 0;
  double met = -day;

  [[nodiscard]] double strength_at(double time) const { return strength * std::pow(0.99, (time - changed) / day); }
};

// Repetition counts, and when it happens does not. Each meeting closes a share of the distance to full strength, as
// in Bush and Mosteller's linear model. A correction teaches half as much as a recall. What is newly learned fades.
class RepetitionLearner : public Memories<Strength> {
 public:
  RepetitionLearner(const Starts& starts, double rate) {
    for (const Start& start : starts) {
      items_.push_back({.rate = rate * (0.2 - (0.14 * start.hardness)), .floor = start.known ? 0.97 : 0.03});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Strength& item = at(card);
    const double lasting = item.floor + ((1 - item.floor) * item.strength_at(time));
    return lasting + ((1 - lasting) * still_in_mind(time - item.met));
  }

  void practise(Card card, double time, bool recalled) override {
    teach_family(card, [&](Strength& item, double share, Card /*member*/) {
      item.strength = item.strength_at(time);
      item.strength += item.rate * share * (recalled ? 1 : 0.5) * (1 - item.strength);
      item.changed = time;
    });
    at(card).met = time;
  }
};

struct Traces {
  struct Trace {
    double made;
    double decay;
    double size;
  };

  double weight = 0;
  double old_learning = 0;
  std::vector<Trace> traces;

  [[nodiscard]] double activity(double now) const {
    double sum = old_learning;
    for (const Trace& trace : traces) sum += trace.size * std::pow(1 + now - trace.made, -trace.decay);
    return sum;
  }
};

// Spacing counts. After Pavlik and Anderson's ACT-R model: each meeting leaves a trace that decays as a power of its
// age, and decays faster if the fact was already active. Time between lessons passes at a fortieth of the rate.
class SpacingLearner : public Memories<Traces> {
 public:
  SpacingLearner(const Starts& starts, double rate) {
    for (const Start& start : starts) {
      items_.push_back({.weight = rate * (1.2 - (0.6 * start.hardness)), .old_learning = start.known ? 1.2 : 0.05});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    return 1 / (1 + std::exp((-0.704 - std::log(at(card).activity(felt(time)))) / 0.255));
  }

  void practise(Card card, double time, bool /*recalled*/) override {
    felt_ = felt(time);
    time_ = time;
    teach_family(card, [&](Traces& item, double share, Card /*member*/) {
      item.traces.push_back({felt_, 0.177 + (0.217 * item.activity(felt_)), share * item.weight});
    });
  }

  void imagine(Card card, const std::function<void()>& trial) override {
    const std::pair clocks(time_, felt_);
    Memories::imagine(card, trial);
    std::tie(time_, felt_) = clocks;
  }

 private:
  [[nodiscard]] double felt(double time) const {
    const double gap = time - time_;
    return felt_ + std::min(gap, 120.0) + (std::max(gap - 120, 0.0) / 40);
  }

  double time_ = 0;
  double felt_ = 0;
};

struct Rivalry {
  double step = 0;
  double old_bond = 0;
  double bond = 0;
  double error_bond = 0;
  double changed = 0;
  double met = -day;

  [[nodiscard]] double fading(double time) const { return std::exp((changed - time) / (30 * day)); }
};

// Similar facts interfere, as in Campbell's and Siegler's accounts. The right answer competes with those next to it
// in the table, most of all those just practised, and with the child's own past errors. Practice on a fact weakens its
// neighbours a little, and teaches less while they are fresh.
class InterferenceLearner : public Memories<Rivalry> {
 public:
  InterferenceLearner(const Starts& starts, double rate) {
    for (const Start& start : starts) {
      items_.push_back({.step = rate * (0.3 - (0.18 * start.hardness)), .old_bond = start.known ? 6 : 0.2});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Rivalry& item = at(card);
    const double fading = item.fading(time);
    const double right = item.old_bond + (item.bond * fading) + (4 * still_in_mind(time - item.met));
    const double rivals = 1 + (item.error_bond * fading) + fresh_neighbours(card, time);
    return right * right / ((right * right) + (rivals * rivals));
  }

  void practise(Card card, double time, bool recalled) override {
    const double effect = 1 / (1 + fresh_neighbours(card, time));
    for (const Card other : neighbours(card)) at(other).bond *= 0.99;
    teach_family(card, [&](Rivalry& item, double share, Card /*member*/) {
      item.bond = (item.bond * item.fading(time)) + (item.step * share * effect);
      item.error_bond *= item.fading(time);
      item.changed = time;
    });
    Rivalry& item = at(card);
    item.error_bond = recalled ? item.error_bond * 0.8 : item.error_bond + 0.08;
    item.met = time;
  }

 private:
  [[nodiscard]] double fresh_neighbours(Card card, double time) const {
    double sum = 0;
    for (const Card other : neighbours(card))
      sum += 0.6 * still_in_mind(time - std::max(at(other).met, at(other.mirror()).met));
    return sum;
  }
};

struct Bond {
  double step = 0;
  double old_bond = 0;
  double bond = 0;
  int days_met = 0;
  double changed = -day;
  double met = -day;

  [[nodiscard]] double bond_at(double time) const {
    return bond * std::exp2((changed - time) / ((2 + (5 * days_met)) * day));
  }
};

// Counts out what does not come to mind, so is slow and mostly right. After Siegler's account, each right answer binds
// the problem to it, and one that was counted binds half as much. So does one that was only still in mind. A bond
// halves in a time that grows with the number of days on which the fact was met.
class CountingLearner : public Memories<Bond> {
 public:
  CountingLearner(const Starts& starts, double rate) {
    for (const Start& start : starts) {
      items_.push_back({.step = rate * (0.5 - (0.3 * start.hardness)), .old_bond = start.known ? 3.5 : 0.03});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Bond& item = at(card);
    return 1 - (std::exp(-item.old_bond - item.bond_at(time)) * (1 - still_in_mind(time - item.met)));
  }

  void practise(Card card, double time, bool recalled) override {
    const double effect = recalled ? 1 - (0.5 * still_in_mind(time - at(card).met)) : 0.5;
    teach_family(card, [&](Bond& item, double share, Card /*member*/) {
      item.bond = item.bond_at(time) + (item.step * share * effect);
      if (time - item.changed > day / 2) ++item.days_met;
      item.changed = time;
    });
    at(card).met = time;
  }

  [[nodiscard]] bool counts() const override { return true; }
};

}  // namespace

std::string_view name(Model model) {
  constexpr std::array<std::string_view, all_models.size()> names{"repetition", "spacing", "interference", "counting"};
  return names[static_cast<std::size_t>(model)];
}

std::unique_ptr<Learner> make_learner(Model model, const Background& background, Dice& dice) {
  const Starts starts = draw_starts(background, dice);
  if (model == Model::repetition) return std::make_unique<RepetitionLearner>(starts, background.rate);
  if (model == Model::spacing) return std::make_unique<SpacingLearner>(starts, background.rate);
  if (model == Model::counting) return std::make_unique<CountingLearner>(starts, background.rate);
  return std::make_unique<InterferenceLearner>(starts, background.rate);
}

}  // namespace simulated
