#include "screens/sticks/pile.h"

#include <algorithm>

namespace tallystick {
namespace {

constexpr int most_loose_sticks = 40;

}  // namespace

Pile::Pile(int sticks) {
  // Each size keeps at least nine pieces back from the next, as in regrouping, so no bundle ever needs undoing.
  int count = sticks;
  for (int size = 1; count > 0; size *= 10) {
    const bool last_size = sticks <= most_loose_sticks || count < 19;
    const int kept = last_size ? count : 9 + ((count - 9) % 10);
    pieces_.insert(pieces_.end(), static_cast<std::size_t>(kept), Piece{size});
    count = (count - kept) / 10;
  }
  std::ranges::reverse(pieces_);
}

void Pile::toggle(std::size_t piece) {
  if (piece < pieces_.size()) pieces_[piece].picked = !pieces_[piece].picked;
}

void Pile::pick(std::int64_t sticks) {
  for (Piece& piece : pieces_) {
    piece.picked = piece.sticks <= sticks;
    if (piece.picked) sticks -= piece.sticks;
  }
  if (sticks > 0) pick(0);
}

int Pile::picked() const {
  int sticks = 0;
  for (const Piece& piece : pieces_) sticks += piece.picked ? piece.sticks : 0;
  return sticks;
}

}  // namespace tallystick
