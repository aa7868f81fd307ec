#include "engine/baseball/script.hpp"

#include <algorithm>

#include "engine/words.hpp"

namespace simpan::engine::baseball {

bool Script::fits_hand_in(const Command& command) {
  if (has_thrown_) return false;
  // Only a function can be handed a new secret in the middle of a game.
  if (command.is_secret()) return command.number && (form_ == Form::function || !secret());
  if (!command.is_guess() || !secret()) return false;
  if (command.number) return true;
  if (form_ == Form::function || trim(command.argument) != command.argument) return false;
  // Java's parseInt reads a full-width digit as the digit, and a person who types one means it.
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  if (!std::all_of(command.argument.begin(), command.argument.end(), is_ascii)) return false;
  return form_ == Form::page || !command.argument.empty();
}

bool Script::add(std::string_view line) {
  const Command command(line);
  if (form_ != Form::program && !fits_hand_in(command)) return false;
  has_thrown_ = form_ == Form::console && !command.number;
  std::string unused;
  game_.step(line, unused);
  lines_.emplace_back(line);
  return true;
}

}  // namespace simpan::engine::baseball
