#include "engine/falling_stones/exercise.hpp"
#include "engine/falling_stones/protocol.hpp"

namespace simpan::engine::falling_stones {

/// Every dealt level can be solved: dig down the first column to the key, come back, and push the
/// box along the top row into the shaft that the lock closed. The rest is scenery.
Lines FallingStones::deal(std::uint64_t seed) const {
  Random random(seed);
  const int height = random.between(7, 10);
  const int width = random.between(8, 12);
  const int shaft = width - 2;
  Lines rows(height, std::string(width, 'X'));
  for (int row = 1; row < height - 1; ++row) {
    for (int column = 2; column < shaft; ++column) {
      const std::string_view scenery = row == 2 ? "+++X" : "....++++++XXsssqQ";
      rows[row][column] = row == 1 ? '.' : random.pick(scenery);
    }
    rows[row][1] = '+';
    rows[row][shaft] = '.';
  }
  rows[1][1] = 'P';
  rows[1][random.between(2, shaft - 2)] = 'b';
  rows[random.between(2, height - 2)][1] = 'k';
  rows[random.between(2, height - 2)][shaft] = 'K';

  Puzzle puzzle{read_level(join_rows(rows)).value()};
  puzzle.tick(height);
  return {"map " + spell(puzzle.level)};
}

}  // namespace simpan::engine::falling_stones
