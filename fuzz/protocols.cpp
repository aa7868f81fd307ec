// An exercise's name, then any bytes: through its engine, and all that reads commands beside it.
#include <cstdint>

#include "engine/catalog.hpp"
#include "judge/model/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace engine = simpan::engine;
  std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::size_t end = input.find('\n');
  const engine::Exercise* exercise = engine::find_exercise(input.substr(0, end));
  if (exercise == nullptr) return 0;
  input.remove_prefix(end + 1);

  const engine::Lines commands = simpan::model::split_lines(input);
  const std::string output = engine::play(*exercise->start({}), input);
  if (exercise->broken_law(commands, simpan::model::split_lines(output), {})) __builtin_trap();
  exercise->broken_law(commands, commands, {});
  for (const engine::Form form : exercise->forms()) exercise->allows(commands, {.form = form});
  if (!commands.empty()) exercise->simplify(commands.back());
  const auto& mistakes = exercise->mistakes();
  engine::play(*mistakes[size % mistakes.size()].start({}), input);
  return 0;
}
