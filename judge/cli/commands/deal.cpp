#include <fmt/core.h>

#include <charconv>
#include <memory>

#include "engine/catalog.hpp"
#include "judge/cli/command.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"

namespace simpan::cli {
namespace {

const engine::Exercise& exercise_named(const std::string& name) {
  if (const engine::Exercise* exercise = engine::find_exercise(name)) return *exercise;
  std::string names;
  for (const engine::Exercise* exercise : engine::catalog()) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", exercise->name());
  }
  throw model::AuthorError(
      fmt::format("there is no exercise '{}'; use one of: {}", model::visible(name), names));
}

std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error == std::errc{} && end == text.data() + text.size()) return seed;
  throw model::AuthorError(fmt::format("--seed cannot be '{}'; use a whole number from 0 to {}",
                                       model::visible(text), UINT64_MAX));
}

}  // namespace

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
