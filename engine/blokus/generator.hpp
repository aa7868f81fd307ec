#pragma once

#include <cstddef>

#include "engine/exercise.hpp"

namespace simpan::engine::blokus {

/// As Exercise::generate.
Lines generate_case(Random& random, std::size_t index, Form form);

}  // namespace simpan::engine::blokus
