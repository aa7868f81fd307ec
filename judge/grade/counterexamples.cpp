#include "judge/grade/counterexamples.hpp"

#include <algorithm>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/suite/save.hpp"

namespace simpan::grade {
namespace fs = std::filesystem;

void require_one_generator(const std::deque<Exam>& exams) {
  const auto generates = [](const Exam& exam) { return exam.suite().generation.has_value(); };
  if (std::ranges::count_if(exams, generates) > 1) {
    throw model::AuthorError("--save takes one suite with 'generate' at a time; name one");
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
      // The evidence has it as it is shown, which `compare: exact` may not accept.
      item.expected = exam.reference().run(item.stimulus).output;
      disk::replace_file(file, suite::suite_yaml(exam.suite(), {item}, fs::absolute(file)));
      return true;
    }
  }
  return false;
}

}  // namespace simpan::grade
