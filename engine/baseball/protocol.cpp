#include "engine/baseball/protocol.hpp"

#include "engine/words.hpp"

namespace simpan::engine::baseball {

std::string spell(const Number& number) {
  std::string text;
  for (const int digit : number.digits()) text += static_cast<char>('0' + digit);
  return text;
}

std::string spell(Hint hint) {
  if (hint == Hint{}) return "낫싱";
  std::string text;
  if (hint.balls > 0) (text += std::to_string(hint.balls)) += hint.strikes > 0 ? "볼 " : "볼";
  if (hint.strikes > 0) (text += std::to_string(hint.strikes)) += "스트라이크";
  return text;
}

std::optional<Number> read_number(std::string_view text) {
  if (text.size() != 3) return std::nullopt;
  return Number::of({text[0] - '0', text[1] - '0', text[2] - '0'});
}

Command::Command(std::string_view line) {
  line = trim(line);
  verb = line.substr(0, line.find(' '));
  if (verb.size() < line.size()) argument = line.substr(verb.size() + 1);
  number = read_number(argument);
}

void Protocol::step(std::string_view line, std::string& output) {
  const Command command(line);
  if (command.number && command.is_secret()) {
    match_.secret = command.number;
  } else if (command.number && command.is_guess()) {
    if (const std::optional<Hint> hint = match_.guess(*command.number)) {
      (output += spell(*hint)) += '\n';
    } else {
      output += no_game_error;
    }
  } else if (!command.verb.empty()) {
    output += input_error;
  }
}

}  // namespace simpan::engine::baseball
