#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "engine/exercise.hpp"

namespace simpan::engine {

/// Plays one line, as typed, in the wrong way or hands it to `game.step`.
template <typename RightGame>
using WrongStep = std::function<void(RightGame& game, std::string_view line, std::string& output)>;

/// A mistake that stands between the input and a right game, so the rules need not know of it.
/// Each run gets its own copy of `step`, which may therefore keep state in its captures.
template <typename RightGame>
Mistake variant(std::string name, std::string advice, WrongStep<RightGame> step) {
  class WrongGame final : public Game {
   public:
    WrongGame(const Options& options, WrongStep<RightGame> wrong_step)
        : game_(options), step_(std::move(wrong_step)) {}

    void step(std::string_view line, std::string& output) override { step_(game_, line, output); }
    void finish(std::string& output) override { game_.finish(output); }

   private:
    RightGame game_;
    WrongStep<RightGame> step_;
  };
  return {std::move(name), std::move(advice),
          [step = std::move(step)](const Options& options) -> std::unique_ptr<Game> {
            return std::make_unique<WrongGame>(options, step);
          }};
}

}  // namespace simpan::engine
