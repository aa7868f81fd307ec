#include "engine/blokus/rules.hpp"

namespace simpan::engine::blokus {

Bitboard covered_by(const Placement& placement) {
  Bitboard cells;
  for (const Cell square : shape_of(placement.orientation).squares()) {
    const Cell cell{placement.origin.row + square.row, placement.origin.column + square.column};
    if (cell.row < board_size && cell.column < board_size) cells.set(bit_of(cell));
  }
  return cells;
}

std::optional<Refusal> Faults::first() const {
  if (used) return Refusal::used;
  if (bounds) return Refusal::bounds;
  if (overlap) return Refusal::overlap;
  if (first_move) return Refusal::first_move;
  if (edge) return Refusal::edge;
  if (no_corner) return Refusal::no_corner;
  return std::nullopt;
}

Faults Board::faults(const Placement& placement) const {
  const Player& player = players_[placement.player];
  const Bitboard cells = covered_by(placement);
  const bool opening = player.pieces.none();
  return {
      .used = player.pieces[placement.orientation.piece],
      .bounds = static_cast<int>(cells.count()) < shape_of(placement.orientation).size(),
      .overlap = (cells & occupied_).any(),
      .first_move = opening && !cells[bit_of(start_corners[placement.player])],
      .edge = (beside(cells) & player.cells).any(),
      .no_corner = !opening && (diagonal_to(cells) & player.cells).none(),
  };
}

std::optional<Refusal> Board::place(const Placement& placement) {
  const std::optional<Refusal> refusal = faults(placement).first();
  if (!refusal) put(placement);
  return refusal;
}

void Board::put(const Placement& placement) {
  Player& player = players_[placement.player];
  const Bitboard cells = covered_by(placement);
  occupied_ |= cells;
  player.cells |= cells;
  player.pieces.set(placement.orientation.piece);
  player.single_square_last = placement.orientation.piece == single_square;
}

int Board::count_moves(int player) const {
  const Openings openings(*this, player);
  std::size_t count = 0;
  for (int piece = 0; piece < piece_count; ++piece) {
    if (has_placed(player, piece)) continue;
    for (const Orientation orientation : distinct_orientations(piece)) {
      count += openings.origins(shape_of(orientation)).count();
    }
  }
  return static_cast<int>(count);
}

int Board::score(int player) const {
  const Player& scored = players_[player];
  const int squares = static_cast<int>(scored.cells.count());
  if (!scored.pieces.all()) return squares;
  return squares + all_pieces_bonus + (scored.single_square_last ? single_square_bonus : 0);
}

std::optional<int> Board::owner(Cell cell) const {
  for (int player = 0; player < player_count; ++player) {
    if (players_[player].cells[bit_of(cell)]) return player;
  }
  return std::nullopt;
}

Openings::Openings(const Board& board, int player) {
  const Bitboard& own = board.cells_of(player);
  const Bitboard free = whole_board() & ~(board.occupied() | beside(own));
  const Bitboard anchors =
      own.any() ? diagonal_to(own) : Bitboard().set(bit_of(start_corners[player]));
  for (int row = 0; row < longest_piece; ++row) {
    for (int column = 0; column < longest_piece; ++column) {
      free_[row][column] = free >> bit_of({row, column});
      anchors_[row][column] = anchors >> bit_of({row, column});
    }
  }
}

Bitboard Openings::origins(const Shape& shape) const {
  Bitboard fits = whole_board();
  Bitboard anchored;
  for (const Cell square : shape.squares()) {
    fits &= free_[square.row][square.column];
    anchored |= anchors_[square.row][square.column];
  }
  return fits & anchored;
}

}  // namespace simpan::engine::blokus
