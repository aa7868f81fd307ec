#include "engine/blokus/protocol.hpp"

#include "engine/words.hpp"

namespace simpan::engine::blokus {

void Protocol::step(std::string_view line, std::string& output) {
  const std::optional<Command> command = parse_command(line);
  if (!command) {
    if (!trim(line).empty()) output += input_error;
    return;
  }
  const Placement& arguments = command->arguments;
  switch (command->verb) {
    case Verb::shape:
      output += to_text(shape_of(orient(arguments.orientation))) + '\n';
      break;
    case Verb::place:
      place(arguments, output);
      break;
    case Verb::moves:
      output += std::to_string(moves(arguments.player)) + '\n';
      break;
    case Verb::score:
      output += std::to_string(score(arguments.player)) + '\n';
      break;
    case Verb::show:
      output += to_text(board_);
      break;
  }
}

void Protocol::place(Placement placement, std::string& output) {
  placement.orientation = orient(placement.orientation);
  if (const std::optional<Refusal> refusal = lay(board_, placement)) {
    output.append("ERROR ").append(name_of(*refusal)) += '\n';
  }
}

}  // namespace simpan::engine::blokus
