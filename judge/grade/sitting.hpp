#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "judge/grade/exam.hpp"
#include "judge/model/result.hpp"
#include "judge/submission/served_program.hpp"

namespace simpan::grade {

/// The parts of an exam that are to be run.
struct Questions {
  /// Positions in the suite's cases.
  std::vector<std::size_t> written;
  bool generated = false;
};

struct Answers {
  /// In the order of Questions::written.
  std::vector<model::Result> written;
  std::optional<model::Result> generated;
};

using OpenProgram = std::function<std::unique_ptr<model::Program>(submission::Mode)>;

/// Runs one program on `questions`. The warm path may never change a verdict: a fresh process
/// confirms one pass, the first failure of each verdict and the counterexample, and on any
/// disagreement everything runs again cold.
Answers sit(const Exam& exam, const Questions& questions, const OpenProgram& open,
            submission::Mode mode);

/// As check::assess, but a checker that fails gives a `judge-error` for this case alone.
model::Result assess_or_excuse(const Exam& exam, const model::Case& item,
                               const model::Transcript& transcript);

/// The result of a case that could not be judged (`judge-error`) or was never run (`skipped`).
model::Result unanswered(const model::Case& item, model::Verdict verdict, const std::string& why);

}  // namespace simpan::grade
