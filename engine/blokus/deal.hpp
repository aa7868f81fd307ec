#pragma once

#include <cstdint>
#include <vector>

#include "engine/blokus/rules.hpp"

namespace simpan::engine::blokus {

/// A legal game of two to eight rounds. What a seed deals never changes.
std::vector<Placement> deal_placements(std::uint64_t seed);

}  // namespace simpan::engine::blokus
