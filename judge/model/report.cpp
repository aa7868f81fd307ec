#include "judge/model/report.hpp"

#include <algorithm>

namespace simpan::model {

bool Submission::unjudged() const {
  return std::any_of(results.begin(), results.end(),
                     [](const Result& result) { return result.verdict == Verdict::judge_error; });
}

}  // namespace simpan::model
