// Commands a second through each line protocol, on generated cases, each from fresh state.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "engine/catalog.hpp"
#include "engine/stack_calculator/protocol.hpp"

namespace simpan::engine {
namespace {

void play_generated(benchmark::State& state, std::string_view name) {
  const Exercise& exercise = *find_exercise(name);
  Lines inputs;
  std::int64_t commands = 0;
  for (std::size_t index = 0; index < 1000; ++index) {
    Random random = Random::stream(1, index);
    std::string& input = inputs.emplace_back();
    for (const std::string& line : exercise.generate(random, index, {})) {
      (input += line) += '\n';
      commands += line.find_first_not_of(" \t\r") != std::string::npos;
    }
  }
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string& input : inputs)
      benchmark::DoNotOptimize(play(*exercise.start({}), input));
  }
  state.SetItemsProcessed(state.iterations() * commands);
}

void generate_cases(benchmark::State& state, std::string_view name) {
  const Exercise& exercise = *find_exercise(name);
  std::size_t index = 0;
  for ([[maybe_unused]] auto iteration : state) {
    Random random = Random::stream(1, index);
    benchmark::DoNotOptimize(exercise.generate(random, index++, {}));
  }
  state.SetItemsProcessed(state.iterations());
}

/// The same machine with no text, which shows what the line protocol costs.
void stack_calculator_typed(benchmark::State& state) {
  using stack_calculator::Operation;
  Random random(1);
  std::vector<Operation> operations(50'000);
  std::generate(operations.begin(), operations.end(), [&] {
    return static_cast<Operation>(random.between(0, static_cast<int>(Operation::print)));
  });
  stack_calculator::Calculator calculator;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Operation operation : operations)
      benchmark::DoNotOptimize(perform(calculator, operation));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(operations));
}

BENCHMARK(stack_calculator_typed);

[[maybe_unused]] const bool registered = [] {
  for (const Exercise* exercise : catalog()) {
    const std::string name(exercise->name());
    benchmark::RegisterBenchmark(("line_protocol/" + name).c_str(), play_generated,
                                 exercise->name());
    benchmark::RegisterBenchmark(("generate/" + name).c_str(), generate_cases, exercise->name());
  }
  return true;
}();

}  // namespace
}  // namespace simpan::engine
