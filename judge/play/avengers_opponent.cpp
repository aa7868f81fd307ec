#include "judge/play/avengers_opponent.hpp"

#include <algorithm>

namespace simpan::play::avengers {

using namespace engine::avengers;

std::optional<Command> Opponent::retreat(const Team& own) {
  if (own.moves_left == 0) return std::nullopt;
  std::vector<Command> moves;
  int worst_wound = 1;
  for (const Cell from : all_cells) {
    const std::optional<Unit>& unit = own.at(from);
    const int wound = unit ? traits_of(unit->hero).hp - unit->hp : 0;
    for (const Cell to : all_cells) {
      if (wound < worst_wound || own.at(to) || !reaches(unit->hero, from, to)) continue;
      if (wound > worst_wound) moves.clear();
      worst_wound = wound;
      moves.push_back({.verb = Verb::move, .side = Side::computer, .cell = to, .from = from});
    }
  }
  if (moves.empty()) return std::nullopt;
  return random_.pick(moves);
}

Command Opponent::attack(const Team& own) {
  if (suspects_.empty()) suspect({});
  const auto force = [&](Hero hero) { return own.count(hero) * traits_of(hero).attack; };
  const Hero hero =
      *std::max_element(all_heroes.begin(), all_heroes.end(),
                        [&](Hero one, Hero other) { return force(one) < force(other); });
  return {Verb::attack, Side::computer, hero, suspects_.back()};
}

void Opponent::suspect(std::vector<Cell> cells) {
  suspects_.clear();
  for (const Cell cell : all_cells) {
    if (std::find(cells.begin(), cells.end(), cell) == cells.end()) suspects_.push_back(cell);
  }
  random_.shuffle(suspects_);
  random_.shuffle(cells);
  suspects_.insert(suspects_.end(), cells.begin(), cells.end());
}

}  // namespace simpan::play::avengers
