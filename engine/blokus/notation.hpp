#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/blokus/rules.hpp"

// How commands, pieces and boards are written.
namespace simpan::engine::blokus {

enum class Verb { shape, place, moves, score, show };

struct Command {
  Verb verb = Verb::show;
  /// A verb reads only the parts that it has words for.
  Placement arguments;
};

/// Nothing unless the trimmed line is a command with every argument in range.
std::optional<Command> parse_command(std::string_view line);

/// Nothing unless `text` is the bounding box of some squares, rows joined by `/`.
std::optional<Shape> parse_shape(std::string_view text);

std::string_view piece_id(int piece);
/// As it follows `ERROR`.
std::string_view name_of(Refusal refusal);

std::string to_text(const Command& command);
std::string to_text(const Shape& shape);
/// Whole lines.
std::string to_text(const Board& board);

}  // namespace simpan::engine::blokus
