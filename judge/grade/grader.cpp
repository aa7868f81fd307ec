#include "judge/grade/grader.hpp"

#include "judge/disk/digest.hpp"
#include "judge/grade/marks.hpp"
#include "judge/grade/reference.hpp"
#include "judge/grade/result_store.hpp"
#include "judge/grade/sitting.hpp"
#include "judge/model/errors.hpp"

namespace simpan::grade {
namespace {

using model::Kind;
using model::Result;
using model::Verdict;

/// Gives a stored result what its key leaves out, as the suite has it today.
Result refreshed(Result result, const model::Case& item, Kind kind) {
  const bool passed = result.verdict == Verdict::pass;
  result.name = item.name;
  result.kind = kind;
  result.score = passed ? item.points : model::Points();
  result.max_score = item.points;
  result.hidden = item.stimulus.hidden;
  result.place = item.place;
  result.hint = passed || !was_run(result) ? "" : item.hint;
  return result;
}

ResultStore store_for(const Grader& grader, const std::string& work_digest) {
  if (grader.store.empty()) return ResultStore({});
  disk::Digest name;
  name.add(work_digest).add(name_of(grader.workshop.sandbox().level()));
  return ResultStore(grader.store / name.add(static_cast<int>(grader.mode)).text());
}

/// The written cases and the generated ones, from the store where they are in it.
std::vector<Result> behaviour(const Grader& grader, const Exam& exam, submission::Work& work) {
  const suite::Suite& suite = exam.suite();
  ResultStore store = store_for(grader, work.digest());
  std::vector<Result> results(suite.cases.size() + (suite.generation ? 1 : 0));
  const auto recall = [&](const std::string& key, const model::Case& item, Kind kind, Result& into) {
    std::optional<Result> stored = grader.use_stored ? store.find(key) : std::nullopt;
    if (stored) into = refreshed(std::move(*stored), item, kind);
    return stored.has_value();
  };

  Questions questions;
  for (std::size_t index = 0; index < suite.cases.size(); ++index) {
    if (!recall(exam.key_of_case(index), suite.cases[index], Kind::written, results[index])) {
      questions.written.push_back(index);
    }
  }
  questions.generated = suite.generation && !recall(exam.key_of_generated(), exam.generated_case(),
                                                    Kind::generated, results.back());
  if (questions.written.empty() && !questions.generated) return results;

  Answers answers =
      sit(exam, questions, [&](submission::Mode mode) { return work.open(mode); }, grader.mode);
  for (std::size_t position = 0; position < questions.written.size(); ++position) {
    const std::size_t index = questions.written[position];
    results[index] = refreshed(std::move(answers.written[position]), suite.cases[index], Kind::written);
    store.put(exam.key_of_case(index), results[index]);
  }
  if (answers.generated) {
    results.back() = std::move(*answers.generated);
    store.put(exam.key_of_generated(), results.back());
  }
  store.save();
  return results;
}

/// Every result of the exam, with one verdict.
std::vector<Result> all_unanswered(const Exam& exam, Verdict verdict, const std::string& why) {
  const suite::Suite& suite = exam.suite();
  std::vector<Result> results;
  for (const model::Case& item : suite.cases) results.push_back(unanswered(item, verdict, why));
  if (suite.generation) {
    results.emplace_back(unanswered(exam.generated_case(), verdict, why)).kind = Kind::generated;
  }
  if (suite.style) {
    const model::Case style{.name = "style", .points = suite.style->points};
    results.emplace_back(unanswered(style, verdict, why)).kind = Kind::style;
  }
  return results;
}

/// A compiler's messages are the same for every case, and a class may have 100,000 results.
void drop_repeated_messages(std::vector<Result>& results) {
  bool shown = false;
  for (Result& result : results) {
    if (result.verdict != Verdict::compile_error) continue;
    if (shown) result.evidence.reset();
    shown |= !result.hidden;
  }
}

void examine(const Grader& grader, const Exam& exam, const submission::HandIn& hand_in,
             model::Submission& submission) {
  submission::Brief brief = brief_of(exam.suite(), exam.driver());
  brief.language = hand_in.language;
  if (!hand_in.entry.empty()) brief.entries = {hand_in.entry};
  submission::Work work(grader.workshop, submission::unpack(hand_in), std::move(brief));
  submission.language = work.language();
  submission.results = behaviour(grader, exam, work);
  drop_repeated_messages(submission.results);
}

}  // namespace

model::Submission Grader::grade(const Exam& exam, const submission::HandIn& hand_in) const {
  model::Submission submission;
  try {
    examine(*this, exam, hand_in, submission);
  } catch (const submission::Unreadable& error) {
    submission.results = all_unanswered(exam, Verdict::skipped, error.what());
  } catch (const model::AuthorError&) {
    throw;
  } catch (const std::exception& error) {
    submission.results = all_unanswered(exam, Verdict::judge_error, error.what());
  }
  total_marks(exam.suite(), submission);
  return submission;
}

}  // namespace simpan::grade
