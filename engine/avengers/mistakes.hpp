#pragma once

#include <vector>

#include "engine/exercise.hpp"

namespace simpan::engine::avengers {

const std::vector<Mistake>& known_mistakes();

}  // namespace simpan::engine::avengers
