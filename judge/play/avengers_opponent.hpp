#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/avengers/notation.hpp"
#include "engine/random.hpp"

namespace simpan::play::avengers {

/// Plays side `C` of Avengers. It sees its own board, and of the other only what it is told.
class Opponent {
 public:
  using Cell = engine::avengers::Cell;
  using Command = engine::avengers::Command;
  using Team = engine::avengers::Team;

  explicit Opponent(std::uint64_t seed) : random_(seed) {}

  /// Takes its most wounded hero out of the line of fire, if it has earned a move.
  std::optional<Command> retreat(const Team& own);

  /// With its hardest-hitting kind of hero, on the same cell until `give_up_target`.
  Command attack(const Team& own);

  /// The cell that it attacked is now known to be empty.
  void give_up_target() { suspects_.pop_back(); }

  /// These cells are tried first.
  void suspect(std::vector<Cell> cells);

 private:
  engine::Random random_;
  /// The next target is last.
  std::vector<Cell> suspects_;
};

}  // namespace simpan::play::avengers
