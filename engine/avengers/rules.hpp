#pragma once

#include <array>
#include <cstddef>
#include <optional>

// The rules of the Avengers board game. Every cell given to them is on the board.
namespace simpan::engine::avengers {

inline constexpr int row_count = 5;
inline constexpr int column_count = 6;
inline constexpr int team_limit = 10;
inline constexpr int row_limit = 3;
inline constexpr int hits_per_move = 5;

enum class Side { player, computer };

inline constexpr std::array all_sides{Side::player, Side::computer};

constexpr Side other(Side side) { return side == Side::player ? Side::computer : Side::player; }

enum class Hero { ultron, black_widow, hulk, captain_america, iron_man, hawkeye, thor };

inline constexpr std::array all_heroes{
    Hero::ultron,   Hero::black_widow, Hero::hulk, Hero::captain_america,
    Hero::iron_man, Hero::hawkeye,     Hero::thor};

struct Traits {
  int hp;
  int attack;
  /// How many a board is dealt.
  int fewest;
  int most;
  /// How far it moves in each kind of direction.
  int along_row;
  int along_column;
  int along_diagonal;
};

const Traits& traits_of(Hero hero);

/// Counted from 0.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

/// Row by row, left to right.
inline constexpr auto all_cells = [] {
  std::array<Cell, std::size_t{row_count} * column_count> cells;
  for (int at = 0; at < row_count * column_count; ++at) {
    cells[at] = {at / column_count, at % column_count};
  }
  return cells;
}();

/// `from` and `to` differ.
bool reaches(Hero hero, Cell from, Cell to);

/// A living hero.
struct Unit {
  Hero hero;
  int hp;

  bool operator==(const Unit&) const = default;
};

/// One side's board, and what has happened to it.
struct Team {
  std::array<std::array<std::optional<Unit>, column_count>, row_count> board;
  int hp_lost = 0;
  int heroes_lost = 0;
  int hits_taken = 0;
  int moves_left = 0;
  bool has_peeked = false;

  std::optional<Unit>& at(Cell cell) { return board[cell.row][cell.column]; }
  const std::optional<Unit>& at(Cell cell) const { return board[cell.row][cell.column]; }

  int size() const;
  int count(Hero hero) const;
  int count_in_row(int row) const;
  int total_hp() const;
  /// The first one on a tie.
  int fullest_row() const;

  bool operator==(const Team&) const = default;
};

struct Edition {
  /// A side loses with its last Ultron, not with its second hero.
  bool ultrons_decide = false;
  /// One hero strikes, not all of that kind.
  bool one_attacker = false;

  bool operator==(const Edition&) const = default;
};

enum class Refusal {
  occupied,
  started,
  limit,
  row_full,
  game_over,
  turn,
  no_move,
  empty,
  reach,
  used
};

struct Hit {
  /// The hits that the struck side has now taken.
  int number = 0;
  std::optional<Hero> down;
  bool wins = false;
};

/// What came of an action. An attack with neither a refusal nor a hit is a miss.
struct Outcome {
  std::optional<Refusal> refusal;
  std::optional<Hit> hit;
};

/// A whole game, as a plain value. A refused action changes nothing.
struct Battle {
  Edition edition;
  std::array<Team, 2> teams;
  Side turn = Side::player;
  bool started = false;
  std::optional<Side> winner;

  Team& team(Side side) { return teams[static_cast<std::size_t>(side)]; }
  const Team& team(Side side) const { return teams[static_cast<std::size_t>(side)]; }

  /// Creates a hero, whatever the limits.
  Outcome place(Side side, Hero hero, Cell cell);
  /// Creates a hero within the limits, before the first attack.
  Outcome spawn(Side side, Hero hero, Cell cell);
  Outcome attack(Side side, Hero hero, Cell target);
  Outcome move(Side side, Cell from, Cell to);
  /// Spends the side's one look at the other board.
  Outcome peek(Side side);

  bool operator==(const Battle&) const = default;
};

}  // namespace simpan::engine::avengers
