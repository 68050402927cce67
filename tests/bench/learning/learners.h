#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <random>
#include <string_view>

#include "cards.h"

// Simulated memories. They include nothing from src/, and share no formula with the tutor.
namespace simulated {

inline constexpr double day = 86'400;

// mt19937_64's own output is fixed by the standard, unlike its distributions, so figures repeat everywhere.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  double unit() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
  int below(int bound) { return static_cast<int>(unit() * bound); }

 private:
  std::mt19937_64 engine_;
};

class Learner {
 public:
  virtual ~Learner() = default;

  // The chance of recalling the answer at a time, in seconds.
  [[nodiscard]] virtual double recall(Card card, double time) const = 0;
  // The child has ended on the right answer: from memory, or else by counting, from a lesson or after a miss.
  virtual void practise(Card card, double time, bool recalled) = 0;
  // Whether the child counts out what they cannot recall. The others guess, and miss.
  [[nodiscard]] virtual bool counts() const { return false; }
  // Runs `trial`, which may practise that one card, and then puts the memory back as it was.
  virtual void imagine(Card card, const std::function<void()>& trial) = 0;
};

enum class Model : std::uint8_t { repetition, spacing, interference, counting };

inline constexpr std::array all_models{Model::repetition, Model::spacing, Model::interference, Model::counting};

std::string_view name(Model model);

struct Background {
  // Of the facts of each grade from kindergarten to 4: mostly the easier ones, with gaps of the child's own.
  std::array<double, 5> share_known{};
  // What one meeting teaches, beside an average child.
  double rate = 1;
};

std::unique_ptr<Learner> make_learner(Model model, const Background& background, Dice& dice);

}  // namespace simulated
