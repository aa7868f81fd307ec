#pragma once

#include <iosfwd>
#include <map>
#include <string>

#include "reports/reports.hpp"

// Whose marks differ from the last grading's.
namespace simpan::reports {

struct Mark {
  std::string label;
  /// `2/7`, or `-/7` after a judge-error.
  std::string text;
};

/// By id. Small, so that the earlier report need not be kept through a regrade.
using Marks = std::map<std::string, Mark>;

Marks marks_in(const model::Report& report);

/// Says whose marks moved, who is new and who is gone, or that no mark moved.
void write_moved_marks(const Marks& earlier, const model::Report& report, const Context& context,
                       std::ostream& out);

}  // namespace simpan::reports
