#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "reports/reports.hpp"

namespace simpan::reports {

/// A submission's results as a student may see them, in their order. Of a hidden case there is only
/// the name `hidden N`, its verdict and its points, unless the context shows hidden cases.
/// Every report that may reach a student reads results through this.
class Disclosed {
 public:
  Disclosed(const model::Submission& submission, const Context& context);
  Disclosed(const Disclosed&) = delete;
  Disclosed& operator=(const Disclosed&) = delete;

  auto begin() const { return results_.begin(); }
  auto end() const { return results_.end(); }
  std::size_t size() const { return results_.size(); }
  const model::Result& operator[](std::size_t index) const { return results_[index]; }

 private:
  std::deque<model::Result> masks_;
  std::vector<std::reference_wrapper<const model::Result>> results_;
};

/// `context` for a report that only the instructor sees.
inline Context for_instructor(Context context) {
  context.show_hidden = true;
  return context;
}

}  // namespace simpan::reports
