#pragma once

#include "engine/exercise.hpp"
#include "engine/falling_stones/rules.hpp"

// Levels for generated cases, as rows of text.
namespace simpan::engine::falling_stones {

/// A valid level of at least 3×3, in one of several mixes of tiles.
Lines random_map(Random& random, int height, int width);

/// A small level in which the player's step toward `direction` meets a tile of any kind, with any
/// tiles beyond and under it.
Lines encounter(Random& random, Direction direction);

/// A tall, narrow level with stones and boxes that fall for many frames.
Lines shaft(Random& random, int height);

/// A square of flux around the player, which records each step taken.
Lines flux_field(int side);

/// A small level with one fault.
Lines faulty_map(Random& random);

}  // namespace simpan::engine::falling_stones
