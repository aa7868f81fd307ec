#include "judge/sandbox/sandbox.hpp"

#include <benchmark/benchmark.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <string>

namespace simpan::sandbox {
namespace {

/// The floor for the launches below.
void bare_spawn(benchmark::State& state) {
  std::string program = "/bin/true";
  const std::array<char*, 2> arguments{program.data(), nullptr};
  for ([[maybe_unused]] auto round : state) {
    pid_t child = 0;
    posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), nullptr);
    waitpid(child, nullptr, 0);
  }
}
BENCHMARK(bare_spawn)->UseRealTime()->Unit(benchmark::kMillisecond);

void sandbox_launch(benchmark::State& state, Level level) {
  const Sandbox sandbox(level, SIMPAN_PREFIX "/libexec/simpan");
  if (const auto problem = sandbox.problem()) state.SkipWithError(problem->c_str());
  for ([[maybe_unused]] auto round : state) sandbox.run({.arguments = {"/bin/true"}}, "", {});
}
BENCHMARK_CAPTURE(sandbox_launch, namespaces, Level::namespaces)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sandbox_launch, landlock, Level::landlock)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace simpan::sandbox
