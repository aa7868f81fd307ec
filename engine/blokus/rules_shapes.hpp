#pragma once

#include <compare>
#include <vector>

// The 21 pieces, and the ways to turn and flip them.
namespace simpan::engine::blokus {

struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

/// Squares, counted from the top-left of their bounding box.
class Shape {
 public:
  /// `squares` is not empty, and may lie anywhere.
  explicit Shape(std::vector<Cell> squares);

  /// Row by row, left to right.
  const std::vector<Cell>& squares() const { return squares_; }
  int size() const { return static_cast<int>(squares_.size()); }
  int height() const { return height_; }
  int width() const { return width_; }
  bool covers(Cell cell) const;

  /// A quarter turn clockwise.
  Shape turned() const;
  /// With its rows in reverse order.
  Shape flipped() const;

  bool operator==(const Shape&) const = default;

 private:
  std::vector<Cell> squares_;
  int height_ = 0;
  int width_ = 0;
};

/// Pieces are numbered from 0, largest first, in the order of their ids: 50 to 5b, 40 to 44, 30,
/// 31, 20, 10.
inline constexpr int piece_count = 21;
inline constexpr int single_square = piece_count - 1;
inline constexpr int longest_piece = 5;

/// A piece turned clockwise 0 to 3 times, and then perhaps flipped.
struct Orientation {
  int piece = 0;
  int turns = 0;
  bool flip = false;

  auto operator<=>(const Orientation&) const = default;
};

const Shape& shape_of(Orientation orientation);

/// All eight.
std::vector<Orientation> orientations(int piece);

/// One for each shape that the piece can take.
const std::vector<Orientation>& distinct_orientations(int piece);

}  // namespace simpan::engine::blokus
