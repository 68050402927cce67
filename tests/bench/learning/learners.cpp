#include "learners.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace simulated {
namespace {

struct Start {
  // From 0 to 1.
  double hardness = 0;
  bool known = false;
};
using Starts = std::vector<Start>;

// Larger products are harder, doubles and rule-based facts easier, and each pupil differs.
Starts draw_starts(double share_known, Dice& dice) {
  Starts starts(card_count);
  std::vector<double> rank(card_count);
  for (int i = 0; i < card_count; ++i) {
    const Card card = Card::at(i);
    const bool by_rule = std::min(card.left, card.right) <= 1 || std::max(card.left, card.right) == 10;
    const double size = std::sqrt(card.product()) / 10 * (by_rule ? 0.4 : 1) * (card.left == card.right ? 0.8 : 1);
    starts[i].hardness =
        card.left > card.right ? starts[card.mirror().index()].hardness : (0.7 * size) + (0.3 * dice.unit());
    rank[i] = starts[i].hardness + (0.1 * dice.unit());
  }
  std::vector<int> order(card_count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int i) { return rank[i]; });
  for (int i = 0; i < std::lround(share_known * card_count); ++i) starts[order[i]].known = true;
  return starts;
}

// The chance that an answer given this many seconds ago is still in mind.
double still_in_mind(double seconds) { return 0.95 * std::exp(-seconds / 60); }

template <class Self>
class Copyable : public Learner {
 public:
  [[nodiscard]] std::unique_ptr<Learner> copy() const override {
    return std::make_unique<Self>(static_cast<const Self&>(*this));
  }

 private:
  Copyable() = default;
  friend Self;
};

// Repetition counts, and when it happens does not. Each meeting closes a share of the distance to full strength, as
// in Bush and Mosteller's linear model. A correction teaches half as much as a recall. What is newly learned fades.
class RepetitionLearner : public Copyable<RepetitionLearner> {
 public:
  explicit RepetitionLearner(const Starts& starts) {
    for (const Start& start : starts) {
      items_.push_back({.rate = 0.2 - (0.14 * start.hardness), .floor = start.known ? 0.97 : 0.03});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Item& item = items_[card.index()];
    const double lasting = item.floor + ((1 - item.floor) * item.strength_at(time));
    return lasting + ((1 - lasting) * still_in_mind(time - item.met));
  }

  void practise(Card card, double time, bool recalled) override {
    const double effect = recalled ? 1 : 0.5;
    items_[card.index()].strengthen(time, effect);
    items_[card.index()].met = time;
    if (card.left != card.right) items_[card.mirror().index()].strengthen(time, 0.4 * effect);
  }

 private:
  struct Item {
    double rate = 0;
    double floor = 0;
    double strength = 0;
    double changed = 0;
    double met = -day;

    [[nodiscard]] double strength_at(double time) const { return strength * std::pow(0.99, (time - changed) / day); }
    void strengthen(double time, double effect) {
      strength = strength_at(time);
      strength += rate * effect * (1 - strength);
      changed = time;
    }
  };
  std::vector<Item> items_;
};

// Spacing counts. After Pavlik and Anderson's ACT-R model: each meeting leaves a trace that decays as a power of its
// age, and decays faster if the fact was already active. Time between lessons passes at a fortieth of the rate.
class SpacingLearner : public Copyable<SpacingLearner> {
 public:
  explicit SpacingLearner(const Starts& starts) {
    for (const Start& start : starts) {
      items_.push_back({.weight = 1.2 - (0.6 * start.hardness), .old_learning = start.known ? 1.2 : 0.05});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    return 1 / (1 + std::exp((-0.704 - std::log(activity(card, felt(time)))) / 0.255));
  }

  void practise(Card card, double time, bool /*recalled*/) override {
    felt_ = felt(time);
    time_ = time;
    leave_trace(card, 1);
    if (card.left != card.right) leave_trace(card.mirror(), 0.3);
  }

 private:
  struct Trace {
    double made;
    double decay;
    double size;
  };
  struct Item {
    double weight = 0;
    double old_learning = 0;
    std::vector<Trace> traces;
  };

  [[nodiscard]] double felt(double time) const {
    const double gap = time - time_;
    return felt_ + std::min(gap, 120.0) + (std::max(gap - 120, 0.0) / 40);
  }
  [[nodiscard]] double activity(Card card, double now) const {
    const Item& item = items_[card.index()];
    double sum = item.old_learning;
    for (const Trace& trace : item.traces) sum += trace.size * std::pow(1 + now - trace.made, -trace.decay);
    return sum;
  }
  void leave_trace(Card card, double size) {
    const double decay = 0.177 + (0.217 * activity(card, felt_));
    Item& item = items_[card.index()];
    item.traces.push_back({felt_, decay, size * item.weight});
  }

  std::vector<Item> items_;
  double time_ = 0;
  double felt_ = 0;
};

// Similar facts interfere, as in Campbell's and Siegler's accounts. The right product competes with the products next
// to it in the table, most of all those just practised, and with the pupil's own past errors. Practice on a fact
// weakens its neighbours a little, and teaches less while they are fresh.
class InterferenceLearner : public Copyable<InterferenceLearner> {
 public:
  explicit InterferenceLearner(const Starts& starts) {
    for (const Start& start : starts) {
      items_.push_back({.step = 0.3 - (0.18 * start.hardness), .old_bond = start.known ? 6 : 0.2});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Item& item = items_[card.index()];
    const double fading = item.fading(time);
    const double right = item.old_bond + (item.bond * fading) + (4 * still_in_mind(time - item.met));
    const double rivals = 1 + (item.error_bond * fading) + fresh_neighbours(card, time);
    return right * right / ((right * right) + (rivals * rivals));
  }

  void practise(Card card, double time, bool recalled) override {
    const double effect = 1 / (1 + fresh_neighbours(card, time));
    for (const Card other : neighbours(card)) items_[other.index()].bond *= 0.99;
    Item& item = items_[card.index()];
    item.strengthen(time, effect);
    item.error_bond = recalled ? item.error_bond * 0.8 : item.error_bond + 0.08;
    item.met = time;
    if (card.left != card.right) items_[card.mirror().index()].strengthen(time, 0.4 * effect);
  }

 private:
  struct Item {
    double step = 0;
    double old_bond = 0;
    double bond = 0;
    double error_bond = 0;
    double changed = 0;
    double met = -day;

    [[nodiscard]] double fading(double time) const { return std::exp((changed - time) / (30 * day)); }
    void strengthen(double time, double effect) {
      bond = (bond * fading(time)) + (step * effect);
      error_bond *= fading(time);
      changed = time;
    }
  };

  static std::vector<Card> neighbours(Card card) {
    std::vector<Card> found;
    for (const int step : {-1, 1}) {
      for (const Card other : {Card{card.left + step, card.right}, Card{card.left, card.right + step}}) {
        if (std::min(other.left, other.right) < 0 || std::max(other.left, other.right) >= table_size) continue;
        if (other.product() != card.product()) found.push_back(other);
      }
    }
    return found;
  }
  [[nodiscard]] double fresh_neighbours(Card card, double time) const {
    double sum = 0;
    for (const Card other : neighbours(card)) {
      const double met = std::max(items_[other.index()].met, items_[other.mirror().index()].met);
      sum += 0.6 * still_in_mind(time - met);
    }
    return sum;
  }

  std::vector<Item> items_;
};

// Counts out what does not come to mind, so is slow and mostly right. After Siegler's account, each right answer binds
// the problem to it, and one that was counted binds half as much. So does one that was only still in mind. A bond
// halves in a time that grows with the number of days on which the fact was met.
class CountingLearner : public Copyable<CountingLearner> {
 public:
  explicit CountingLearner(const Starts& starts) {
    for (const Start& start : starts) {
      items_.push_back({.step = 0.5 - (0.3 * start.hardness), .old_bond = start.known ? 3.5 : 0.03});
    }
  }

