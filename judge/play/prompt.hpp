#pragma once

#include <string>

#include "judge/play/scene.hpp"

namespace simpan::play {

/// A game that is played by typing lines. It shows a board, the latest messages and a prompt.
class PromptScene : public Scene {
 public:
  Picture picture() final;
  void press(Key key) final;

 protected:
  /// The rows above the messages.
  virtual Picture board() = 0;

  /// `line` is trimmed, and may be empty.
  virtual void enter(const std::string& line) = 0;

  void say(std::string message, Colour colour = Colour::plain);

 private:
  std::string typed_;
  Picture messages_;
};

}  // namespace simpan::play
