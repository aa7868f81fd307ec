#include "engine/avengers/deal.hpp"

#include "engine/random.hpp"

namespace simpan::engine::avengers {
namespace {

std::vector<Hero> deal_heroes(Random& random) {
  std::vector<Hero> heroes;
  std::vector<Hero> optional;
  for (const Hero hero : all_heroes) {
    const Traits& traits = traits_of(hero);
    heroes.insert(heroes.end(), traits.fewest, hero);
    optional.insert(optional.end(), traits.most - traits.fewest, hero);
  }
  random.shuffle(optional);
  heroes.insert(heroes.end(), optional.begin(), optional.end());
  heroes.resize(team_limit);
  return heroes;
}

}  // namespace

std::vector<Command> deal_spawns(std::uint64_t seed) {
  Random random(seed);
  Battle battle;
  std::vector<Command> spawns;
  for (const Side side : all_sides) {
    for (const Hero hero : deal_heroes(random)) {
      Cell cell = random.pick(all_cells);
      while (battle.spawn(side, hero, cell).refusal) cell = random.pick(all_cells);
      spawns.push_back({Verb::spawn, side, hero, cell});
    }
  }
  return spawns;
}

}  // namespace simpan::engine::avengers
