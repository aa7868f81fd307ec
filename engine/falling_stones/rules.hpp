#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace simpan::engine::falling_stones {

inline constexpr int max_side = 64;

enum class Tile : std::uint8_t {
  air,
  flux,
  wall,
  player,
  stone,
  box,
  falling_stone,
  falling_box,
  yellow_key,
  blue_key,
  yellow_lock,
  blue_lock
};

enum class Direction : std::uint8_t { left, right, up, down };

/// Counted from the top left, from 0.
struct Position {
  int row = 0;
  int column = 0;

  bool operator==(const Position&) const = default;
};

constexpr Position next_to(Position from, Direction direction) {
  return {from.row + (direction == Direction::down) - (direction == Direction::up),
          from.column + (direction == Direction::right) - (direction == Direction::left)};
}

constexpr bool is_sideways(Direction direction) {
  return direction == Direction::left || direction == Direction::right;
}

/// A stone or box at rest; any other tile as it is.
constexpr Tile resting(Tile tile) {
  if (tile == Tile::falling_stone) return Tile::stone;
  return tile == Tile::falling_box ? Tile::box : tile;
}

/// A stone or box in its fall; any other tile as it is.
constexpr Tile falling(Tile tile) {
  if (tile == Tile::stone) return Tile::falling_stone;
  return tile == Tile::box ? Tile::falling_box : tile;
}

/// A stone or a box, falling or not.
constexpr bool is_heavy(Tile tile) { return resting(tile) != falling(tile); }

using Grid = std::vector<std::vector<Tile>>;

class Level {
 public:
  /// Nothing unless it is a rectangle within `max_side`, with a wall all round and one player.
  static std::optional<Level> of(Grid grid);

  const Grid& grid() const { return grid_; }
  int height() const { return static_cast<int>(grid_.size()); }
  int width() const { return static_cast<int>(grid_.front().size()); }
  Position player() const { return player_; }
  /// The lower right cell inside the wall.
  Position goal() const { return {height() - 2, width() - 2}; }

  Tile at(Position position) const { return grid_[position.row][position.column]; }
  /// For a cell inside the wall. It neither places nor removes the player.
  void set(Position position, Tile tile) { grid_[position.row][position.column] = tile; }

  /// Walks or pushes, if the rules allow it.
  void move(Direction direction);
  /// Applies gravity once. False if nothing changed: the level is at rest.
  bool fall();
  bool is_solved() const { return resting(at(goal())) == Tile::box; }

  bool operator==(const Level&) const = default;

 private:
  Level(Grid grid, Position player);

  void enter(Position target);
  void push(Position target, Direction direction);
  void remove_all(Tile tile);

  Grid grid_;
  Position player_;
};

struct Puzzle {
  Level level;
  /// Queued, oldest first.
  std::vector<Direction> inputs;

  /// Runs a positive number of frames.
  void tick(int frames = 1);
};

}  // namespace simpan::engine::falling_stones
