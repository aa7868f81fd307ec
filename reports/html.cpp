#include <ostream>

#include "reports/class_summary.hpp"
#include "reports/disclosed.hpp"
#include "reports/formats.hpp"
#include "reports/pages.hpp"

namespace simpan::reports {

void write_html(const model::Report& report, const Context& context, std::ostream& out) {
  if (sums_up_class(report, context)) {
    out << class_page(report, context, StudentLinks::none);
  } else {
    out << StudentPages(report, for_instructor(context)).render(report.submissions.front());
  }
}

}  // namespace simpan::reports
