#pragma once

#include <cstdint>
#include <vector>

namespace tallystick {

// Sticks as they lie on the table: loose when few, and in bundles of 10, 100, … when many.
class Pile {
 public:
  struct Piece {
    int sticks = 1;
    bool picked = false;
  };

  // The biggest bundles first. There are enough small pieces to pick any number.
  explicit Pile(int sticks = 0);

  void toggle(std::size_t piece);
  // Picks pieces that add up to `sticks`, or none where the pile has fewer.
  void pick(std::int64_t sticks);

  [[nodiscard]] int picked() const;
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

 private:
  std::vector<Piece> pieces_;
};

}  // namespace tallystick
