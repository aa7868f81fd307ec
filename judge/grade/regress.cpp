#include "judge/grade/regress.hpp"

#include "judge/grade/marks.hpp"
#include "judge/grade/sitting.hpp"
#include "judge/model/text.hpp"
#include "judge/sandbox/interruption.hpp"
#include "judge/search/diagnosis.hpp"
#include "judge/search/search.hpp"

namespace simpan::grade {
namespace {

model::Result regress_generated(const search::Subject& subject) {
  model::Result result = search::search(subject).result;
  for (const model::Case& item : subject.cases) {
    if (result.verdict != model::Verdict::pass) break;
    const auto law = search::broken_law(subject.space, {item, {.output = item.expected}});
    if (!law) continue;
    result = unanswered(item, model::Verdict::wrong_answer, "The engine breaks one of its laws.");
    result.kind = model::Kind::generated;
    result.law = *law;
    result.evidence = {.commands = {model::valid_utf8(item.stimulus.input)},
                       .expected = {item.expected},
                       .actual = {item.expected}};
  }
  return result;
}

}  // namespace

model::Submission regress(const Exam& exam) {
  const suite::Suite& suite = exam.suite();
  model::Program& reference = exam.reference();
  model::Submission submission;
  submission.results.reserve(suite.cases.size() + 1);
  for (const model::Case& item : suite.cases) {
    sandbox::throw_if_interrupted();
    const model::Transcript transcript = reference.run(item.stimulus);
    search::require_finished(transcript, item);
    submission.results.push_back(assess_or_excuse(exam, item, transcript));
  }
  if (suite.generation) submission.results.push_back(regress_generated(exam.subject(reference)));
  total_marks(suite, submission);
  return submission;
}

}  // namespace simpan::grade
