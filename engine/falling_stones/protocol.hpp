#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/exercise.hpp"
#include "engine/falling_stones/rules.hpp"

namespace simpan::engine::falling_stones {

inline constexpr std::string_view first_level =
    "XXXXXXXX/XP.++X.X/XsXb+X.X/Xks++X.X/Xs+++K.X/XXXXXXXX";

/// In the order of `Tile`.
inline constexpr std::string_view tile_symbols = ".+XPsbSBkqKQ";

inline constexpr int max_frames = 999;

std::string_view name_of(Direction direction);

/// The rows of a level's text, and back.
Lines split_rows(std::string_view text);
std::string join_rows(const Lines& rows);

std::optional<Level> read_level(std::string_view text);

/// As `read_level` reads it.
std::string spell(const Level& level);

/// The input that a trimmed line queues.
std::optional<Direction> read_direction(std::string_view line);

/// How many frames a trimmed line runs.
std::optional<int> read_frames(std::string_view line);

class Protocol final : public Game {
 public:
  explicit Protocol(const Options& options = {});

  void step(std::string_view line, std::string& output) override;

  Puzzle& puzzle() { return puzzle_; }

 private:
  Puzzle puzzle_;
};

}  // namespace simpan::engine::falling_stones
