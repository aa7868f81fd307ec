#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/exercise.hpp"

namespace simpan::engine {

/// Every built-in exercise, sorted by name. Each folder of `engine/` supplies one, by defining
/// `const Exercise& exercise()` in the namespace of its own name.
const std::vector<const Exercise*>& catalog();

/// Null if there is none of that name.
const Exercise* find_exercise(std::string_view name);

/// What is wrong with giving `exercise` this option, with the choices; nothing if it fits.
std::optional<std::string> option_problem(const Exercise& exercise, std::string_view name,
                                          std::string_view value);

}  // namespace simpan::engine
