// Listing moves, for dealers, generators and computer players. The protocol only counts them.
#include "engine/blokus/rules.hpp"

namespace simpan::engine::blokus {

std::vector<Placement> Board::moves(int player, int piece) const {
  std::vector<Placement> legal;
  if (has_placed(player, piece)) return legal;
  const Openings openings(*this, player);
  for (const Orientation orientation : distinct_orientations(piece)) {
    for (const Cell origin : cells_in(openings.origins(shape_of(orientation)))) {
      legal.push_back({player, orientation, origin});
    }
  }
  return legal;
}

}  // namespace simpan::engine::blokus
