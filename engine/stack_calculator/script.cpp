#include "engine/stack_calculator/script.hpp"

#include <utility>

namespace simpan::engine::stack_calculator {

bool Script::add(std::string_view line) {
  if (interpreter_.leaves_open(line)) return false;
  if (form_ == Form::function && lines_.size() == max_commands) return false;
  std::string unused;
  interpreter_.step(line, unused);
  std::vector<Value>& stack = interpreter_.calculator().stack;
  if (form_ == Form::function && !stack.empty() && !std::in_range<std::int32_t>(stack.back())) {
    stack.pop_back();
    return false;
  }
  lines_.emplace_back(line);
  return true;
}

}  // namespace simpan::engine::stack_calculator
