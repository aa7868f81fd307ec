#include <algorithm>

#include "engine/answers.hpp"
#include "engine/falling_stones/exercise.hpp"
#include "engine/falling_stones/protocol.hpp"

namespace simpan::engine::falling_stones {
namespace {

std::ptrdiff_t count_of(std::string_view picture, std::string_view symbols) {
  return std::count_if(picture.begin(), picture.end(),
                       [&](char symbol) { return symbols.find(symbol) != symbols.npos; });
}

/// Whether something in the picture is falling, or is about to.
bool is_restless(const std::string& picture) {
  std::optional<Level> level = read_level(picture);
  return level && level->fall();
}

/// Compares two pictures of one level; `idle_frames` have passed since it was last touched.
std::optional<std::string> law_broken_by(const Answer& answer, int idle_frames) {
  const std::string right = join_rows(answer.expected);
  const std::string shown = join_rows(answer.actual);
  const auto same_shape = [](char expected, char actual) {
    return expected == '/' ? actual == '/' : tile_symbols.find(actual) != std::string_view::npos;
  };
  if (!std::equal(right.begin(), right.end(), shown.begin(), shown.end(), same_shape)) return {};

  if (count_of(shown, "P") != 1) return "There is exactly one player.";
  const auto same_wall = [](char expected, char actual) {
    return (expected == 'X') == (actual == 'X');
  };
  if (!std::equal(right.begin(), right.end(), shown.begin(), same_wall))
    return "Walls never change.";
  if (count_of(shown, "sS") != count_of(right, "sS") ||
      count_of(shown, "bB") != count_of(right, "bB")) {
    return "Stones and boxes are conserved.";
  }
  if (idle_frames >= std::ssize(answer.expected) && is_restless(shown)) {
    return "Left alone, a level comes to rest.";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> FallingStones::broken_law(const Lines& commands, const Lines& output,
                                                     const Options& /*options*/) const {
  Protocol game;
  int idle_frames = 0;
  for (const Answer& answer : match_answers(game, commands, output)) {
    // After the first difference, the program may be on another level than the rules are.
    if (answer.actual != answer.expected) {
      const bool is_picture = answer.command == "show" || answer.command == "draw";
      return is_picture ? law_broken_by(answer, idle_frames) : std::nullopt;
    }
    if (const std::optional<int> frames = read_frames(answer.command)) {
      idle_frames = std::min(idle_frames + *frames, max_side);
    } else if (answer.expected.empty()) {
      idle_frames = 0;
    }
  }
  return std::nullopt;
}

}  // namespace simpan::engine::falling_stones
