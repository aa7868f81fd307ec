#pragma once

#include <string>
#include <vector>

#include "reports/reports.hpp"

namespace simpan::reports {

/// The students who made one named mistake, or who fail on one counterexample that has no name.
struct MistakeGroup {
  /// The mistake's name, or the counterexample's commands on one line.
  std::string title;
  bool named = false;
  /// The mistake's advice, or what the counterexample expects.
  std::string detail;
  std::vector<const model::Submission*> students;
};

/// Named mistakes first, and among each kind the commonest first.
std::vector<MistakeGroup> mistake_groups(const model::Report& report, const Context& context);

/// `kim, lee and 3 more`.
std::string names_in(const MistakeGroup& group);

/// Of the scores that may be used.
struct Spread {
  /// Ascending.
  std::vector<double> scores;
  double mean = 0;
  double median = 0;
  std::size_t full_marks = 0;
  std::size_t unjudged = 0;
};

Spread spread_of(const model::Report& report);

/// False only for the report of one submission, which shows each failure in full.
inline bool sums_up_class(const model::Report& report, const Context& context) {
  return context.whole_class || report.submissions.size() != 1;
}

/// A statistic, to two decimals at most.
std::string rounded(double value);

/// `12 students: mean 5.5, median 6, 3 with full marks`.
std::string class_headline(const model::Report& report);

}  // namespace simpan::reports
