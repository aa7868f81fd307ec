#include <fmt/core.h>

#include <algorithm>

#include "engine/blokus/protocol.hpp"
#include "judge/play/scene.hpp"

namespace simpan::play::blokus {
namespace {

using namespace engine::blokus;

constexpr int person = 0;
constexpr int panel = 46;
constexpr std::array colours{Colour::blue, Colour::yellow, Colour::red, Colour::green};

/// In the order of `Refusal`.
constexpr std::array<std::string_view, 6> reasons{
    "you have played that piece",   "the piece must be on the board",
    "those cells are taken",        "your first piece must cover the top left corner",
    "it shares an edge with yours", "it must touch a corner of yours"};

Label on_board_at(Cell cell, std::string text, Colour colour, bool filled) {
  return {cell.row + 2, 3 + 2 * cell.column, std::move(text), colour, filled};
}

class BlokusScene final : public Scene {
 public:
  explicit BlokusScene(const Opening& opening) : random_(opening.seed) {
    for (const std::string& command : opening.set_up) send(game_, command);
    choose_piece(0);
    play_computers_while_stuck();
  }

  Picture picture() override {
    Picture picture{{0, 0, "Blokus", Colour::cyan}, {22, 0, message_}};
    picture.push_back(
        {23, 0, "Arrows move. Tab: piece. r: turn. f: flip. h: hint. Enter: place. Esc quits."});
    draw_board(picture);
    if (!over_) draw_held_piece(picture);
    draw_panel(picture);
    return picture;
  }

  void press(Key key) override {
    if (key == key_of('q')) leave();
    if (over_) return;
    Orientation& orientation = held_.orientation;
    held_.origin.row += (key == Key::down) - (key == Key::up);
    held_.origin.column += (key == Key::right) - (key == Key::left);
    if (key == Key::tab) choose_piece(1);
    if (key == Key::back_tab) choose_piece(piece_count - 1);
    // The flip comes last, so a flipped piece turns clockwise on the screen by turning back.
    if (key == key_of('r'))
      orientation.turns = (orientation.turns + (orientation.flip ? 3 : 1)) % 4;
    if (key == key_of('f')) orientation.flip = !orientation.flip;
    if (key == key_of('h')) hint();
    if (key == Key::enter || key == key_of(' ')) place();
    const Shape& shape = shape_of(orientation);
    held_.origin = {std::clamp(held_.origin.row, 0, board_size - shape.height()),
                    std::clamp(held_.origin.column, 0, board_size - shape.width())};
  }

  engine::Lines finish() override {
    for (int player = 0; player < player_count; ++player) {
      send(game_, to_text({Verb::score, {player}}));
    }
    send(game_, "show");
    return commands_;
  }

 private:
  const Board& board() const { return game_.board(); }

  void draw_board(Picture& picture) const {
    for (int line = 0; line < board_size; ++line) {
      picture.push_back({line + 2, 0, fmt::format("{:>2}", line)});
      if (line % 2 == 0) picture.push_back({1, 3 + 2 * line, std::to_string(line)});
      for (int column = 0; column < board_size; ++column) {
        const std::optional<int> owner = board().owner({line, column});
        picture.push_back(on_board_at({line, column}, owner ? fmt::format("{} ", *owner) : ". ",
                                      owner ? colours[*owner] : Colour::plain, owner.has_value()));
      }
    }
  }

  void draw_held_piece(Picture& picture) const {
    const bool legal = !board().faults(held_).first();
    for (const Cell cell : cells_in(covered_by(held_))) {
      picture.push_back(
          on_board_at(cell, legal ? "[]" : "><", legal ? Colour::cyan : Colour::magenta, true));
    }
    picture.push_back({14, panel, fmt::format("Legal moves: {}", board().count_moves(person))});
    picture.push_back({15, panel, legal ? "[] The piece fits here." : "><  It does not fit here."});
  }

  void draw_panel(Picture& picture) const {
    for (int player = 0; player < player_count; ++player) {
      picture.push_back({2 + player, panel, fmt::format("{} ", player), colours[player], true});
      picture.push_back({2 + player, panel + 3,
                         fmt::format("{:<9}{:>3} points", player == person ? "You" : "Computer",
                                     board().score(player))});
    }
    picture.push_back({8, panel, "Your pieces"});
    for (int piece = 0; piece < piece_count; ++piece) {
      const std::string id(board().has_placed(person, piece) ? "--" : piece_id(piece));
      picture.push_back({9 + piece / 7, panel + 3 * (piece % 7), id, Colour::plain,
                         !over_ && piece == held_.orientation.piece});
    }
  }

  /// Moves `step` places along the pieces, and on past those that are played.
  void choose_piece(int step) {
    int piece = (held_.orientation.piece + step) % piece_count;
    for (int left = piece_count; left > 0 && board().has_placed(person, piece); --left) {
      piece = (piece + std::max(step, 1)) % piece_count;
    }
    held_.orientation = {piece};
  }

  /// Any legal placement of the largest size that has one.
  std::optional<Placement> greedy_move(int player) {
    std::vector<Placement> moves;
    for (int piece = 0; piece < piece_count; ++piece) {
      if (!moves.empty() && shape_of({piece}).size() < shape_of(moves[0].orientation).size()) break;
      const std::vector<Placement> more = board().moves(player, piece);
      moves.insert(moves.end(), more.begin(), more.end());
    }
    if (moves.empty()) return std::nullopt;
    return random_.pick(moves);
  }

  void hint() {
    const std::vector<Placement> moves = board().moves(person, held_.orientation.piece);
    held_ = moves.empty() ? greedy_move(person).value_or(held_) : random_.pick(moves);
  }

  void place() {
    const std::optional<Refusal> refusal = board().faults(held_).first();
    const engine::Lines answer = send(game_, to_text({Verb::place, held_}));
    if (refusal) {
      message_ =
          fmt::format("{}: {}.", answer.at(0), reasons.at(static_cast<std::size_t>(*refusal)));
      return;
    }
    message_ = "Your turn.";
    choose_piece(0);
    play_computers();
    play_computers_while_stuck();
  }

  /// One round. False if none of them could move.
  bool play_computers() {
    bool moved = false;
    for (int player = person + 1; player < player_count; ++player) {
      if (const std::optional<Placement> move = greedy_move(player)) {
        send(game_, to_text({Verb::place, *move}));
        moved = true;
      }
    }
    return moved;
  }

  /// A player with no move never gets one again, so the others play the game out.
  void play_computers_while_stuck() {
    if (board().count_moves(person) > 0) return;
    while (play_computers()) {
    }
    over_ = true;
    int place = 1;
    for (int player = 0; player < player_count; ++player) {
      place += board().score(player) > board().score(person);
    }
    message_ = fmt::format("Game over: nobody can move. You take place {} of 4.", place);
  }

  engine::Random random_;
  Protocol game_;
  Placement held_{person};
  std::string message_ =
      "You are player 0, from the top left. Your pieces may meet only at corners.";
  bool over_ = false;
};

}  // namespace

std::unique_ptr<Scene> scene(const Opening& opening) {
  return std::make_unique<BlokusScene>(opening);
}

}  // namespace simpan::play::blokus
