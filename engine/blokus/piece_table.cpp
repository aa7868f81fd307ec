// The pieces, with every orientation worked out once.
#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "engine/blokus/rules_shapes.hpp"

namespace simpan::engine::blokus {
namespace {

constexpr std::array<std::string_view, piece_count> drawings{
    "XXXXX",       "XXX/X../X..", ".X./XXX/.X.",
    "..X/.XX/XX.", "X../XXX/.X.", "XXX/.X./.X.",
    "XXXX/X...",   "..X/XXX/X..", "X./XX/XX",
    "XX../.XXX",   "XX/X./XX",    ".X../XXXX",
    "XXXX",        "XXX/X..",     "XXX/.X.",
    "XX./.XX",     "XX/XX",       "XXX",
    "XX/X.",       "XX",          "X"};

Shape drawn(std::string_view drawing) {
  std::vector<Cell> squares;
  Cell pen;
  for (const char mark : drawing) {
    if (mark == 'X') squares.push_back(pen);
    pen = mark == '/' ? Cell{pen.row + 1, 0} : Cell{pen.row, pen.column + 1};
  }
  return Shape(std::move(squares));
}

/// By piece, then turns, then flip.
std::vector<Shape> every_shape() {
  std::vector<Shape> shapes;
  for (const std::string_view drawing : drawings) {
    Shape shape = drawn(drawing);
    for (int turns = 0; turns < 4; ++turns) {
      shapes.push_back(shape);
      shapes.push_back(shape.flipped());
      shape = shape.turned();
    }
  }
  return shapes;
}

std::array<std::vector<Orientation>, piece_count> every_distinct_orientation() {
  std::array<std::vector<Orientation>, piece_count> table;
  for (int piece = 0; piece < piece_count; ++piece) {
    for (const Orientation next : orientations(piece)) {
      const auto same = [&](Orientation kept) { return shape_of(kept) == shape_of(next); };
      if (std::none_of(table[piece].begin(), table[piece].end(), same)) {
        table[piece].push_back(next);
      }
    }
  }
  return table;
}

}  // namespace

const Shape& shape_of(Orientation orientation) {
  static const std::vector<Shape> shapes = every_shape();
  return shapes[orientation.piece * 8 + orientation.turns * 2 + static_cast<int>(orientation.flip)];
}

std::vector<Orientation> orientations(int piece) {
  std::vector<Orientation> all;
  for (const bool flip : {false, true}) {
    for (int turns = 0; turns < 4; ++turns) all.push_back({piece, turns, flip});
  }
  return all;
}

const std::vector<Orientation>& distinct_orientations(int piece) {
  static const auto table = every_distinct_orientation();
  return table[piece];
}

}  // namespace simpan::engine::blokus
