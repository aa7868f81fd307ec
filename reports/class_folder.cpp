#include "judge/disk/disk.hpp"
#include "reports/reports.hpp"

namespace simpan::reports {

void write_class_folder(const std::filesystem::path& folder, const model::Report& report,
                        const Context& context) {
  disk::replace_file(folder / "results.json",
                     [&](std::ostream& out) { write_report("json", report, context, out); });
  disk::replace_file(folder / "grades.csv",
                     [&](std::ostream& out) { write_report("csv", report, context, out); });
}

}  // namespace simpan::reports
