#pragma once

#include <vector>

#include "engine/exercise.hpp"

namespace simpan::engine::blokus {

const std::vector<Mistake>& known_mistakes();

}  // namespace simpan::engine::blokus
