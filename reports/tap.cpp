#include <fmt/core.h>

#include <ostream>

#include "judge/model/json.hpp"
#include "reports/feedback.hpp"
#include "reports/formats.hpp"

namespace simpan::reports {
namespace {

std::string description(std::string_view title) {
  std::string shown = inert(title);
  if (shown.ends_with('{')) shown.replace(shown.size() - 1, 1, "\\x7B");  // opens a subtest
  std::string text;
  for (const char byte : shown) {
    if (byte == '#' || byte == '\\') text += '\\';
    text += byte;
  }
  return text;
}

/// Quoted line by line, so that no output can end the block or pass for a test point.
void print_diagnostics(const model::Result& result, std::ostream& out) {
  const auto quoted = [](std::string_view text) { return model::json_string(inert(text)); };
  out << "  ---\n"
      << "  verdict: " << name_of(result.verdict) << '\n'
      << "  score: " << result.score.text() << '\n'
      << "  max_score: " << result.max_score.text() << '\n'
      << "  message: " << quoted(headline_of(result)) << '\n';
  if (!result.place.file.empty()) out << "  at: " << quoted(place_text(result.place)) << '\n';
  const Lines feedback = feedback_on(result);
  if (!feedback.empty()) out << "  feedback:\n";
  for (const Line& line : feedback) out << "    - " << quoted(line.text) << '\n';
  out << "  ...\n";
}

void print_comment(const std::string& text, std::ostream& out) {
  out << "# " << inert(text) << '\n';
}

}  // namespace

void write_tap(const model::Report& report, const Context& context, std::ostream& out) {
  std::size_t planned = 0;
  for (const auto& submission : report.submissions) planned += submission.results.size();
  out << "TAP version 14\n1.." << planned << '\n';
  std::size_t number = 0;
  for (const model::Submission& submission : report.submissions) {
    const std::string prefix = prefix_for(submission, report);
    // A `skipped` case loses its points, so it is `not ok`, without TAP's own SKIP.
    for (const model::Result& result : Disclosed(submission, context)) {
      const bool passed = result.verdict == model::Verdict::pass;
      out << fmt::format("{} {} - {}\n", passed ? "ok" : "not ok", ++number,
                         description(prefix + title_of(result)));
      if (!passed) print_diagnostics(result, out);
    }
    for (const Line& line : remarks_on(submission)) print_comment(line.text, out);
    print_comment("total of " + summary_of(submission), out);
  }
  print_comment("sandbox: " + report.sandbox, out);
}

}  // namespace simpan::reports
