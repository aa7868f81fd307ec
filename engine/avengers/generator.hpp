#pragma once

#include <cstddef>

#include "engine/exercise.hpp"

namespace simpan::engine::avengers {

/// As Exercise::generate.
Lines generate_case(Random& random, std::size_t index, const Options& options);

}  // namespace simpan::engine::avengers
