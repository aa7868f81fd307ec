#include "engine/blokus/bitboard.hpp"

namespace simpan::engine::blokus {
namespace {

constexpr int row_bits = bit_of({1, 0});

}  // namespace

const Bitboard& whole_board() {
  static const Bitboard cells = [] {
    Bitboard all;
    for (int row = 0; row < board_size; ++row) {
      for (int column = 0; column < board_size; ++column) all.set(bit_of({row, column}));
    }
    return all;
  }();
  return cells;
}

Bitboard beside(const Bitboard& cells) {
  return (cells << 1 | cells >> 1 | cells << row_bits | cells >> row_bits) & whole_board();
}

Bitboard diagonal_to(const Bitboard& cells) {
  const Bitboard sideways = (cells << 1 | cells >> 1) & whole_board();
  return sideways << row_bits | sideways >> row_bits;
}

std::vector<Cell> cells_in(const Bitboard& cells) {
  std::vector<Cell> listed;
  const std::size_t count = cells.count();
  for (int bit = 0; listed.size() < count; ++bit) {
    if (cells[bit]) listed.push_back({bit / row_bits, bit % row_bits});
  }
  return listed;
}

}  // namespace simpan::engine::blokus
