#include <fmt/core.h>

#include "engine/stack_calculator/protocol.hpp"
#include "judge/play/prompt.hpp"

namespace simpan::play::stack_calculator {
namespace {

using namespace engine::stack_calculator;

std::string register_text(const std::optional<Value>& value) {
  return value ? std::to_string(*value) : "unset";
}

class CalculatorScene final : public PromptScene {
 public:
  explicit CalculatorScene(const Opening& opening) : interpreter_(opening.options) {
    for (const std::string& command : opening.set_up) enter(command);
  }

 private:
  Picture board() override {
    const Calculator& calculator = interpreter_.calculator();
    Picture picture{
        {0, 0, "Stack calculator", Colour::cyan},
        {2, 22, "A = " + register_text(calculator.a), Colour::yellow},
        {3, 22, "B = " + register_text(calculator.b), Colour::yellow},
        {5, 22, interpreter_.parse("PUSH3") ? "PUSH0 PUSH1 PUSH2 PUSH3" : "PUSH0 PUSH1 PUSH2"},
        {6, 22, "POPA POPB SWAP"},
        {7, 22, "ADD SUB PRINT"},
        {9, 22, fmt::format("{} of {} commands", commands_.size(), max_commands)},
        {10, 2, "+--------------+"},
    };
    for (std::size_t depth = 0; depth < stack_capacity; ++depth) {
      const std::string value =
          depth < calculator.stack.size() ? std::to_string(calculator.stack[depth]) : "";
      picture.push_back(
          {9 - static_cast<int>(depth), 0, fmt::format("{} | {:>12} |", depth + 1, value)});
    }
    return picture;
  }

  /// A saved game must be a fair case, so two kinds of command are not played.
  void enter(const std::string& line) override {
    if (line.empty()) return;
    if (commands_.size() == max_commands) {
      say(fmt::format("A program has at most {} commands.", max_commands), Colour::red);
    } else if (interpreter_.leaves_open(line)) {
      say(line + "  ->  OVERFLOW or ERROR: the rules allow either");
    } else {
      const engine::Lines answer = send(interpreter_, line);
      say(answer.empty() ? line : line + "  ->  " + answer.front());
    }
  }

  Interpreter interpreter_;
};

}  // namespace

std::unique_ptr<Scene> scene(const Opening& opening) {
  return std::make_unique<CalculatorScene>(opening);
}

}  // namespace simpan::play::stack_calculator
