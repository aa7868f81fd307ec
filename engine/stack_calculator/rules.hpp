#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace simpan::engine::stack_calculator {

/// A program within the limit stays below 2^35. Far longer ones wrap around.
using Value = std::int64_t;

inline constexpr std::size_t stack_capacity = 8;
inline constexpr std::size_t max_commands = 100;

enum class Operation { push0, push1, push2, push3, pop_a, pop_b, add, sub, swap, print };

enum class Refusal { overflow, empty, unset };

struct Outcome {
  std::optional<Refusal> refusal;
  std::optional<Value> printed;

  bool operator==(const Outcome&) const = default;
};

struct Calculator {
  /// The top is last.
  std::vector<Value> stack;
  std::optional<Value> a;
  std::optional<Value> b;
  std::size_t capacity = stack_capacity;
  /// Which refusal wins when `is_contested`.
  Refusal precedence = Refusal::overflow;

  bool operator==(const Calculator&) const = default;
};

/// Whether both refusals of `add` and `sub` apply: the stack is full and a register is unset.
bool is_contested(const Calculator& calculator, Operation operation);

/// Changes nothing if it refuses.
Outcome perform(Calculator& calculator, Operation operation);

}  // namespace simpan::engine::stack_calculator
