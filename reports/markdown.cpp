#include <fmt/core.h>

#include <ostream>

#include "judge/model/text.hpp"
#include "reports/class_summary.hpp"
#include "reports/feedback.hpp"
#include "reports/formats.hpp"

namespace simpan::reports {
namespace {

/// GitHub drops a step summary of more than 1 MiB, so each part has a share of that.
constexpr std::size_t part_bytes = 480 << 10;
constexpr std::size_t longest_text = 2000;

std::string markdown_text(std::string_view value) {
  std::string text;
  for (const char byte : inert(model::shortened(value, longest_text))) {
    if (std::string_view("\\`*_[]<>|&~#$").find(byte) != std::string_view::npos) text += '\\';
    text += byte;
  }
  return text;
}

std::string fenced(const std::string& text) {
  std::string fence = "```";
  for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) fence += '`';
  return fmt::format("{0}text\n{1}{0}\n", fence, text);
}

/// Writes blocks until its share is used up, then counts those left out.
class Part {
 public:
  explicit Part(std::ostream& out) : out_(out) {}

  template <typename Make>
  void add(const Make& make) {
    if (left_out_ == 0) {
      const std::string block = make();
      written_ += block.size();
      if (written_ <= part_bytes) return void(out_ << block);
    }
    ++left_out_;
  }

  void finish() {
    if (left_out_ > 0) out_ << "\n… and " << left_out_ << " more; the `json` report has all.\n";
  }

 private:
  std::ostream& out_;
  std::size_t written_ = 0;
  std::size_t left_out_ = 0;
};

std::string remarks_text(const model::Submission& submission) {
  std::string text;
  for (const Line& line : remarks_on(submission)) text += (text.empty() ? "" : "; ") + line.text;
  return markdown_text(text);
}

void print_in_markdown(const model::Submission& submission, const Context& context,
                       std::ostream& out) {
  out << "\n**Score " << mark_of(submission) << "** for " << markdown_text(label_of(submission))
      << ": " << verdict_counts(submission) << '\n';
  if (const auto remarks = remarks_text(submission); !remarks.empty())
    out << '\n' << remarks << '\n';

  const Disclosed results(submission, context);
  Part failures(out);
  for (const Failure& failure : failures_in(results)) {
    failures.add([&] {
      const std::string feedback = plain_text(feedback_on(*failure.result));
      return fmt::format("\n### {}: {}\n{}", name_of(failure.result->verdict),
                         markdown_text(title_of(failure)),
                         feedback.empty() ? "" : "\n" + fenced(feedback));
    });
  }
  failures.finish();

  out << "\n### All cases\n\n| Verdict | Case | Points |\n|---|---|--:|\n";
  Part table(out);
  for (const model::Result& result : results) {
    table.add([&] {
      return fmt::format("| {} | {} | {}/{} |\n", name_of(result.verdict),
                         markdown_text(title_of(result)), result.score.text(),
                         result.max_score.text());
    });
  }
  table.finish();
}

void print_class(const model::Report& report, const Context& context, std::ostream& out) {
  out << '\n'
      << class_headline(report) << "\n\n| Score | Student | Cases | Remarks |\n|--:|---|---|---|\n";
  Part marks(out);
  for (const model::Submission& submission : report.submissions) {
    marks.add([&] {
      return fmt::format("| {} | {} | {} | {} |\n", mark_of(submission),
                         markdown_text(label_of(submission)), verdict_counts(submission),
                         remarks_text(submission));
    });
  }
  marks.finish();

  const std::vector<MistakeGroup> groups = mistake_groups(report, context);
  if (groups.empty()) return;
  out << "\n### Mistakes\n\n| Students | Mistake or counterexample | Detail | Who |\n"
         "|--:|---|---|---|\n";
  Part mistakes(out);
  for (const MistakeGroup& group : groups) {
    mistakes.add([&] {
      return fmt::format("| {} | {} | {} | {} |\n", group.students.size(),
                         markdown_text(group.title), markdown_text(group.detail),
                         markdown_text(names_in(group)));
    });
  }
  mistakes.finish();
}

}  // namespace

void write_markdown(const model::Report& report, const Context& context, std::ostream& out) {
  out << "## " << markdown_text(report.title.empty() ? "Results" : report.title) << '\n';
  if (sums_up_class(report, context)) {
    print_class(report, context, out);
  } else {
    print_in_markdown(report.submissions.front(), context, out);
  }
  out << "\nSandbox: " << markdown_text(report.sandbox) << '\n';
}

}  // namespace simpan::reports
