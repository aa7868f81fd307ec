#include "engine/answers.hpp"

#include "engine/words.hpp"

namespace simpan::engine {
namespace {

Lines lines_of(std::string_view printed) {
  Lines lines = split(printed, '\n');
  lines.pop_back();
  return lines;
}

}  // namespace

std::vector<Answer> match_answers(Game& game, const Lines& commands, const Lines& output) {
  std::vector<Answer> answers;
  auto next = output.begin();
  for (const std::string& command : commands) {
    if (trim(command).empty()) continue;
    std::string printed;
    game.step(command, printed);
    Lines expected = lines_of(printed);
    const auto count = std::ssize(expected);
    if (output.end() - next < count) return {};
    answers.push_back({std::string(trim(command)), std::move(expected), Lines(next, next + count)});
    next += count;
  }
  if (next != output.end()) return {};
  return answers;
}

Lines play_lines(Game& game, const Lines& commands) {
  std::string printed;
  for (const std::string& command : commands) game.step(command, printed);
  game.finish(printed);
  return lines_of(printed);
}

}  // namespace simpan::engine
