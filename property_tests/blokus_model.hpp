#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "engine/blokus/rules.hpp"

namespace simpan::engine::blokus {

/// The rules, cell by cell, as a student would write them. The bitboards must agree with it, and
/// the benchmark times them against it.
class PlainBoard {
 public:
  std::optional<int> owner(Cell cell) const {
    return on_board(cell) ? owners_[cell.row][cell.column] : std::nullopt;
  }

  std::optional<Refusal> refusal(const Placement& placement) const {
    const int player = placement.player;
    const std::vector<int>& placed = placed_[player];
    const std::vector<Cell>& squares = shape_of(placement.orientation).squares();
    const auto any_cell = [&](auto holds) {
      return std::any_of(squares.begin(), squares.end(),
                         [&](Cell square) { return holds(moved(placement.origin, square)); });
    };
    const auto touches = [&](const std::array<Cell, 4>& steps) {
      return any_cell([&](Cell cell) {
        return std::any_of(steps.begin(), steps.end(),
                           [&](Cell step) { return owner(moved(cell, step)) == player; });
      });
    };
    if (has_placed(player, placement.orientation.piece)) return Refusal::used;
    if (any_cell([](Cell cell) { return !on_board(cell); })) return Refusal::bounds;
    if (any_cell([&](Cell cell) { return owner(cell).has_value(); })) return Refusal::overlap;
    if (placed.empty() && !any_cell([&](Cell cell) { return cell == start_corners[player]; })) {
      return Refusal::first_move;
    }
    if (touches(edges)) return Refusal::edge;
    if (!placed.empty() && !touches(corners)) return Refusal::no_corner;
    return std::nullopt;
  }

  std::optional<Refusal> place(const Placement& placement) {
    if (const auto reason = refusal(placement)) return reason;
    for (const Cell square : shape_of(placement.orientation).squares()) {
      const Cell cell = moved(placement.origin, square);
      owners_[cell.row][cell.column] = placement.player;
    }
    placed_[placement.player].push_back(placement.orientation.piece);
    return std::nullopt;
  }

  int count_moves(int player) const {
    int count = 0;
    for (int piece = 0; piece < piece_count; ++piece) {
      if (has_placed(player, piece)) continue;
      for (const Orientation orientation : distinct_orientations(piece)) {
        for (int row = 0; row < board_size; ++row) {
          for (int column = 0; column < board_size; ++column) {
            if (!refusal({player, orientation, {row, column}})) ++count;
          }
        }
      }
    }
    return count;
  }

  int score(int player) const {
    const std::vector<int>& placed = placed_[player];
    int points = 0;
    for (const int piece : placed) points += shape_of({piece}).size();
    if (placed.size() == piece_count) points += placed.back() == single_square ? 20 : 15;
    return points;
  }

  static constexpr std::array<Cell, 4> edges{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  static constexpr std::array<Cell, 4> corners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

  static Cell moved(Cell cell, Cell by) { return {cell.row + by.row, cell.column + by.column}; }

 private:
  bool has_placed(int player, int piece) const {
    return std::find(placed_[player].begin(), placed_[player].end(), piece) !=
           placed_[player].end();
  }

  std::array<std::array<std::optional<int>, board_size>, board_size> owners_;
  std::array<std::vector<int>, player_count> placed_;
};

}  // namespace simpan::engine::blokus
