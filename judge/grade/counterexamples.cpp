#include "judge/grade/counterexamples.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/suite/save.hpp"

namespace simpan::grade {
namespace fs = std::filesystem;

void check_save_target(const std::deque<Exam>& exams, const fs::path& file) {
  std::set<fs::path> sources;
  int generating = 0;
  for (const Exam& exam : exams) {
    sources.insert(exam.suite().file);
    for (const model::Case& item : exam.suite().cases) sources.insert(item.place.file);
    if (exam.suite().generation) ++generating;
  }
  if (generating > 1) {
    throw model::AuthorError("--save takes one suite with 'generate' at a time; name one");
  }
  for (const fs::path& source : sources) {
    if (std::error_code missing; fs::equivalent(source, file, missing)) {
      throw model::AuthorError(fmt::format(
          "--save would replace {}, which is being run; name another file", file.string()));
    }
  }
}

bool save_counterexamples(const std::deque<Exam>& exams, const std::vector<model::Result>& results,
                          const fs::path& file) {
  for (const Exam& exam : exams) {
    for (const model::Result& result : results) {
      if (result.suite != exam.suite().name || !has_counterexample(result) || !result.evidence) {
        continue;
      }
      model::Case item = exam.generated_case();
      item.name = result.mistake ? "counterexample: " + result.mistake->name : "counterexample";
      item.hint = result.mistake ? result.mistake->advice : result.law;
      item.stimulus.input = result.evidence->commands.text;
      item.expected = result.evidence->expected.text;
      disk::replace_file(file, suite::suite_yaml(exam.suite(), {item}, fs::absolute(file)));
      return true;
    }
  }
  return false;
}

}  // namespace simpan::grade
