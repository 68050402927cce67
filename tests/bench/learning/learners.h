#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <random>
#include <string_view>

// Simulated pupils who learn the tables to 10. They include nothing from src/, and share no formula with the tutor.
namespace simulated {

inline constexpr double day = 86'400;
inline constexpr int table_size = 11;
inline constexpr int card_count = table_size * table_size;

struct Card {
  int left = 0;
  int right = 0;

  static Card at(int index) { return {index / table_size, index % table_size}; }
  [[nodiscard]] int index() const { return (left * table_size) + right; }
  [[nodiscard]] int product() const { return left * right; }
  [[nodiscard]] Card mirror() const { return {right, left}; }
};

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
  // The chance of recalling the product at a time, in seconds.
  [[nodiscard]] virtual double recall(Card card, double time) const = 0;
  // The pupil has ended on the right answer: from memory, or else by counting, from a lesson or after a miss.
  virtual void practise(Card card, double time, bool recalled) = 0;
  // Whether the pupil counts out what they cannot recall. The others guess, and miss.
  [[nodiscard]] virtual bool counts() const { return false; }
  [[nodiscard]] virtual std::unique_ptr<Learner> copy() const = 0;
};

enum class Model : std::uint8_t { repetition, spacing, interference, counting };
inline constexpr std::array all_models{Model::repetition, Model::spacing, Model::interference, Model::counting};

std::string_view name(Model model);

// The pupil starts with that share of the facts known: mostly the easier ones, with gaps of their own.
std::unique_ptr<Learner> make_learner(Model model, double share_known, Dice& dice);

}  // namespace simulated
