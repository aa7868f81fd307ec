#include "engine/blokus/rules_shapes.hpp"

#include <algorithm>
#include <utility>

namespace simpan::engine::blokus {

Shape::Shape(std::vector<Cell> squares) : squares_(std::move(squares)) {
  std::sort(squares_.begin(), squares_.end());
  Cell origin = squares_.front();
  for (const Cell square : squares_) origin.column = std::min(origin.column, square.column);
  for (Cell& square : squares_) {
    square = {square.row - origin.row, square.column - origin.column};
    width_ = std::max(width_, square.column + 1);
  }
  height_ = squares_.back().row + 1;
}

bool Shape::covers(Cell cell) const {
  return std::binary_search(squares_.begin(), squares_.end(), cell);
}

Shape Shape::turned() const {
  std::vector<Cell> squares = squares_;
  for (Cell& square : squares) square = {square.column, -square.row};
  return Shape(std::move(squares));
}

Shape Shape::flipped() const {
  std::vector<Cell> squares = squares_;
  for (Cell& square : squares) square.row = -square.row;
  return Shape(std::move(squares));
}

}  // namespace simpan::engine::blokus
