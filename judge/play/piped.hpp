#pragma once

#include "engine/exercise.hpp"

namespace simpan::play {

/// Speaks the line protocol on standard input and output, after `set_up`. Whatever has been read
/// is answered before waiting for more, so another program can hold a conversation with it.
/// Appends each line read to `record`, unless that is null. Throws std::system_error.
void play_piped(engine::Game& game, const engine::Lines& set_up, engine::Lines* record);

}  // namespace simpan::play
