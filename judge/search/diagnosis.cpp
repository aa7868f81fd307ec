#include "judge/search/diagnosis.hpp"

#include "judge/model/text.hpp"
#include "judge/search/engine_program.hpp"

namespace simpan::search {
namespace {

constexpr std::size_t further_cases = 50;

/// Whether `transcript` would pass `item` if the variant's answer were the right one.
bool agrees(model::Program& variant, model::Case item, const model::Transcript& transcript) {
  item.expected = variant.run(item.stimulus).output;
  item.comparison = {};
  return check::verdict(item, transcript, {}) == model::Verdict::pass;
}

bool explains(model::Program& variant, const Subject& subject, const Counterexample& found) {
  if (!agrees(variant, found.shrunk.item, found.shrunk.transcript)) return false;
  std::size_t asked = 0;
  for (std::size_t index = 0; index < subject.cases.size() && asked < further_cases; ++index) {
    const model::Case& item = subject.cases[index];
    if (index != found.index && agrees(variant, item, {.output = item.expected})) continue;
    if (index < found.index || !agrees(variant, item, subject.program.run(item.stimulus))) {
      return false;
    }
    ++asked;
  }
  return true;
}

}  // namespace

std::optional<model::NamedMistake> name_mistake(const Subject& subject,
                                                const Counterexample& found) {
  const CaseSpace& space = subject.space;
  if (space.exercise == nullptr || found.shrunk.verdict != model::Verdict::wrong_answer ||
      agrees(space.oracle, found.shrunk.item, found.shrunk.transcript)) {
    return std::nullopt;
  }
  for (const engine::Mistake& mistake : space.exercise->mistakes()) {
    EngineProgram variant(mistake, space.settings.options);
    if (explains(variant, subject, found)) return {{mistake.name, mistake.advice}};
  }
  return std::nullopt;
}

std::optional<std::string> broken_law(const CaseSpace& space, const Observation& seen) {
  // Output that a crash or a limit cut short proves nothing.
  if (space.exercise == nullptr || seen.transcript.ending != model::Transcript::Ending::finished) {
    return std::nullopt;
  }
  Lines output = model::split_lines(seen.transcript.output);
  for (std::string& line : output) line.erase(line.find_last_not_of(" \t\r") + 1);
  while (!output.empty() && output.back().empty()) output.pop_back();
  return space.exercise->broken_law(model::split_lines(seen.item.stimulus.input), output,
                                    space.settings.options);
}

}  // namespace simpan::search
