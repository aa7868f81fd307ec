#include <algorithm>

#include "engine/answers.hpp"
#include "engine/stack_calculator/exercise.hpp"
#include "engine/stack_calculator/protocol.hpp"

namespace simpan::engine::stack_calculator {
namespace {

/// Whether `output` is just what a stack with more room prints.
bool shows_more_room(const Lines& commands, const Lines& output, const Options& options) {
  for (std::size_t room = stack_capacity + 1; room <= std::min(commands.size(), max_commands);
       ++room) {
    Protocol roomy(options);
    roomy.interpreter().calculator().capacity = room;
    if (play_lines(roomy, commands) == output) return true;
  }
  return false;
}

/// Whether `ADD PRINT` or `SUB PRINT`, which reads the registers and changes nothing, starts here.
bool is_reading(const std::vector<Answer>& answers, std::size_t at) {
  return at + 1 < answers.size() && answers[at].expected.empty() &&
         (answers[at].command == "ADD" || answers[at].command == "SUB") &&
         answers[at + 1].command == "PRINT";
}

bool is_swap(const Answer& answer) { return answer.command == "SWAP" && answer.expected.empty(); }

bool is_refused(const Answer& answer) {
  return !answer.expected.empty() && answer.actual == answer.expected &&
         (answer.command != "PRINT" || answer.expected.front() == "EMPTY");
}

/// Whether two like readings differ, with a run of `between` in multiples of `period` among them.
bool readings_differ(const std::vector<Answer>& answers, bool (*between)(const Answer&),
                     std::size_t period) {
  for (std::size_t first = 0; first < answers.size(); ++first) {
    if (!is_reading(answers, first)) continue;
    std::size_t second = first + 2;
    while (second < answers.size() && between(answers[second])) ++second;
    const std::size_t run = second - first - 2;
    if (run > 0 && run % period == 0 && is_reading(answers, second) &&
        answers[first].command == answers[second].command &&
        answers[first + 1].actual != answers[second + 1].actual) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<std::string> StackCalculator::broken_law(const Lines& commands, const Lines& output,
                                                       const Options& options) const {
  Protocol right(options);
  if (play_lines(right, commands) == output) return std::nullopt;
  if (shows_more_room(commands, output, options))
    return "The stack never holds more than 8 values.";
  Interpreter interpreter(options);
  const std::vector<Answer> answers = match_answers(interpreter, commands, output);
  if (readings_differ(answers, is_swap, 2)) return "Two swaps are the identity.";
  if (readings_differ(answers, is_refused, 1)) return "A refusal changes nothing.";
  return std::nullopt;
}

}  // namespace simpan::engine::stack_calculator
