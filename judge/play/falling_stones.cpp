#include <map>

#include "engine/falling_stones/protocol.hpp"
#include "judge/play/scene.hpp"

namespace simpan::play::falling_stones {
namespace {

using namespace engine::falling_stones;

struct Look {
  std::string_view text;
  Colour colour;
  bool filled;
  std::string_view name;
};

const std::map<Tile, Look>& looks() {
  static const std::map<Tile, Look> table{
      {Tile::flux, {"++", Colour::green, false, "flux"}},
      {Tile::wall, {"##", Colour::white, true, "wall"}},
      {Tile::player, {"@@", Colour::red, true, "you"}},
      {Tile::stone, {"()", Colour::blue, true, "stone"}},
      {Tile::box, {"[]", Colour::magenta, true, "box"}},
      {Tile::falling_stone, {"\\/", Colour::blue, true, "falling stone"}},
      {Tile::falling_box, {"||", Colour::magenta, true, "falling box"}},
      {Tile::yellow_key, {"k-", Colour::yellow, false, "key"}},
      {Tile::blue_key, {"q-", Colour::cyan, false, "key"}},
      {Tile::yellow_lock, {"KK", Colour::yellow, true, "lock"}},
      {Tile::blue_lock, {"QQ", Colour::cyan, true, "lock"}},
  };
  return table;
}

Label label_of(Tile tile, int row, int column) {
  const Look& look = looks().at(tile);
  return {row, column, std::string(look.text), look.colour, look.filled};
}

std::optional<Direction> direction_of(Key key) {
  if (key == Key::left || key == key_of('a')) return Direction::left;
  if (key == Key::right || key == key_of('d')) return Direction::right;
  if (key == Key::up || key == key_of('w')) return Direction::up;
  if (key == Key::down || key == key_of('s')) return Direction::down;
  return std::nullopt;
}

class FallingStonesScene final : public Scene {
 public:
  explicit FallingStonesScene(const Opening& opening) {
    for (const std::string& command : opening.set_up) send(game_, command);
    restart_ = "map " + spell(level());
  }

  Picture picture() override {
    Picture picture{{0, 0, "Falling stones", Colour::cyan}};
    for (int row = 0; row < level().height(); ++row) {
      for (int column = 0; column < level().width(); ++column) {
        const Tile tile = level().at({row, column});
        if (tile != Tile::air) picture.push_back(label_of(tile, row + 2, 2 * column));
      }
    }
    int row = 2;
    const int legend = 2 * level().width() + 4;
    for (const auto& [tile, look] : looks()) {
      picture.push_back(label_of(tile, row, legend));
      picture.push_back({row++, legend + 3, std::string(look.name)});
    }
    row = std::max(row, level().height() + 2) + 1;
    picture.push_back(level().is_solved()
                          ? Label{row, 0, "Solved!", Colour::green}
                          : Label{row, 0, "Bring a box to the lower right corner."});
    picture.push_back({row + 1, 0, "Arrows or w a s d move. r restarts. Esc quits."});
    return picture;
  }

  void press(Key key) override {
    if (const auto direction = direction_of(key)) send(game_, std::string(name_of(*direction)));
    if (key == key_of('r')) send(game_, restart_);
    if (key == key_of('q')) leave();
  }

  /// A frame in which nothing happens is left out of the record, and frames in a row are joined.
  bool next_frame() override {
    if (Level trial = level(); game_.puzzle().inputs.empty() && !trial.fall()) return false;
    const int frames = commands_.empty() ? 0 : read_frames(commands_.back()).value_or(0);
    send(game_, "tick");
    if (frames > 0 && frames < max_frames) {
      commands_.pop_back();
      commands_.back() = "tick " + std::to_string(frames + 1);
    }
    return true;
  }

  engine::Lines finish() override {
    if (!game_.puzzle().inputs.empty()) next_frame();
    send(game_, "show");
    send(game_, "solved");
    return commands_;
  }

 private:
  const Level& level() { return game_.puzzle().level; }

  Protocol game_;
  std::string restart_;
};

}  // namespace

std::unique_ptr<Scene> scene(const Opening& opening) {
  return std::make_unique<FallingStonesScene>(opening);
}

}  // namespace simpan::play::falling_stones
