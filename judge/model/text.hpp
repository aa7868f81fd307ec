#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace simpan::model {

/// Cuts at line feeds. A final line feed ends the last line and starts no new one.
std::vector<std::string> split_lines(std::string_view text);

/// Puts a line feed after each line.
std::string join_lines(const std::vector<std::string>& lines);

/// Writes each byte that is not part of a character as `\xFF`.
std::string valid_utf8(std::string_view bytes);

/// One line that is safe for a terminal, XML or a log: as `valid_utf8`, and control, format and
/// odd space characters are drawn (`\t`, `\r`, `\n`, `\x1B`, `\u{FEFF}`).
std::string visible(std::string_view bytes);

/// At most `max_bytes`, never cut inside a character, with `…` after it if anything was cut.
std::string shortened(std::string_view text, std::size_t max_bytes);

/// Unicode NFC of `valid_utf8(bytes)`.
std::string composed(std::string_view bytes);

}  // namespace simpan::model
