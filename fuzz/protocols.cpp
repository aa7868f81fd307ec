// Any bytes, through each engine and all that reads commands beside it.
#include <cstdint>

#include "engine/catalog.hpp"
#include "judge/model/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace engine = simpan::engine;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const engine::Lines commands = simpan::model::split_lines(input);
  for (const engine::Exercise* exercise : engine::catalog()) {
    const std::string output = engine::play(*exercise->start({}), input);
    if (exercise->broken_law(commands, simpan::model::split_lines(output), {})) __builtin_trap();
    exercise->broken_law(commands, commands, {});
    for (const engine::Form form : exercise->forms()) exercise->allows(commands, {.form = form});
    if (!commands.empty()) exercise->simplify(commands.back());
    const auto& mistakes = exercise->mistakes();
    engine::play(*mistakes[size % mistakes.size()].start({}), input);
  }
  return 0;
}
