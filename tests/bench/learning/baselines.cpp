#include <algorithm>
#include <tuple>
#include <vector>

#include "learning/facts/facts.h"
#include "teachers.h"

namespace simulated {
namespace {

class RandomDrill : public Teacher {
 public:
  explicit RandomDrill(std::uint64_t seed) : dice_(seed) {}
  void start_lesson(double /*time*/) override {}
  Card ask() override { return Card::at(dice_.below(card_count)); }
  void hear(Card /*card*/, bool /*right*/, double /*seconds*/, double /*time*/) override {}

 private:
  Dice dice_;
};

class Leitner : public Teacher {
 public:
  // New facts come in the tutor's own strategy order, so that the order is no advantage to it.
  Leitner() {
    for (const tallystick::Fact& fact : tallystick::chosen_facts({})) deck_.push_back({{fact.first, fact.second}});
  }

  void start_lesson(double time) override { today_ = static_cast<int>(time / 86'400); }

  Card ask() override {
    current_ = &*std::ranges::min_element(deck_, {}, [&](const Entry& entry) {
      const int kind = entry.box == 0 ? 1 : (entry.due <= today_ ? 0 : 2);
      return std::tuple(&entry == current_, kind, entry.box, entry.asked);
    });
    return current_->card;
  }

  void hear(Card /*card*/, bool right, double /*seconds*/, double time) override {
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

}  // namespace

std::unique_ptr<Teacher> make_random_drill(std::uint64_t seed) { return std::make_unique<RandomDrill>(seed); }
std::unique_ptr<Teacher> make_leitner(std::uint64_t /*seed*/) { return std::make_unique<Leitner>(); }

}  // namespace simulated
