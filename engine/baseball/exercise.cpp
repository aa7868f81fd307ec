#include "engine/baseball/exercise.hpp"

#include <algorithm>

#include "engine/baseball/script.hpp"
#include "engine/simpler.hpp"
#include "engine/spelling.hpp"
#include "engine/words.hpp"

namespace simpan::engine::baseball {

std::unique_ptr<Game> Baseball::start(const Options& /*options*/) const {
  return std::make_unique<Protocol>();
}

Lines Baseball::deal(std::uint64_t seed) const {
  return {"secret " + spell(Random(seed).pick(all_numbers()))};
}

bool Baseball::allows(const Lines& commands, const Settings& settings) const {
  if (settings.form == Form::program) return has_settled_spacing(commands);
  Script script(settings.form);
  return !commands.empty() && has_tight_spacing(commands) &&
         std::all_of(commands.begin(), commands.end(),
                     [&](const std::string& line) { return script.add(line); });
}

Lines Baseball::simplify(std::string_view command) const {
  const Command parsed(command);
  if (!parsed.number || trim(command) != command) return shorter_lines(command);
  Lines lines;
  for (const Number& number : all_numbers()) {
    if (number == parsed.number) break;
    // The simplest number, and those that a change of one digit makes.
    if (lines.empty() || compare(number, *parsed.number).strikes == 2) {
      lines.push_back(with_word(command, 1, spell(number)));
    }
  }
  return lines;
}

const Exercise& exercise() {
  static const Baseball instance;
  return instance;
}

}  // namespace simpan::engine::baseball
