#include "engine/falling_stones/maps.hpp"

#include <array>

#include "engine/falling_stones/protocol.hpp"

namespace simpan::engine::falling_stones {
namespace {

constexpr std::string_view any_tile = ".+XsbSBkqKQ";

constexpr std::array<std::string_view, 5> mixes{"......++XssbbSBkqKQ", ".....++++sssbb",
                                                "....+kkqqKKKQQQsb", "........sbSB+", any_tile};

char& cell(Lines& rows, Position at) { return rows[at.row][at.column]; }

Position inner_cell(Random& random, const Lines& rows) {
  const int row = random.between(1, static_cast<int>(rows.size()) - 2);
  return {row, random.between(1, static_cast<int>(rows.front().size()) - 2)};
}

Lines walled(Random& random, int height, int width, std::string_view mix) {
  Lines rows(height, std::string(width, 'X'));
  for (int row = 1; row < height - 1; ++row) {
    for (int column = 1; column < width - 1; ++column) rows[row][column] = random.pick(mix);
  }
  return rows;
}

using Fault = void (*)(Random&, Lines&);

void breach_wall(Random& random, Lines& rows) {
  Position at = inner_cell(random, rows);
  const int sides = random.pick(std::array{1, 2, 3});
  if (sides & 1) at.row = random.percent(50) ? 0 : static_cast<int>(rows.size()) - 1;
  if (sides & 2) at.column = random.percent(50) ? 0 : static_cast<int>(rows.front().size()) - 1;
  cell(rows, at) = random.pick(std::string_view("....+sbkKQ"));
}

void change_row_length(Random& random, Lines& rows) {
  std::string& row = rows[random.below(rows.size())];
  if (random.percent(50)) {
    row += 'X';
  } else {
    row.erase(row.find('P') == 1 && row.size() > 3 ? 2 : 1, 1);
  }
}

void remove_player(Random& /*random*/, Lines& rows) {
  for (std::string& row : rows) {
    if (row.find('P') != std::string::npos) row[row.find('P')] = '.';
  }
}

/// Now and then the cell drawn is the player's own, and the level stays valid.
void add_player(Random& random, Lines& rows) { cell(rows, inner_cell(random, rows)) = 'P'; }

void add_unknown_tile(Random& random, Lines& rows) {
  const Position at = inner_cell(random, rows);
  const char* unknown = random.pick(std::array{"x", "p", "#", "0", "o", ",", "-", "*", "Z", "돌"});
  rows[at.row].replace(at.column, 1, unknown);
}

void add_empty_row(Random& random, Lines& rows) {
  const std::array<std::ptrdiff_t, 4> places{0, 1, std::ssize(rows), std::ssize(rows)};
  rows.emplace(rows.begin() + random.pick(places));
}

void leave_no_inside(Random& random, Lines& rows) {
  rows = split_rows(
      random.pick(std::array{"X", "P", "/", "XPX", "X/P/X", "XXX/XPX", "XX/XP/XX", "XX/XX"}));
}

constexpr std::array<Fault, 12> faults{breach_wall,      breach_wall,       breach_wall,
                                       breach_wall,      change_row_length, change_row_length,
                                       remove_player,    add_player,        add_unknown_tile,
                                       add_unknown_tile, add_empty_row,     leave_no_inside};

}  // namespace

Lines random_map(Random& random, int height, int width) {
  Lines rows = walled(random, height, width, random.pick(mixes));
  cell(rows, inner_cell(random, rows)) = 'P';
  return rows;
}

Lines encounter(Random& random, Direction direction) {
  Lines rows = walled(random, 5, 5, random.pick(mixes));
  const Position target{2, 2};
  const Position beyond = next_to(target, direction);
  const std::string_view targets = random.percent(50) ? "ssbbSB" : any_tile;
  cell(rows, target) = random.pick(targets);
  cell(rows, next_to(target, Direction::down)) = random.percent(15) ? '.' : random.pick(any_tile);
  cell(rows, beyond) = random.percent(60) ? '.' : random.pick(any_tile);
  cell(rows, {2 * target.row - beyond.row, 2 * target.column - beyond.column}) = 'P';
  return rows;
}

Lines shaft(Random& random, int height) {
  Lines rows = walled(random, height, 4, ".");
  rows[1] = random.pick(std::array{"XPsX", "XPbX", "XPBX"});
  rows[2][2] = random.pick(std::string_view("..sb"));
  return rows;
}

Lines flux_field(int side) {
  Lines rows(side, 'X' + std::string(side - 2, '+') + 'X');
  rows.front() = rows.back() = std::string(side, 'X');
  cell(rows, {side / 2, side / 2}) = 'P';
  return rows;
}

Lines faulty_map(Random& random) {
  const int height = random.between(3, 5);
  Lines rows = random_map(random, height, random.between(4, 6));
  random.pick(faults)(random, rows);
  return rows;
}

}  // namespace simpan::engine::falling_stones
