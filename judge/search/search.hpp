#pragma once

#include "judge/model/result.hpp"
#include "judge/search/counterexample.hpp"

namespace simpan::search {

/// The one result of a suite's generated cases, and a run that a fresh process should confirm.
struct Conclusion {
  model::Result result;
  /// The counterexample, or a case that passed.
  Observation witness;
};

/// Generates, shrinks, repeats and explains. `subject.cases` is not empty.
Conclusion search(const Subject& subject);

/// Whether two runs of one case agree in verdict and, for a wrong answer, in output.
bool alike(const Observation& first, const Observation& second);

}  // namespace simpan::search