  [[nodiscard]] double recall(Card card, double time) const override {
    const Item& item = items_[card.index()];
    return 1 - (std::exp(-item.old_bond - item.bond_at(time)) * (1 - still_in_mind(time - item.met)));
  }

  void practise(Card card, double time, bool recalled) override {
    Item& item = items_[card.index()];
    const double effect = recalled ? 1 - (0.5 * still_in_mind(time - item.met)) : 0.5;
    item.strengthen(time, effect);
    item.met = time;
    if (card.left != card.right) items_[card.mirror().index()].strengthen(time, 0.4 * effect);
  }

  [[nodiscard]] bool counts() const override { return true; }

 private:
  struct Item {
    double step = 0;
    double old_bond = 0;
    double bond = 0;
    int days_met = 0;
    double changed = -day;
    double met = -day;

    [[nodiscard]] double bond_at(double time) const {
      return bond * std::exp2((changed - time) / ((2 + (5 * days_met)) * day));
    }
    void strengthen(double time, double effect) {
      bond = bond_at(time) + (step * effect);
      if (time - changed > day / 2) ++days_met;
      changed = time;
    }
  };
  std::vector<Item> items_;
};

}  // namespace

std::string_view name(Model model) {
  constexpr std::array<std::string_view, all_models.size()> names{"repetition", "spacing", "interference", "counting"};
  return names[static_cast<std::size_t>(model)];
}

std::unique_ptr<Learner> make_learner(Model model, double share_known, Dice& dice) {
  const Starts starts = draw_starts(share_known, dice);
  if (model == Model::repetition) return std::make_unique<RepetitionLearner>(starts);
  if (model == Model::spacing) return std::make_unique<SpacingLearner>(starts);
  if (model == Model::counting) return std::make_unique<CountingLearner>(starts);
  return std::make_unique<InterferenceLearner>(starts);
}

}  // namespace simulated
