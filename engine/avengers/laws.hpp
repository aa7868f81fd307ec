#pragma once

#include <optional>
#include <string>

#include "engine/exercise.hpp"

namespace simpan::engine::avengers {

/// As Exercise::broken_law.
std::optional<std::string> find_broken_law(const Lines& commands, const Lines& output);

}  // namespace simpan::engine::avengers
