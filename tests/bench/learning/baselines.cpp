#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "learning/facts/facts.h"
#include "teachers.h"

namespace simulated {
namespace {

class RandomDrill : public Teacher {
 public:
  explicit RandomDrill(std::uint64_t seed) : dice_(seed) {}
  std::optional<Asked> ask(double /*time*/) override { return Asked{Card::at(dice_.below(card_count))}; }

 private:
  Dice dice_;
};

class Leitner : public Teacher {
 public:
  // New facts come in the tutor's own strategy order, so that the order is no advantage to it.
  Leitner() {
    for (const tallystick::Fact& fact : tallystick::chosen_facts({})) deck_.push_back({{fact.first, fact.second}});
  }

  std::optional<Asked> ask(double time) override {
    today_ = static_cast<int>(time / day);
    current_ = &*std::ranges::min_element(deck_, {}, [&](const Entry& entry) {
      const int kind = entry.box == 0 ? 1 : (entry.due <= today_ ? 0 : 2);
      return std::tuple(&entry == current_, kind, entry.box, entry.asked);
    });
    return Asked{current_->card};
  }

  void hear(const Try& first, double time) override {
    const bool right = first.right && first.seconds <= fluent_seconds;
    current_->asked = time;
    // A spare question promotes nothing: a card moves up only when it has lasted its interval.
    if (right && current_->due > today_) return;
    current_->box = right ? std::clamp(current_->box + 1, 2, 5) : 1;
    current_->due = today_ + (1 << (current_->box - 1));
  }

 private:
  struct Entry {
    Card card;
    // 0 for a new fact.
    int box = 0;
    int due = 0;
    double asked = 0;
  };

  std::vector<Entry> deck_;
  Entry* current_ = nullptr;
  int today_ = 0;
};

// Tries each card on a copy of the pupil, and asks the one that adds most to that evening's recall for each second
// spent. A longer view made it drill a few facts too deeply. It is greedy, so the true ceiling is somewhat higher.
class Oracle : public Teacher {
 public:
  explicit Oracle(const Learner& learner) : learner_(learner) {}

  double start_day(double time) override {
    for (int i = 0; i < card_count; ++i) weigh(Card::at(i), time);
    return 0;
  }

  std::optional<Asked> ask(double time) override {
    // Only what was asked lately has changed much since the morning.
    for (const Card card : lately_) {
      weigh(card, time);
      weigh(card.mirror(), time);
    }
    if (!lately_.empty()) worth_[lately_.back().index()] = -1;
    const Card card = Card::at(static_cast<int>(std::ranges::max_element(worth_) - worth_.begin()));
    std::erase_if(lately_, [&](Card other) { return other.index() == card.index(); });
    lately_.push_back(card);
    if (lately_.size() > 4) lately_.erase(lately_.begin());
    return Asked{card};
  }

 private:
  // A first meeting may pay only through those that follow, so runs of up to six are tried.
  void weigh(Card card, double time) {
    const double evening = time + (0.3 * day);
    const auto recalled = [&](const Learner& pupil) {
      return pupil.recall(card, evening) + pupil.recall(card.mirror(), evening);
    };
    const auto pupil = learner_.copy();
    const double before = recalled(*pupil);
    double spent = 0;
    double best = 0;
    for (int meeting = 0; meeting < 6; ++meeting, time += 10) {
      const double recall = pupil->recall(card, time);
      spent += recall_seconds(recall) + ((1 - recall) * correction_seconds);
      pupil->practise(card, time, recall > 0.5);
      best = std::max(best, (recalled(*pupil) - before) / spent);
    }
    worth_[card.index()] = card.left == card.right ? best / 2 : best;
  }

  const Learner& learner_;
  std::array<double, card_count> worth_{};
  std::vector<Card> lately_;
};

}  // namespace

std::unique_ptr<Teacher> make_random_drill(const Term& term) { return std::make_unique<RandomDrill>(term.seed); }
std::unique_ptr<Teacher> make_leitner(const Term& /*term*/) { return std::make_unique<Leitner>(); }
std::unique_ptr<Teacher> make_oracle(const Term& term) { return std::make_unique<Oracle>(term.learner); }

}  // namespace simulated
