#include <benchmark/benchmark.h>

#include "engine/blokus/deal.hpp"
#include "property_tests/blokus_model.hpp"

namespace simpan::engine::blokus {
namespace {

/// Six rounds into a game.
template <typename AnyBoard>
AnyBoard mid_game() {
  constexpr std::size_t placements = std::size_t{6} * player_count;
  std::uint64_t seed = 0;
  while (deal_placements(seed).size() != placements) ++seed;
  AnyBoard board;
  for (const Placement& placement : deal_placements(seed)) board.place(placement);
  return board;
}

template <typename AnyBoard>
void blokus_moves(benchmark::State& state) {
  const auto board = mid_game<AnyBoard>();
  int player = 0;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(board.count_moves(player));
    player = (player + 1) % player_count;
  }
}
BENCHMARK(blokus_moves<Board>)->Unit(benchmark::kMicrosecond);
BENCHMARK(blokus_moves<PlainBoard>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace simpan::engine::blokus
