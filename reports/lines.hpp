#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

// Text for a terminal, a log or the body of another format.
namespace simpan::reports {

enum class Tone { plain, strong, quiet, good, bad, advice };

struct Line {
  std::string text;
  Tone tone = Tone::plain;
};

using Lines = std::vector<Line>;

/// One line that no terminal, XML parser or CI runner acts on: `model::visible`, and a character of
/// each runner's command marker is drawn as its code.
std::string inert(std::string_view text);

/// Prints each line inert, after `indent` spaces.
void print(std::ostream& out, const Lines& lines, bool colour, std::size_t indent = 0);

/// What `print` gives without colour.
std::string plain_text(const Lines& lines);

void append(Lines& lines, const Lines& more, std::size_t indent = 0);

/// In the columns of a terminal, where Hangul takes two.
std::size_t width_of(std::string_view text);

/// With spaces after it, up to `width` columns.
std::string padded(std::string_view text, std::size_t width);

/// `1 student`, `2 students`.
std::string counted(std::size_t count, std::string_view noun);

}  // namespace simpan::reports
