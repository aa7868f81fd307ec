#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "judge/suite/load.hpp"

namespace simpan::suite {
namespace {

std::string suite_of(std::int64_t cases) {
  std::string text = "exercise: stack-calculator\ncases:\n";
  for (std::int64_t index = 0; index < cases; ++index) {
    text +=
        fmt::format("  - name: case {}\n    commands: [PUSH1, PRINT]\n    expect: [1]\n", index);
  }
  return text;
}

void load_suite(benchmark::State& state) {
  const std::string text = suite_of(state.range(0));
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(load_suite_text(text, "suite.yaml", "").cases.size());
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(load_suite)->Arg(1000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

/// The yardstick: yaml-cpp's own tree of the same text, with nothing validated.
void load_yaml_tree(benchmark::State& state) {
  const std::string text = suite_of(state.range(0));
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(YAML::Load(text).size());
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(load_yaml_tree)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace simpan::suite
