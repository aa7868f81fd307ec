#include <map>
#include <utility>

#include "engine/answers.hpp"
#include "engine/baseball/exercise.hpp"
#include "engine/baseball/protocol.hpp"

namespace simpan::engine::baseball {
namespace {

std::optional<Hint> read_hint(std::string_view line) {
  for (int balls = 0; balls <= 9; ++balls) {
    for (int strikes = 0; strikes <= 9; ++strikes) {
      if (line == spell(Hint{balls, strikes})) return Hint{balls, strikes};
    }
  }
  return std::nullopt;
}

/// Whether two hints differ though one's secret is the other's guess, and the other way round.
bool is_lopsided(const std::vector<Answer>& answers) {
  std::map<std::pair<std::string_view, std::string_view>, Hint> hints;
  std::string_view secret;
  for (const Answer& answer : answers) {
    const Command command(answer.command);
    if (answer.expected.empty()) {
      secret = command.argument;
      continue;
    }
    const std::optional<Hint> hint = read_hint(answer.actual.front());
    if (!hint || !read_hint(answer.expected.front())) continue;
    const auto mirror = hints.find({command.argument, secret});
    if (mirror != hints.end() && mirror->second != *hint) return true;
    if (secret != command.argument) hints.insert({{secret, command.argument}, *hint});
  }
  return false;
}

}  // namespace

std::optional<std::string> Baseball::broken_law(const Lines& commands, const Lines& output,
                                                const Options& /*options*/) const {
  for (const std::string& line : output) {
    const Hint hint = read_hint(line).value_or(Hint{});
    if (hint.balls + hint.strikes > 3) return "Balls and strikes add up to at most 3.";
    if (hint == Hint{.balls = 1, .strikes = 2}) return "The hint 1볼 2스트라이크 never occurs.";
  }
  Protocol game;
  if (is_lopsided(match_answers(game, commands, output))) {
    return "A hint is symmetric in secret and guess.";
  }
  return std::nullopt;
}

}  // namespace simpan::engine::baseball
