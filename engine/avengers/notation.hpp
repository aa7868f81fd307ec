#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/avengers/rules.hpp"

// How commands, heroes and boards are written.
namespace simpan::engine::avengers {

enum class Verb { place, spawn, hp, show, attack, move, peek };

/// A verb reads only the parts that it has words for.
struct Command {
  Verb verb = Verb::show;
  Side side = Side::player;
  Hero hero = Hero::ultron;
  Cell cell;
  /// Where a move starts; it ends on `cell`.
  Cell from;
};

/// Nothing unless the trimmed line is a command with every argument in range.
std::optional<Command> parse_command(std::string_view line);

std::string_view name_of(Side side);
std::string_view name_of(Hero hero);
/// As it follows `ERROR`.
std::string_view name_of(Refusal refusal);

constexpr char row_letter(int row) { return static_cast<char>('A' + row); }

inline constexpr std::string_view hp_label = "HP = ";
inline constexpr std::string_view damage_label = "받은 데미지 = ";

std::string to_text(Cell cell);
std::string to_text(const Command& command);
/// The whole lines of `show`.
std::string to_text(const Team& team);

}  // namespace simpan::engine::avengers
