#include "engine/falling_stones/exercise.hpp"

#include <algorithm>

#include "engine/falling_stones/protocol.hpp"
#include "engine/simpler.hpp"
#include "engine/spelling.hpp"
#include "engine/words.hpp"

namespace simpan::engine::falling_stones {
namespace {

/// The longest map whose tiles are worth clearing one by one.
constexpr std::size_t small_map_bytes = 200;

bool fits_page(std::string_view line) {
  return read_direction(line) || read_frames(line) || line == "draw";
}

/// Whether `ERROR input` or `ERROR map` is right depends on whether a tab parts words.
bool has_tab_in_map(std::string_view line) {
  line = trim(line);
  return line.starts_with("map ") && line.find('\t') != std::string_view::npos;
}

/// Calls `cut(first, count)` for runs between the two ends of `size` places, the longest first.
template <typename Cut>
void for_inner_runs(std::size_t size, Cut cut) {
  for (std::size_t count = std::max<std::size_t>(size, 2) / 2; count > 0; count /= 2) {
    for (std::size_t first = 1; first + count < size; first += count) cut(first, count);
  }
}

/// With rows or columns left out, or with a tile turned into air. The map need not be valid.
Lines smaller_maps(std::string_view text) {
  const Lines rows = split_rows(text);
  Lines lines;
  for_inner_runs(rows.size(), [&](std::ptrdiff_t first, std::ptrdiff_t count) {
    Lines fewer = rows;
    fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
    lines.push_back("map " + join_rows(fewer));
  });
  for_inner_runs(rows.front().size(), [&](std::size_t first, std::size_t count) {
    Lines narrower = rows;
    for (std::string& row : narrower) row.erase(std::min(first, row.size()), count);
    lines.push_back("map " + join_rows(narrower));
  });
  if (text.size() > small_map_bytes) return lines;
  for (std::size_t row = 1; row + 1 < rows.size(); ++row) {
    for (std::size_t column = 1; column + 1 < rows[row].size(); ++column) {
      if (rows[row][column] == '.' || rows[row][column] == 'P') continue;
      Lines cleared = rows;
      cleared[row][column] = '.';
      lines.push_back("map " + join_rows(cleared));
    }
  }
  return lines;
}

}  // namespace

std::unique_ptr<Game> FallingStones::start(const Options& /*options*/) const {
  return std::make_unique<Protocol>();
}

bool FallingStones::allows(const Lines& commands, const Settings& settings) const {
  if (settings.form == Form::page) return std::all_of(commands.begin(), commands.end(), fits_page);
  return has_settled_spacing(commands) &&
         std::none_of(commands.begin(), commands.end(), has_tab_in_map);
}

Lines FallingStones::simplify(std::string_view command) const {
  if (command != "tick" && read_frames(command)) {
    Lines lines = with_smaller_number(command, 1, 2);
    lines.insert(lines.begin(), "tick");
    return lines;
  }
  const Words words(command);
  if (words[0] == "map" && words.size() == 2 && trim(command) == command && is_ascii(command)) {
    return smaller_maps(words[1]);
  }
  if (fits_page(command) || command == "show" || command == "solved") return {};
  return shorter_lines(command);
}

const Exercise& exercise() {
  static const FallingStones instance;
  return instance;
}

}  // namespace simpan::engine::falling_stones
