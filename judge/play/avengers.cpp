#include <fmt/format.h>

#include <algorithm>

#include "engine/avengers/protocol.hpp"
#include "engine/spelling.hpp"
#include "judge/play/avengers_opponent.hpp"
#include "judge/play/prompt.hpp"

namespace simpan::play::avengers {
namespace {

using namespace engine::avengers;

constexpr int enemy_column = 24;
constexpr int table_column = 48;

/// In the order of `Hero`.
constexpr std::array<std::string_view, all_heroes.size()> ways_to_move{
    "row", "one step", "column", "row, column", "diagonal", "never", "any line"};

/// `ul b5`, `UL->B5` and `P UL->B5` are the same order.
std::string command_for(std::string_view typed) {
  std::string action = engine::upper_case(typed.starts_with("P ") ? typed.substr(2) : typed);
  if (action.size() == 5 && action[2] == ' ') action.replace(2, 1, "->");
  return "P " + action;
}

Label in_cell(int left, Cell cell, std::string_view text, Colour colour) {
  return {4 + cell.row, left + 2 + 3 * cell.column, std::string(text), colour};
}

class AvengersScene final : public PromptScene {
 public:
  explicit AvengersScene(const Opening& opening)
      : game_(opening.options),
        peeks_at_board_(peeks_at_board(opening.options)),
        opponent_(opening.seed) {
    for (const std::string& command : opening.exercise.deal(opening.seed)) send(game_, command);
    say(battle().edition.ultrons_decide ? "Find and down all of the computer's Ultrons."
                                        : "Find and down two of the computer's heroes.");
  }

  engine::Lines finish() override {
    for (const Side side : all_sides) send(game_, to_text(Command{Verb::show, side}));
    return commands_;
  }

 private:
  const Battle& battle() const { return game_.battle(); }
  const Team& mine() const { return battle().team(Side::player); }
  const Team& theirs() const { return battle().team(Side::computer); }

  Picture board() override {
    Picture picture{
        {0, 0, "Avengers", Colour::cyan},
        {2, 0, "You (P)"},
        {2, enemy_column, "Computer (C)"},
        {9, 0, fmt::format("HP {}, lost {}", mine().total_hp(), mine().heroes_lost)},
        {10, 0, fmt::format("Moves earned: {}", mine().moves_left)},
        {9, enemy_column,
         fmt::format("Hits {}, lost {}", theirs().hits_taken, theirs().heroes_lost)},
        {10, enemy_column, "!! hit  -- empty"},
        {11, 0, wounds(), Colour::yellow},
        {12, 0, "UL B5 attacks with your Ultrons. A1 A4 moves a hero. ? peeks, once."},
    };
    draw_grid(picture, 0, &mine());
    draw_grid(picture, enemy_column, battle().winner ? &theirs() : nullptr);
    if (!battle().winner) picture.insert(picture.end(), findings_.begin(), findings_.end());
    draw_table(picture);
    return picture;
  }

  /// A null `team` is hidden.
  static void draw_grid(Picture& picture, int left, const Team* team) {
    picture.push_back({3, left + 2, "1  2  3  4  5  6"});
    for (const Cell cell : all_cells) {
      if (cell.column == 0) picture.push_back({4 + cell.row, left, {row_letter(cell.row)}});
      const std::optional<Unit> unit = team != nullptr ? team->at(cell) : std::nullopt;
      if (!unit) {
        picture.push_back(in_cell(left, cell, "..", Colour::plain));
        continue;
      }
      const bool wounded = unit->hp < traits_of(unit->hero).hp;
      picture.push_back(
          in_cell(left, cell, name_of(unit->hero), wounded ? Colour::yellow : Colour::green));
    }
  }

  void draw_table(Picture& picture) const {
    picture.push_back({2, table_column, "    HP  Deals  Moves"});
    int row = 3;
    for (const Hero hero : all_heroes) {
      const int strikers =
          std::min(mine().count(hero), battle().edition.one_attacker ? 1 : team_limit);
      picture.push_back({row++, table_column,
                         fmt::format("{} {}  {:>5}  {}", name_of(hero), traits_of(hero).hp,
                                     strikers * traits_of(hero).attack,
                                     ways_to_move.at(static_cast<std::size_t>(hero)))});
    }
  }

  std::string wounds() const {
    std::string text;
    for (const Cell cell : all_cells) {
      const std::optional<Unit>& unit = mine().at(cell);
      if (unit && unit->hp < traits_of(unit->hero).hp) {
        text += fmt::format(" {}={}", to_text(cell), unit->hp);
      }
    }
    return text.empty() ? text : "HP left:" + text;
  }

  void enter(const std::string& line) override {
    if (line.empty()) return;
    const std::string text = command_for(line);
    const std::optional<Command> command = parse_command(text);
    const Battle before = battle();
    const engine::Lines answer = send(game_, text);
    const bool done = command && battle() != before;
    if (done && command->verb == Verb::peek && peeks_at_board_) {
      note_board();
      say("You: ?  shows the computer's board");
    } else {
      say(fmt::format("You: {}  {}", text.substr(2), fmt::join(answer, ", ")),
          done ? Colour::plain : Colour::red);
    }
    if (!done || command->verb != Verb::attack) return;

    // A hero that is not there misses without finding anything out.
    if (mine().count(command->hero) > 0) {
      const bool standing = theirs().at(command->cell).has_value();
      findings_.push_back(in_cell(enemy_column, command->cell, standing ? "!!" : "--",
                                  standing ? Colour::red : Colour::blue));
    }
    if (!battle().winner) play_computer();
    if (battle().winner == Side::player) say("You win! Esc quits.", Colour::green);
    if (battle().winner == Side::computer) say("The computer wins. Esc quits.", Colour::red);
  }

  void note_board() {
    for (const Cell cell : all_cells) {
      const std::optional<Unit>& unit = theirs().at(cell);
      findings_.push_back(unit ? in_cell(enemy_column, cell, name_of(unit->hero), Colour::red)
                               : in_cell(enemy_column, cell, "--", Colour::blue));
    }
  }

  void play_computer() {
    if (!theirs().has_peeked) {
      send(game_, to_text(Command{Verb::peek, Side::computer}));
      std::vector<Cell> told(all_cells.begin(), all_cells.end());
      std::erase_if(told, [&](Cell cell) {
        return peeks_at_board_ ? !mine().at(cell) : cell.row != mine().fullest_row();
      });
      opponent_.suspect(told);
      say("Computer: peeks at your board", Colour::magenta);
    }
    if (const std::optional<Command> move = opponent_.retreat(theirs())) {
      send(game_, to_text(*move));
      say("Computer: moves a hero", Colour::magenta);
    }
    const Command attack = opponent_.attack(theirs());
    const engine::Lines answer = send(game_, to_text(attack));
    if (answer.at(0) == "MISS" || answer.size() > 1) opponent_.give_up_target();
    say(fmt::format("Computer: {}  {}", to_text(attack).substr(2), fmt::join(answer, ", ")),
        Colour::magenta);
  }

  Protocol game_;
  bool peeks_at_board_;
  Opponent opponent_;
  /// What the person has learnt of the computer's board. It goes stale when a hero moves.
  Picture findings_;
};

}  // namespace

std::unique_ptr<Scene> scene(const Opening& opening) {
  return std::make_unique<AvengersScene>(opening);
}

}  // namespace simpan::play::avengers
