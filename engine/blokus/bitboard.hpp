#pragma once

#include <bitset>
#include <vector>

#include "engine/blokus/rules_shapes.hpp"

namespace simpan::engine::blokus {

inline constexpr int board_size = 20;

/// One bit per cell. Each row ends in a bit that stays clear, so no shift wraps round the board.
using Bitboard = std::bitset<board_size*(board_size + 1)>;

constexpr int bit_of(Cell cell) { return cell.row * (board_size + 1) + cell.column; }

constexpr bool on_board(Cell cell) {
  return cell.row >= 0 && cell.row < board_size && cell.column >= 0 && cell.column < board_size;
}

const Bitboard& whole_board();

/// The cells that share an edge, or a corner, with one of `cells`.
Bitboard beside(const Bitboard& cells);
Bitboard diagonal_to(const Bitboard& cells);

/// Row by row, left to right.
std::vector<Cell> cells_in(const Bitboard& cells);

}  // namespace simpan::engine::blokus
