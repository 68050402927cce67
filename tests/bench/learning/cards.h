#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// The facts as the simulated children see them. Nothing here comes from src/.
namespace simulated {

enum class Sign : std::uint8_t { plus, minus, times, over };

// Named by its two parts, so that 42 ÷ 7 is {over, 6, 7}.
struct Card {
  Sign sign = Sign::plus;
  int first = 0;
  int second = 0;

  [[nodiscard]] bool is_sum() const { return sign <= Sign::minus; }
  [[nodiscard]] bool undoes() const { return sign == Sign::minus || sign == Sign::over; }
  [[nodiscard]] int whole() const { return is_sum() ? first + second : first * second; }
  [[nodiscard]] int answer() const { return undoes() ? first : whole(); }
  [[nodiscard]] bool exists() const;
  [[nodiscard]] Card mirror() const { return {sign, second, first}; }
  [[nodiscard]] Card inverse() const { return {static_cast<Sign>(static_cast<unsigned>(sign) ^ 1U), first, second}; }
  // Below `card_slots`.
  [[nodiscard]] int index() const { return (((static_cast<int>(sign) * 13) + first) * 13) + second; }
  // Where a rule such as + 0 gives it: the card that stands for all of that rule's.
  [[nodiscard]] std::optional<Card> rule() const;
  // The card whose memory answers this one.
  [[nodiscard]] Card held_as() const { return rule().value_or(*this); }
  // When it is taught in the US. Kindergarten is 0.
  [[nodiscard]] int grade() const;

  friend bool operator==(const Card&, const Card&) = default;
};

inline constexpr int card_slots = 4 * 13 * 13;

// All 567.
const std::vector<Card>& all_cards();

}  // namespace simulated
