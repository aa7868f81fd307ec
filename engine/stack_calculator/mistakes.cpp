#include <algorithm>
#include <utility>

#include "engine/spelling.hpp"
#include "engine/stack_calculator/exercise.hpp"
#include "engine/stack_calculator/protocol.hpp"
#include "engine/variant.hpp"
#include "engine/words.hpp"

namespace simpan::engine::stack_calculator {
namespace {

using enum Operation;
using Line = std::string_view;
using Output = std::string;

/// Disturbs the calculator next to an operation.
using Tamper = void (*)(Calculator&, Operation);

template <Tamper Change>
void before(Protocol& game, Line line, Output& output) {
  if (const auto operation = game.interpreter().parse(line)) {
    Change(game.interpreter().calculator(), *operation);
  }
  game.step(line, output);
}

template <Tamper Change>
void after(Protocol& game, Line line, Output& output) {
  game.step(line, output);
  if (const auto operation = game.interpreter().parse(line)) {
    Change(game.interpreter().calculator(), *operation);
  }
}

bool is_arithmetic(Operation operation) { return operation == add || operation == sub; }

template <std::size_t Room>
void give_room(Calculator& calculator, Operation /*operation*/) {
  calculator.capacity = Room;
}

void give_arithmetic_room(Calculator& calculator, Operation operation) {
  calculator.capacity = is_arithmetic(operation) ? max_commands : stack_capacity;
}

void swap_for_subtraction(Calculator& calculator, Operation operation) {
  if (operation == sub) calculator.a.swap(calculator.b);
}

void subtract_backwards(Protocol& game, Line line, Output& output) {
  before<swap_for_subtraction>(game, line, output);
  if (game.interpreter().parse(line) == sub) {
    swap_for_subtraction(game.interpreter().calculator(), sub);
  }
}

void unset_zeros(Calculator& calculator, Operation /*operation*/) {
  if (calculator.a == 0) calculator.a.reset();
  if (calculator.b == 0) calculator.b.reset();
}

void zero_unset_registers(Calculator& calculator, Operation /*operation*/) {
  calculator.a = calculator.a.value_or(0);
  calculator.b = calculator.b.value_or(0);
}

void print_and_keep(Protocol& game, Line line, Output& output) {
  const std::vector<Value> stack = game.interpreter().calculator().stack;
  game.step(line, output);
  if (game.interpreter().parse(line) == print) game.interpreter().calculator().stack = stack;
}

void bring_oldest_to_top(Calculator& calculator, Operation operation) {
  std::vector<Value>& stack = calculator.stack;
  if (!stack.empty() && (operation == pop_a || operation == pop_b || operation == print)) {
    std::rotate(stack.begin(), stack.begin() + 1, stack.end());
  }
}

void clear_operands(Calculator& calculator, Operation operation) {
  if (is_arithmetic(operation) && calculator.a && calculator.b) calculator.a = calculator.b = {};
}

void clear_on_empty_pop(Calculator& calculator, Operation operation) {
  if (operation == pop_a && calculator.stack.empty()) calculator.a.reset();
  if (operation == pop_b && calculator.stack.empty()) calculator.b.reset();
}

void swap_unchecked(Protocol& game, Line line, Output& output) {
  if (game.interpreter().parse(line) != swap) return game.step(line, output);
  ++game.progress().commands;
  game.interpreter().calculator().a.swap(game.interpreter().calculator().b);
}

void narrow_top(Calculator& calculator, Operation /*operation*/) {
  if (calculator.stack.empty()) return;
  calculator.stack.back() = static_cast<std::int32_t>(calculator.stack.back());
}

void push_any_digit(Protocol& game, Line line, Output& output) {
  line = trim(line);
  const auto digit = line.starts_with("PUSH") ? parse_number(line.substr(4), 0, 9) : std::nullopt;
  if (!digit) return game.step(line, output);
  std::vector<Value>& stack = game.interpreter().calculator().stack;
  const std::size_t depth = stack.size();
  game.step(name_of(push0), output);
  if (stack.size() > depth) stack.back() = *digit;
}

void pop_anything_into_b(Protocol& game, Line line, Output& output) {
  line = trim(line);
  game.step(line.starts_with("POP") && line != name_of(pop_a) ? name_of(pop_b) : line, output);
}

void ignore_case(Protocol& game, Line line, Output& output) { game.step(upper_case(line), output); }

void never_count(Protocol& game, Line line, Output& output) {
  game.step(line, output);
  game.progress().commands = 0;
}

void refuse_the_hundredth(Protocol& game, Line line, Output& output) {
  game.step(line, output);
  if (game.progress().commands == max_commands) ++game.progress().commands;
}

void count_known_only(Protocol& game, Line line, Output& output) {
  if (trim(line).empty() || game.interpreter().parse(line)) return game.step(line, output);
  game.interpreter().step(line, game.progress().held);
}

void count_blank_lines(Protocol& game, Line line, Output& output) {
  if (trim(line).empty()) ++game.progress().commands;
  game.step(line, output);
}

void print_at_once(Protocol& game, Line line, Output& output) {
  game.step(line, output);
  output += std::exchange(game.progress().held, {});
}

}  // namespace

const std::vector<Mistake>& StackCalculator::mistakes() const {
  constexpr auto mistake = variant<Protocol>;
  static const std::vector<Mistake> all{
      mistake("unbounded-stack", "The stack holds at most 8 values: a ninth prints OVERFLOW.",
              before<give_room<max_commands>>),
      mistake("room-for-seven", "The eighth value still fits: only a ninth prints OVERFLOW.",
              before<give_room<stack_capacity - 1>>),
      mistake("room-for-nine", "A stack of 8 values is already full: check before you push.",
              before<give_room<stack_capacity + 1>>),
      mistake("arithmetic-never-overflows",
              "ADD and SUB push too, so they print OVERFLOW on a full stack.",
              before<give_arithmetic_room>),
      mistake("reversed-subtraction", "SUB pushes A minus B, not B minus A.", subtract_backwards),
      mistake("zero-is-unset", "A register that holds 0 is set: do not test it for truth.",
              after<unset_zeros>),
      mistake("registers-start-at-zero", "Both registers start unset, which is not the same as 0.",
              before<zero_unset_registers>),
      mistake("print-keeps-value", "PRINT removes the value that it prints.", print_and_keep),
      mistake("first-in-first-out", "A pop takes the value pushed last, not the oldest one.",
              before<bring_oldest_to_top>),
      mistake("arithmetic-clears-registers", "The registers keep their values after ADD and SUB.",
              after<clear_operands>),
      mistake("empty-pop-clears-register", "A pop that prints EMPTY leaves its register as it was.",
              before<clear_on_empty_pop>),
      mistake("unchecked-swap", "SWAP prints ERROR and does nothing if either register is unset.",
              swap_unchecked),
      mistake("thirty-two-bits", "Values outgrow 32 bits: keep them in a 64-bit integer.",
              after<narrow_top>),
      mistake("pushes-any-digit", "Only the listed PUSH commands exist: any other is UNKNOWN.",
              push_any_digit),
      mistake("pops-any-register", "Only POPA and POPB exist: any other POP is UNKNOWN.",
              pop_anything_into_b),
      mistake("ignores-case", "Case matters: a command in small letters is UNKNOWN.", ignore_case),
      mistake("no-command-limit", "More than 100 commands print only TOO MANY COMMANDS.",
              never_count),
      mistake("hundred-is-too-many", "A program of exactly 100 commands still runs.",
              refuse_the_hundredth),
      mistake("unknown-commands-not-counted", "Unknown commands count toward the limit of 100.",
              count_known_only),
      mistake("blank-lines-counted", "Blank lines do not count toward the limit of 100.",
              count_blank_lines),
      mistake("prints-before-counting",
              "Read the whole program first: one that is too long prints nothing but the refusal.",
              print_at_once),
  };
  return all;
}

}  // namespace simpan::engine::stack_calculator
