#include "engine/stack_calculator/rules.hpp"

namespace simpan::engine::stack_calculator {
namespace {

bool is_full(const Calculator& calculator) {
  return calculator.stack.size() >= calculator.capacity;
}

bool has_operands(const Calculator& calculator) { return calculator.a && calculator.b; }

Outcome push(Calculator& calculator, Value value) {
  if (is_full(calculator)) return {Refusal::overflow};
  calculator.stack.push_back(value);
  return {};
}

Outcome pop(Calculator& calculator, std::optional<Value>& target) {
  if (calculator.stack.empty()) return {Refusal::empty};
  target = calculator.stack.back();
  calculator.stack.pop_back();
  return {};
}

Outcome calculate(Calculator& calculator, Operation operation) {
  if (!has_operands(calculator)) {
    return {is_full(calculator) ? calculator.precedence : Refusal::unset};
  }
  const auto a = static_cast<std::uint64_t>(*calculator.a);
  const auto b = static_cast<std::uint64_t>(*calculator.b);
  return push(calculator, static_cast<Value>(operation == Operation::add ? a + b : a - b));
}

Outcome swap_registers(Calculator& calculator) {
  if (!has_operands(calculator)) return {Refusal::unset};
  calculator.a.swap(calculator.b);
  return {};
}

Outcome pop_to_print(Calculator& calculator) {
  Outcome outcome;
  outcome.refusal = pop(calculator, outcome.printed).refusal;
  return outcome;
}

}  // namespace

bool is_contested(const Calculator& calculator, Operation operation) {
  return (operation == Operation::add || operation == Operation::sub) &&
         !has_operands(calculator) && is_full(calculator);
}

Outcome perform(Calculator& calculator, Operation operation) {
  switch (operation) {
    case Operation::pop_a:
      return pop(calculator, calculator.a);
    case Operation::pop_b:
      return pop(calculator, calculator.b);
    case Operation::add:
    case Operation::sub:
      return calculate(calculator, operation);
    case Operation::swap:
      return swap_registers(calculator);
    case Operation::print:
      return pop_to_print(calculator);
    default:
      return push(calculator, static_cast<Value>(operation) - static_cast<Value>(Operation::push0));
  }
}

}  // namespace simpan::engine::stack_calculator
