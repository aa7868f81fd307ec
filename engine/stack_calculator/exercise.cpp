#include "engine/stack_calculator/exercise.hpp"

#include <algorithm>
#include <array>

#include "engine/simpler.hpp"
#include "engine/spelling.hpp"
#include "engine/stack_calculator/script.hpp"
#include "engine/words.hpp"

namespace simpan::engine::stack_calculator {

std::vector<OptionSpec> StackCalculator::options() const {
  return {{"push3", {"false", "true"}, "whether PUSH3 is a command"},
          {"precedence",
           {"either", "overflow", "error"},
           "which refusal wins on ADD or SUB with a full stack and an unset register"}};
}

std::unique_ptr<Game> StackCalculator::start(const Options& options) const {
  return std::make_unique<Protocol>(options);
}

Lines StackCalculator::deal(std::uint64_t seed) const {
  Random random(seed);
  Lines lines;
  int depth = 0;
  // Too few to fill the stack, so none is refused.
  for (int left = random.between(3, 7); left > 0; --left) {
    const bool pops = depth > 0 && random.percent(40);
    lines.emplace_back(pops ? random.pick(std::array{"POPA", "POPB"})
                            : random.pick(std::array{"PUSH0", "PUSH1", "PUSH2"}));
    depth += pops ? -1 : 1;
  }
  return lines;
}

bool StackCalculator::allows(const Lines& commands, const Settings& settings) const {
  const bool spaced =
      settings.form == Form::program ? has_settled_spacing(commands) : has_tight_spacing(commands);
  Script script(settings);
  return spaced && std::all_of(commands.begin(), commands.end(),
                               [&](const std::string& line) { return script.add(line); });
}

Lines StackCalculator::simplify(std::string_view command) const {
  if (command.empty() || trim(command) != command) return shorter_lines(command);
  const std::optional<Operation> operation = Interpreter({}).parse(command);
  if (operation == Operation::push0) return {};
  Lines lines{"PUSH0"};
  if (operation == Operation::push2) lines.emplace_back("PUSH1");
  if (operation == Operation::pop_b) lines.emplace_back("POPA");
  if (operation == Operation::sub) lines.emplace_back("ADD");
  if (!operation) {
    for (std::string& line : shorter_lines(command)) lines.push_back(std::move(line));
  }
  return lines;
}

const Exercise& exercise() {
  static const StackCalculator instance;
  return instance;
}

}  // namespace simpan::engine::stack_calculator
