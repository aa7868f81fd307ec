#include "judge/play/prompt.hpp"

#include <algorithm>
#include <utility>

#include "engine/words.hpp"

namespace simpan::play {
namespace {

constexpr int prompt_row = 22;
constexpr std::size_t longest_line = 30;

}  // namespace

Picture PromptScene::picture() {
  Picture picture = board();
  int row = 0;
  for (const Label& label : picture) row = std::max(row, label.row + 2);
  const auto shown = std::min<std::ptrdiff_t>(prompt_row - row, std::ssize(messages_));
  for (auto message = messages_.end() - shown; message != messages_.end(); ++message) {
    picture.push_back({row++, 0, message->text, message->colour});
  }
  picture.push_back({row, 0, "> " + typed_ + "_"});
  picture.push_back({prompt_row + 1, 0, "Enter sends the line. Esc quits."});
  return picture;
}

void PromptScene::press(Key key) {
  if (key == Key::enter) {
    const std::string line(engine::trim(std::exchange(typed_, {})));
    line == "quit" || line == "q" ? leave() : enter(line);
  } else if (key == Key::erase && !typed_.empty()) {
    typed_.pop_back();
  } else if (key < Key::left && typed_.size() < longest_line) {
    typed_ += static_cast<char>(key);
  }
}

void PromptScene::say(std::string message, Colour colour) {
  messages_.push_back({.text = std::move(message), .colour = colour});
}

}  // namespace simpan::play
