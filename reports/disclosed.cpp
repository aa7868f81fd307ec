#include "reports/disclosed.hpp"

#include <fmt/core.h>

namespace simpan::reports {

Disclosed::Disclosed(const model::Submission& submission, const Context& context) {
  results_.reserve(submission.results.size());
  for (const model::Result& result : submission.results) {
    if (!result.hidden || context.show_hidden) {
      results_.emplace_back(result);
      continue;
    }
    masks_.push_back({.name = fmt::format("hidden {}", masks_.size() + 1),
                      .verdict = result.verdict,
                      .score = result.score,
                      .max_score = result.max_score,
                      .hidden = true});
    results_.emplace_back(masks_.back());
  }
}

}  // namespace simpan::reports
