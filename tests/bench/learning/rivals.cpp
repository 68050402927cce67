#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "teachers.h"

namespace simulated {
namespace {

class Leitner : public Teacher {
 public:
  explicit Leitner(const Term& term) : kind_(term.kind), dice_(term.seed) {}

  double start_day(double /*time*/) override {
    if (!deck_.empty() && !kind_.has_new_device_daily) return 0;
    // New facts come in the tutor's own order, so that the order is no advantage to it.
    std::vector<Card> cards = planned_cards(kind_.grade);
    // Boxes that are empty every morning would never get past the first step.
    if (kind_.has_new_device_daily)
      std::ranges::rotate(cards, cards.begin() + dice_.below(static_cast<int>(cards.size())));
    deck_.clear();
    current_ = nullptr;
    for (const std::vector<Card>& part : {cards, cards_beyond_plan(kind_.grade)}) {
      for (const Card card : part) deck_.push_back({card});
    }
    return 0;
  }

  std::optional<Asked> ask(double time) override {
    today_ = static_cast<int>(time / day);
    current_ = &*std::ranges::min_element(deck_, {}, [&](const Entry& entry) {
      const int kind = entry.box == 0 ? 1 : (entry.due <= today_ ? 0 : 2);
      return std::tuple(time - entry.asked < seconds_between_askings, kind, entry.box, entry.asked);
    });
    return Asked{current_->card};
  }

  void hear(const Try& first, double time) override {
    const bool right =
        first.right && first.seconds <= limit_seconds + kind_.extra_typing_seconds(current_->card.answer());
    current_->asked = time;
    // A spare question promotes nothing: a card moves up only when it has lasted its interval.
    if (right && current_->due > today_) return;
    current_->box = right && !current_->is_owed ? std::clamp(current_->box + 1, 2, 5) : 1;
    current_->is_owed = !right;
    current_->due = today_ + (right ? 1 << (current_->box - 1) : 0);
  }

 private:
  struct Entry {
    Card card;
    // 0 for a new fact.
    int box = 0;
    int due = 0;
    double asked = 0;
    // It was missed, and comes back today until it is right.
    bool is_owed = false;
  };

  static constexpr double seconds_between_askings = 15;

  Kind kind_;
  Dice dice_;
  std::vector<Entry> deck_;
  Entry* current_ = nullptr;
  int today_ = 0;
};

// Tries each card in its head, and asks the one that comes nearest to being fluent next week for each second spent.
// It is greedy, so the true ceiling is higher.
class Oracle : public Teacher {
 public:
  explicit Oracle(Learner& learner) : learner_(&learner) {}

  double start_day(double time) override {
    for (const Card card : all_cards()) {
      if (card == card.held_as()) weigh(card, time);
    }
    return 0;
  }

  std::optional<Asked> ask(double time) override {
    // Only what was asked lately has changed much since the morning.
    for (const Card card : lately_) weigh(card, time);
    if (!lately_.empty()) worth_[lately_.back().index()] = -1;
    const Card card = std::ranges::max(all_cards(), {}, [&](Card one) { return worth_[one.index()]; }).held_as();
    std::erase(lately_, card);
    lately_.push_back(card);
    if (lately_.size() > 4) lately_.erase(lately_.begin());
    return Asked{card};
  }

 private:
  // A first meeting may pay only through those that follow, so runs of up to twelve are tried.
  void weigh(Card card, double time) {
    const double next_week = time + (7 * day);
    // A fact that is half known is worth little, and one that is safely fluent no more.
    const auto value = [&] { return std::pow(std::min(learner_->recall(card, next_week) / 0.85, 1.0), 2); };
    const double before = value();
    double& best = worth_[card.index()] = 0;
    if (before == 1) return;
    learner_->imagine(card, [&] {
      double spent = 0;
      for (int meeting = 0; meeting < 12; ++meeting, time += 10) {
        const double recall = learner_->recall(card, time);
        spent += recall_seconds(recall) + ((1 - recall) * correction_seconds);
        learner_->practise(card, time, recall > 0.5);
        best = std::max(best, (value() - before) / spent);
      }
    });
    // A rule gives about twenty facts.
    if (card.rule()) best *= 20;
  }

  Learner* learner_;
  std::array<double, card_slots> worth_{};
  std::vector<Card> lately_;
};

}  // namespace

std::unique_ptr<Teacher> make_leitner(const Term& term) { return std::make_unique<Leitner>(term); }
std::unique_ptr<Teacher> make_oracle(const Term& term) { return std::make_unique<Oracle>(term.learner); }

}  // namespace simulated
