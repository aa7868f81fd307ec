#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "engine/blokus/bitboard.hpp"
#include "engine/blokus/rules_shapes.hpp"

// The rules of Blokus on bitboards. Arguments are within the ranges that the constants give.
namespace simpan::engine::blokus {

inline constexpr int player_count = 4;
inline constexpr int all_pieces_bonus = 15;
inline constexpr int single_square_bonus = 5;

inline constexpr std::array<Cell, player_count> start_corners{
    {{0, 0}, {0, board_size - 1}, {board_size - 1, board_size - 1}, {board_size - 1, 0}}};

struct Placement {
  int player = 0;
  Orientation orientation;
  /// Where the top-left of the bounding box goes.
  Cell origin;

  bool operator==(const Placement&) const = default;
};

/// Those of its squares that land on the board.
Bitboard covered_by(const Placement& placement);

/// In the order in which they win.
enum class Refusal { used, bounds, overlap, first_move, edge, no_corner };

/// Every rule that a placement breaks.
struct Faults {
  bool used = false;
  bool bounds = false;
  bool overlap = false;
  bool first_move = false;
  bool edge = false;
  bool no_corner = false;

  std::optional<Refusal> first() const;

  auto operator<=>(const Faults&) const = default;
};

class Board {
 public:
  Faults faults(const Placement& placement) const;

  /// Lays the piece, or changes nothing and says why not.
  std::optional<Refusal> place(const Placement& placement);

  /// Lays the piece without asking the rules.
  void put(const Placement& placement);

  /// The legal placements of one piece. Those that cover the same cells are listed once.
  std::vector<Placement> moves(int player, int piece) const;

  /// How many `moves` all of the player's pieces have.
  int count_moves(int player) const;

  int score(int player) const;

  std::optional<int> owner(Cell cell) const;
  const Bitboard& cells_of(int player) const { return players_[player].cells; }
  const Bitboard& occupied() const { return occupied_; }
  bool has_placed(int player, int piece) const { return players_[player].pieces[piece]; }
  int pieces_placed(int player) const { return static_cast<int>(players_[player].pieces.count()); }

  bool operator==(const Board&) const = default;

 private:
  struct Player {
    Bitboard cells;
    std::bitset<piece_count> pieces;
    bool single_square_last = false;

    bool operator==(const Player&) const = default;
  };

  std::array<Player, player_count> players_;
  Bitboard occupied_;
};

/// Finds where a shape may go for one player, at every origin at once.
class Openings {
 public:
  Openings(const Board& board, int player);

  /// The origins at which every square is free and at least one is on an anchor.
  Bitboard origins(const Shape& shape) const;

 private:
  /// A board as it looks from each square of a bounding box.
  using Shifted = std::array<std::array<Bitboard, longest_piece>, longest_piece>;

  Shifted free_;
  Shifted anchors_;
};

}  // namespace simpan::engine::blokus
