#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/exercise.hpp"

// A game for a person, apart from the terminal that shows it.
namespace simpan::play {

/// The terminal's own colours, in its order.
enum class Colour { plain, red, green, yellow, blue, magenta, cyan, white };

/// Colour only repeats what the text says, so that nothing is lost without it.
struct Label {
  int row = 0;
  int column = 0;
  std::string text;
  Colour colour = Colour::plain;
  /// On a ground of that colour.
  bool filled = false;
};

/// Later labels cover earlier ones.
using Picture = std::vector<Label>;

/// A printable ASCII character is the key of that value.
enum class Key { left = 256, right, up, down, enter, erase, tab, back_tab, leave, other };

constexpr Key key_of(char character) { return static_cast<Key>(character); }

class Scene {
 public:
  virtual ~Scene() = default;

  /// For 80 columns and 24 rows.
  virtual Picture picture() = 0;

  virtual void press(Key key) = 0;

  /// Called 30 times a second. True if the picture may have changed.
  virtual bool next_frame() { return false; }

  /// Ends the game. Returns it as commands of the line protocol, set-up included.
  virtual engine::Lines finish() { return commands_; }

  bool is_left() const { return left_; }
  void leave() { left_ = true; }

 protected:
  /// Plays and records one command, and returns what it prints.
  engine::Lines send(engine::Game& game, const std::string& command);

  engine::Lines commands_;

 private:
  bool left_ = false;
};

struct Opening {
  const engine::Exercise& exercise;
  engine::Options options;
  /// What `seed` deals, if the person chose it.
  engine::Lines set_up;
  /// For whatever is left to chance: secrets, boards and the computer's play.
  std::uint64_t seed = 0;
};

namespace avengers {
std::unique_ptr<Scene> scene(const Opening& opening);
}
namespace baseball {
std::unique_ptr<Scene> scene(const Opening& opening);
}
namespace blokus {
std::unique_ptr<Scene> scene(const Opening& opening);
}
namespace falling_stones {
std::unique_ptr<Scene> scene(const Opening& opening);
}
namespace stack_calculator {
std::unique_ptr<Scene> scene(const Opening& opening);
}

/// Null for an exercise that has none.
std::unique_ptr<Scene> scene_for(const Opening& opening);

}  // namespace simpan::play
