#include "engine/avengers/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace simpan::engine::avengers {
namespace {

constexpr int far = column_count;

constexpr std::array<Traits, all_heroes.size()> hero_traits{{
    {400, 40, 3, 3, far, 0, 0},      // Ultron
    {400, 10, 1, 2, 1, 1, 0},        // Black Widow
    {800, 50, 0, 1, 0, far, 0},      // Hulk
    {700, 30, 1, 2, far, far, 0},    // Captain America
    {600, 40, 0, 2, 0, 0, far},      // Iron Man
    {500, 20, 0, 2, 0, 0, 0},        // Hawkeye
    {900, 50, 1, 2, far, far, far},  // Thor
}};

std::optional<Refusal> why_not_now(const Battle& battle, Side side) {
  if (battle.winner) return Refusal::game_over;
  if (battle.turn != side) return Refusal::turn;
  return std::nullopt;
}

/// Deals `damage` to the hero on `target`.
Hit strike(Team& team, Cell target, int damage, const Edition& edition) {
  Unit& unit = *team.at(target);
  const int lost = std::min(damage, unit.hp);
  unit.hp -= lost;
  team.hp_lost += lost;
  Hit hit{++team.hits_taken};
  if (hit.number % hits_per_move == 0) ++team.moves_left;
  if (unit.hp > 0) return hit;

  hit.down = unit.hero;
  team.at(target).reset();
  ++team.heroes_lost;
  hit.wins = edition.ultrons_decide ? hit.down == Hero::ultron && team.count(Hero::ultron) == 0
                                    : team.heroes_lost == 2;
  return hit;
}

}  // namespace

const Traits& traits_of(Hero hero) { return hero_traits[static_cast<std::size_t>(hero)]; }

bool reaches(Hero hero, Cell from, Cell to) {
  const Traits& traits = traits_of(hero);
  const int rows = std::abs(to.row - from.row);
  const int columns = std::abs(to.column - from.column);
  if (rows == 0) return columns <= traits.along_row;
  if (columns == 0) return rows <= traits.along_column;
  return rows == columns && rows <= traits.along_diagonal;
}

int Team::size() const {
  int heroes = 0;
  for (int row = 0; row < row_count; ++row) heroes += count_in_row(row);
  return heroes;
}

int Team::count(Hero hero) const {
  int heroes = 0;
  for (const Cell cell : all_cells) {
    if (const auto& unit = at(cell); unit && unit->hero == hero) ++heroes;
  }
  return heroes;
}

int Team::count_in_row(int row) const {
  return column_count -
         static_cast<int>(std::count(board[row].begin(), board[row].end(), std::nullopt));
}

int Team::total_hp() const {
  int hp = 0;
  for (const Cell cell : all_cells) {
    if (const auto& unit = at(cell)) hp += unit->hp;
  }
  return hp;
}

int Team::fullest_row() const {
  int fullest = 0;
  for (int row = 1; row < row_count; ++row) {
    if (count_in_row(row) > count_in_row(fullest)) fullest = row;
  }
  return fullest;
}

Outcome Battle::place(Side side, Hero hero, Cell cell) {
  std::optional<Unit>& unit = team(side).at(cell);
  if (unit) return {Refusal::occupied};
  unit = Unit{hero, traits_of(hero).hp};
  return {};
}

Outcome Battle::spawn(Side side, Hero hero, Cell cell) {
  const Team& own = team(side);
  if (started) return {Refusal::started};
  if (own.at(cell)) return {Refusal::occupied};
  if (own.count(hero) >= traits_of(hero).most || own.size() >= team_limit) return {Refusal::limit};
  if (own.count_in_row(cell.row) >= row_limit) return {Refusal::row_full};
  return place(side, hero, cell);
}

Outcome Battle::attack(Side side, Hero hero, Cell target) {
  if (const auto refusal = why_not_now(*this, side)) return {refusal};
  started = true;
  turn = other(side);

  Team& enemy = team(other(side));
  const int living = team(side).count(hero);
  if (living == 0 || !enemy.at(target)) return {};
  const int strikers = edition.one_attacker ? 1 : living;
  const Hit hit = strike(enemy, target, strikers * traits_of(hero).attack, edition);
  if (hit.wins) winner = side;
  return {.hit = hit};
}

Outcome Battle::move(Side side, Cell from, Cell to) {
  if (const auto refusal = why_not_now(*this, side)) return {refusal};
  Team& own = team(side);
  std::optional<Unit>& unit = own.at(from);
  if (own.moves_left == 0) return {Refusal::no_move};
  if (!unit) return {Refusal::empty};
  if (own.at(to)) return {Refusal::occupied};
  if (!reaches(unit->hero, from, to)) return {Refusal::reach};
  --own.moves_left;
  unit.swap(own.at(to));
  return {};
}

Outcome Battle::peek(Side side) {
  if (const auto refusal = why_not_now(*this, side)) return {refusal};
  if (team(side).has_peeked) return {Refusal::used};
  team(side).has_peeked = true;
  return {};
}

}  // namespace simpan::engine::avengers
