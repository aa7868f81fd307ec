#pragma once

#include <cstdint>
#include <vector>

#include "engine/avengers/notation.hpp"

namespace simpan::engine::avengers {

/// Ten spawns for each side. What a seed deals never changes.
std::vector<Command> deal_spawns(std::uint64_t seed);

}  // namespace simpan::engine::avengers
