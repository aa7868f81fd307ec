#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "engine/exercise.hpp"
#include "judge/model/program.hpp"

namespace simpan::search {

/// An engine, or one of its known mistakes, as a Program. Thread-safe.
class EngineProgram : public model::Program {
 public:
  EngineProgram(const engine::Exercise& exercise, engine::Options options)
      : start_([&exercise](const engine::Options& given) { return exercise.start(given); }),
        options_(std::move(options)) {}

  EngineProgram(const engine::Mistake& mistake, engine::Options options)
      : start_(mistake.start), options_(std::move(options)) {}

  model::Transcript run(const model::Stimulus& stimulus) override {
    return {.output = engine::play(*start_(options_), stimulus.input)};
  }

 private:
  std::function<std::unique_ptr<engine::Game>(const engine::Options&)> start_;
  engine::Options options_;
};

}  // namespace simpan::search
