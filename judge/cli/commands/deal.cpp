#include <fmt/core.h>

#include <memory>

#include "judge/cli/command.hpp"
#include "judge/cli/exercise_arguments.hpp"
#include "judge/model/text.hpp"

namespace simpan::cli {

Command deal_command() {
  struct Arguments {
    std::string exercise;
    std::string seed;
  };
  const auto arguments = std::make_shared<Arguments>();
  return {"deal",
          "Print the set-up commands of a board seed",
          "judge deal avengers --seed 42",
          {{"EXERCISE", "A built-in exercise", &arguments->exercise, "", true},
           {"--seed", "The board seed, a decimal number", &arguments->seed, "N", true}},
          [arguments] {
            const engine::Exercise& exercise = exercise_named(arguments->exercise);
            fmt::print("{}", model::join_lines(exercise.deal(parse_seed(arguments->seed))));
            return Status::passed;
          }};
}

}  // namespace simpan::cli
