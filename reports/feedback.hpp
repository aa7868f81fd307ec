#pragma once

#include <string>
#include <vector>

#include "reports/disclosed.hpp"
#include "reports/lines.hpp"

// What the text formats say of a submission and of a failure.
namespace simpan::reports {

/// A failed result, and how many later ones were never run for the very same reason.
struct Failure {
  const model::Result* result;
  std::size_t repeats = 0;
  /// Lost by it and its repeats.
  model::Points lost;
};

/// In the suite's order. One compile error is one failure, not one a case.
std::vector<Failure> failures_in(const Disclosed& results);

/// `function.yaml: print on an empty stack`.
std::string title_of(const model::Result& result);

/// The title, and how many more cases it stands for.
std::string title_of(const Failure& failure);

/// The first line of the message, or the verdict.
std::string headline_of(const model::Result& result);

/// The message, commands, diff, standard error, findings and advice of a failed result.
Lines feedback_on(const model::Result& result);

/// `file:line:column`, with the parts that are known.
std::string place_text(const model::Place& place);

/// `mark -2 (late)`.
std::string adjustment_text(const model::Adjustment& adjustment);

/// A submission's adjustments and notes.
Lines remarks_on(const model::Submission& submission);

/// `2/7`, or `-/7` for a score that must not be used.
std::string mark_of(const model::Submission& submission);

/// `3 passed, 1 wrong-answer`.
std::string verdict_counts(const model::Submission& submission);

/// `judge-error`; `compile-error` or `skipped` if that is why no case ran; else `graded`.
std::string_view status_of(const model::Submission& submission);

/// The name, with the id if that differs.
std::string label_of(const model::Submission& submission);

/// `kim: 3 passed, 1 wrong-answer; score 3/4`.
std::string summary_of(const model::Submission& submission);

/// `kim: ` if the report has several submissions, to keep their cases apart; else empty.
std::string prefix_for(const model::Submission& submission, const model::Report& report);

/// Of stack traces and source lines, whose tabs and CRs are no difference and so are not drawn.
std::string without_tabs(std::string line);

}  // namespace simpan::reports
