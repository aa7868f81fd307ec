#include <fmt/core.h>

#include "engine/baseball/protocol.hpp"
#include "judge/play/prompt.hpp"

namespace simpan::play::baseball {
namespace {

using namespace engine::baseball;

class BaseballScene final : public PromptScene {
 public:
  explicit BaseballScene(const Opening& opening)
      : exercise_(opening.exercise), random_(opening.seed) {
    start_game(opening.seed);
  }

 private:
  void start_game(std::uint64_t seed) {
    for (const std::string& command : exercise_.deal(seed)) send(game_, command);
    guesses_ = 0;
  }

  Picture board() override {
    return {
        {0, 0, "Number baseball", Colour::cyan},
        {2, 0, "Guess the secret: three different digits from 1 to 9."},
        {3, 0, "A strike (스트라이크) is a digit in its right place."},
        {4, 0, "A ball (볼) is one in another place. 낫싱 means neither."},
    };
  }

  void enter(const std::string& line) override {
    if (!game_.match().secret) {
      start_game(random_.next());
      say("A new secret is chosen.", Colour::cyan);
    }
    if (line.empty()) return;
    const Command typed(line);
    const std::string guess = typed.is_guess() ? std::string(typed.argument) : line;
    const std::string hint = send(game_, guess.empty() ? line : "guess " + guess).at(0);
    if (!read_number(guess)) {
      say(fmt::format("    {}  {}: use three different digits, 1 to 9", guess, hint), Colour::red);
      return;
    }
    say(fmt::format("{:>2}. {}  {}", ++guesses_, guess, hint));
    if (!game_.match().secret) {
      say(fmt::format("You win on guess {}. Enter starts a new game.", guesses_), Colour::green);
    }
  }

  const engine::Exercise& exercise_;
  engine::Random random_;
  Protocol game_;
  int guesses_ = 0;
};

}  // namespace

std::unique_ptr<Scene> scene(const Opening& opening) {
  return std::make_unique<BaseballScene>(opening);
}

}  // namespace simpan::play::baseball
