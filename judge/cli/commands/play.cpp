#include <memory>

#include "judge/cli/command.hpp"
#include "judge/cli/exercise_arguments.hpp"
#include "judge/play/piped.hpp"

namespace simpan::cli {
namespace {

struct Arguments {
  std::string exercise;
  std::string seed;
  std::vector<std::string> options;
};

Status run_play(const Arguments& arguments) {
  const engine::Exercise& exercise = exercise_named(arguments.exercise);
  const engine::Options options = parse_options(exercise, arguments.options);
  const engine::Lines set_up =
      arguments.seed.empty() ? engine::Lines{} : exercise.deal(parse_seed(arguments.seed));
  play::play_piped(*exercise.start(options), set_up, nullptr);
  return Status::passed;
}

}  // namespace

Command play_command() {
  const auto arguments = std::make_shared<Arguments>();
  return {"play",
          "Play an exercise: the game on a terminal, the bare line protocol when piped",
          "judge play avengers --seed 42 --option win=ultrons",
          {{"EXERCISE", "A built-in exercise", &arguments->exercise, "", true},
           {"--seed", "Start from this board seed", &arguments->seed, "N"},
           {"--option", "Set one of the exercise's options", &arguments->options, "KEY=VALUE"}},
          [arguments] { return run_play(*arguments); }};
}

}  // namespace simpan::cli
