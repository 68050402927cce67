#include "cards.h"

#include <algorithm>

namespace simulated {

bool Card::exists() const {
  return first >= 0 && second >= (sign == Sign::over ? 1 : 0) && std::max(first, second) <= (is_sum() ? 10 : 12);
}

std::optional<Card> Card::rule() const {
  for (int part = 0; part <= (is_sum() ? 0 : 1); ++part) {
    if (second == part || (first == part && !undoes())) return Card{sign, 2, part};
    if (first == part) return Card{sign, part, 2};
  }
  return std::nullopt;
}

int Card::grade() const {
  if (is_sum()) return whole() <= 5 ? 0 : whole() <= 10 ? 1 : 2;
  return std::max(first, second) <= 10 ? 3 : 4;
}

const std::vector<Card>& all_cards() {
  static const std::vector<Card> cards = [] {
    std::vector<Card> all;
    for (int index = 0; index < card_slots; ++index) {
      const Card card{static_cast<Sign>(index / 169), index / 13 % 13, index % 13};
      if (card.exists()) all.push_back(card);
    }
    return all;
  }();
  return cards;
}

}  // namespace simulated
