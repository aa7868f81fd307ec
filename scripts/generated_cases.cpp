// Hands the engines' generated cases to `generator-coverage` and `generator-mutants`.
//   generated_cases list                                  each exercise, bare and with each option
//   generated_cases write COUNT SEED EXERCISE [KEY=VALUE] input, NUL, output, NUL for each case
//   generated_cases replay EXERCISE [KEY=VALUE]           plays what `write` wrote; 1 if it differs
#include <iostream>

#include "engine/catalog.hpp"
#include "engine/words.hpp"

namespace simpan::engine {
namespace {

void list() {
  for (const Exercise* exercise : catalog()) {
    std::cout << exercise->name() << '\n';
    for (const OptionSpec& option : exercise->options()) {
      for (std::size_t index = 1; index < option.values.size(); ++index) {
        std::cout << exercise->name() << ' ' << option.name << '=' << option.values[index] << '\n';
      }
    }
  }
}

void write(const Exercise& exercise, const Options& options, std::size_t count,
           std::uint64_t seed) {
  for (std::size_t index = 0; index < count; ++index) {
    Random random = Random::stream(seed, index);
    std::string input;
    for (const std::string& line : exercise.generate(random, index, {options}))
      input += line + '\n';
    std::cout << input << '\0' << play(*exercise.start(options), input) << '\0';
  }
}

bool replay(const Exercise& exercise, const Options& options) {
  std::string input;
  std::string output;
  while (std::getline(std::cin, input, '\0') && std::getline(std::cin, output, '\0')) {
    if (play(*exercise.start(options), input) != output) return false;
  }
  return true;
}

int run(const Lines& arguments) {
  if (arguments.at(0) == "list") {
    list();
    return 0;
  }
  const std::size_t name_at = arguments[0] == "write" ? 3 : 1;
  const Exercise* exercise = find_exercise(arguments.at(name_at));
  if (!exercise) throw std::invalid_argument("no exercise is named " + arguments[name_at]);
  Options options;
  if (name_at + 1 < arguments.size()) {
    const Lines option = split(arguments[name_at + 1], '=');
    options[option.at(0)] = option.at(1);
  }
  if (arguments[0] != "write") return replay(*exercise, options) ? 0 : 1;
  write(*exercise, options, std::stoull(arguments[1]), std::stoull(arguments[2]));
  return 0;
}

}  // namespace
}  // namespace simpan::engine

int main(int count, char** arguments) {
  try {
    return simpan::engine::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::cerr << "generated_cases: bad arguments: " << error.what() << '\n';
    return 2;
  }
}
