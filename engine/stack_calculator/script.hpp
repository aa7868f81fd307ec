#pragma once

#include <string_view>

#include "engine/stack_calculator/protocol.hpp"

namespace simpan::engine::stack_calculator {

/// A program being written, which takes only the lines that its settings allow.
class Script {
 public:
  explicit Script(const Settings& settings)
      : interpreter_(settings.options), form_(settings.form) {}

  /// False, and nothing changes, if the line's answer is left open or is beyond the form.
  bool add(std::string_view line);
  bool add(Operation operation) { return add(name_of(operation)); }

  const Lines& lines() const { return lines_; }
  std::size_t depth() { return interpreter_.calculator().stack.size(); }

 private:
  Interpreter interpreter_;
  Form form_;
  Lines lines_;
};

}  // namespace simpan::engine::stack_calculator
