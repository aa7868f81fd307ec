#pragma once

#include <vector>

#include "judge/model/report.hpp"
#include "judge/suite/suite.hpp"

namespace simpan::grade {

/// Names the suite in each result and adds up the marks. `submission.results` begins with the
/// suite's written cases, in order. Work that passes no case that expects output earns nothing.
void total_marks(const suite::Suite& suite, model::Submission& submission);

/// One submission with the results of all `parts`, which are one program's on several suites.
model::Submission join_suites(std::vector<model::Submission> parts);

}  // namespace simpan::grade
