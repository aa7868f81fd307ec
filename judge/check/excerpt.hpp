#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/model/result.hpp"

// Small, valid UTF-8 parts of texts of any size. `…` stands where a line was cut.
namespace simpan::check {

/// The line that holds the offset `at`, with at most `reach` bytes on either side of it.
std::string line_around(std::string_view text, std::size_t at, std::size_t reach);

/// How many of the lines before the one that holds `at` fit in an excerpt.
std::size_t context_before(std::string_view text, std::size_t at);

/// `before` lines, the line that holds `at`, and the lines after it that fit.
model::Excerpt excerpt_around(std::string_view text, std::size_t at, std::size_t before);

/// The first lines.
model::Excerpt opening(std::string_view text);

/// The start and the end of a compiler's messages or a stack trace.
std::string both_ends(std::string_view text);

}  // namespace simpan::check
