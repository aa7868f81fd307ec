#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "judge/check/check.hpp"
#include "judge/search/case_space.hpp"

namespace simpan::search {

/// One case, as one program answered it.
struct Observation {
  model::Case item;
  model::Transcript transcript;
  model::Verdict verdict = model::Verdict::pass;
  /// By Subject::fresh, so that it needs no confirming.
  bool afresh = false;

  /// Work that cannot be built or driven has shown no fault in its rules.
  bool shows_a_fault() const;
};

/// A program, and what it is tried on.
struct Subject {
  model::Program& program;
  const CaseSpace& space;
  /// The generated cases of `space`.
  std::span<const model::Case> cases;
  const check::Checker& checker;
  /// The same program with a new process for each case, if `program` has not.
  model::Program* fresh = nullptr;

  Observation observe(const model::Case& item) const;
  Observation observe_afresh(const model::Case& item) const;
};

struct Counterexample {
  /// The first generated case that did not pass.
  std::size_t index = 0;
  Observation shrunk;
  /// False if shrinking ran out of its budget.
  bool minimal = true;
};

/// Runs the cases up to the first that does not pass, and shrinks that one if it shows a fault.
std::optional<Counterexample> find_counterexample(const Subject& subject);

}  // namespace simpan::search
