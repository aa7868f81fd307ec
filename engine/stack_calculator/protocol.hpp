#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/exercise.hpp"
#include "engine/stack_calculator/rules.hpp"

namespace simpan::engine::stack_calculator {

std::string_view name_of(Operation operation);

/// Answers each command at once, however many there are.
class Interpreter final : public Game {
 public:
  explicit Interpreter(const Options& options);

  void step(std::string_view line, std::string& output) override;

  /// The operation that a line names under these options.
  std::optional<Operation> parse(std::string_view line) const;

  /// Whether the options leave the answer to this line open.
  bool leaves_open(std::string_view line) const;

  Calculator& calculator() { return calculator_; }

 private:
  Calculator calculator_;
  bool has_push3_;
  bool has_precedence_;
};

/// Holds the answers back until the program is known not to be too long.
class Protocol final : public Game {
 public:
  struct Progress {
    std::size_t commands = 0;
    std::string held;
  };

  explicit Protocol(const Options& options);

  void step(std::string_view line, std::string& output) override;
  void finish(std::string& output) override;

  Interpreter& interpreter() { return interpreter_; }
  Progress& progress() { return progress_; }

 private:
  Interpreter interpreter_;
  Progress progress_;
};

}  // namespace simpan::engine::stack_calculator
