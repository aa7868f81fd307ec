#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/exercise.hpp"

// Pieces for Exercise::simplify.
namespace simpan::engine {

/// Numbers from `simplest` up to but without `value`, in steps that halve: 0, 50, 75, ... 99.
std::vector<std::int64_t> numbers_toward(std::int64_t value, std::int64_t simplest);

/// `command` with word number `index` replaced.
std::string with_word(std::string_view command, std::size_t index, std::string_view word);

/// `command` with smaller numbers, down to `low`, as its word `index`; none if that is no number.
Lines with_smaller_number(std::string_view command, std::size_t index, int low);

/// For a line that is padded or fits no command: without its padding, last word or last character.
Lines shorter_lines(std::string_view line);

}  // namespace simpan::engine
