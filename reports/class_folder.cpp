#include <fmt/core.h>

#include <ostream>
#include <set>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "reports/pages.hpp"

namespace simpan::reports {
namespace fs = std::filesystem;
namespace {

/// In the head of every page, so that a file of the instructor's is never taken for a stale one.
constexpr std::string_view signature = R"(name="generator" content="Simpan")";

/// The next version of a file, beside it. Its name is fixed, so the next run clears away one that
/// a killed run left.
class Draft {
 public:
  Draft(const fs::path& path, const std::function<void(std::ostream&)>& write)
      : target_(fs::is_regular_file(path) ? fs::canonical(path) : path),
        draft_(target_.parent_path() / ("." + target_.filename().string() + ".draft")) {
    disk::replace_file(draft_, write);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
  }

  void publish() const {
    if (fs::exists(target_)) fs::permissions(draft_, fs::status(target_).permissions());
    fs::rename(draft_, target_);
  }

 private:
  fs::path target_;
  fs::path draft_;
};

std::string page_name(const model::Submission& submission) {
  if (submission.id.find_first_of(std::string_view("/\0", 2)) != std::string::npos) {
    throw model::AuthorError(
        fmt::format("the id `{}` cannot name a file", model::visible(submission.id)));
  }
  return submission.id + ".html";
}

void write_student_pages(const fs::path& folder, const model::Report& report,
                         const Context& context) {
  fs::create_directories(folder);
  StudentPages pages(report, context);
  for (const model::Submission& submission : report.submissions) {
    const fs::path path = folder / page_name(submission);
    const std::string page = pages.render(submission);
    const bool unchanged = fs::is_regular_file(path) && fs::file_size(path) == page.size() &&
                           disk::read_file(path) == page;
    if (!unchanged) disk::replace_file(path, page);
  }
}

void remove_stale_pages(const fs::path& folder, const model::Report& report) {
  std::set<std::string> current;
  for (const auto& submission : report.submissions) current.insert(page_name(submission));
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (path.extension() != ".html" || current.contains(path.filename())) continue;
    if (entry.is_regular_file() && disk::read_file(path).find(signature) != std::string::npos) {
      fs::remove(path);
    }
  }
}

}  // namespace

void write_class_folder(const fs::path& folder, const model::Report& report,
                        const Context& context) {
  // All three are on the disk before any earlier file is replaced, so a full disk costs nothing.
  const Draft results(folder / "results.json",
                      [&](std::ostream& out) { write_report("json", report, context, out); });
  const Draft grades(folder / "grades.csv",
                     [&](std::ostream& out) { write_report("csv", report, context, out); });
  const Draft index(folder / "index.html", [&](std::ostream& out) {
    out << class_page(report, context, StudentLinks::to_pages);
  });
  write_student_pages(folder / "students", report, context);
  for (const Draft* draft : {&index, &grades, &results}) draft->publish();
  remove_stale_pages(folder / "students", report);
}

}  // namespace simpan::reports
