#include "judge/grade/audit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/grade/reference.hpp"
#include "judge/model/errors.hpp"
#include "judge/search/engine_program.hpp"

namespace simpan::grade {
namespace {

/// An audit searches at least this far, whatever the suite generates for students.
constexpr std::size_t fewest_cases = 2000;

Coverage cover(const Exam& exam, model::Program& wrong, Coverage coverage) {
  for (const model::Case& item : exam.suite().cases) {
    if (check::verdict(item, wrong.run(item.stimulus), exam.checker()) != model::Verdict::pass) {
      coverage.caught_by = item.name;
      return coverage;
    }
  }
  if (!exam.suite().generation) return coverage;
  if (auto found = search::find_counterexample(exam.subject(wrong))) {
    coverage.remedy = std::move(found->shrunk.item);
    coverage.remedy->name = "catches " + coverage.mistake;
    coverage.remedy->hint = coverage.advice;
    coverage.remedy->points = model::Points(1);
  }
  return coverage;
}

}  // namespace

std::vector<Coverage> audit(suite::Suite given, submission::Workshop& workshop) {
  if (given.exercise == nullptr && given.mistakes.empty()) {
    throw model::AuthorError(fmt::format(
        "{}: there are no mistakes to try; list wrong programs under 'mistakes:'", given.name));
  }
  if (given.exercise != nullptr && !given.generation) given.generation.emplace();
  if (given.generation) given.generation->cases = std::max(given.generation->cases, fewest_cases);
  const Exam exam(std::move(given), workshop);
  const suite::Suite& suite = exam.suite();

  std::vector<Coverage> coverage;
  if (suite.exercise != nullptr) {
    for (const engine::Mistake& mistake : suite.exercise->mistakes()) {
      search::EngineProgram variant(mistake, suite.settings.options);
      Coverage& one = coverage.emplace_back(cover(exam, variant, {mistake.name, mistake.advice}));
      one.inexpressible = one.caught_by.empty() && !one.remedy;
    }
  }
  for (const std::filesystem::path& path : suite.mistakes) {
    const std::string name = path.lexically_proximate(suite.file.parent_path());
    coverage.push_back(cover(exam, *open_authors_program(path, suite, workshop), {name}));
  }
  return coverage;
}

}  // namespace simpan::grade
