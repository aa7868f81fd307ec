#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "judge/model/json.hpp"
#include "reports/feedback.hpp"
#include "reports/formats.hpp"

namespace simpan::reports {
namespace {

using model::json_string;

/// A hidden case is `visible` too: it holds nothing secret, and Gradescope would withhold the
/// total.
void print_test(const model::Result& result, const std::string& prefix, std::ostream& out) {
  const bool passed = result.verdict == model::Verdict::pass;
  Lines output{{std::string(name_of(result.verdict))}};
  append(output, feedback_on(result));
  out << R"({"name":)" << json_string(inert(prefix + title_of(result)));
  if (result.verdict != model::Verdict::judge_error) out << R"(,"score":)" << result.score.text();
  out << fmt::format(R"(,"max_score":{},"status":"{}","output":{},)", result.max_score.text(),
                     passed ? "passed" : "failed", json_string(plain_text(output)))
      << R"("name_format":"text","output_format":"text","visibility":"visible"})";
}

}  // namespace

void write_gradescope(const model::Report& report, const Context& context, std::ostream& out) {
  model::Points score;
  bool judged = true;
  Lines output;
  for (const model::Submission& submission : report.submissions) {
    score += submission.score;
    judged = judged && !submission.unjudged();
    output.push_back({summary_of(submission)});
    append(output, remarks_on(submission));
  }
  if (!judged) output.push_back({"The judge failed, so there is no mark. Tell the course staff."});
  output.push_back({"sandbox: " + report.sandbox});

  out << '{';
  if (judged) out << R"("score":)" << score.text() << ',';
  out << R"("output":)" << json_string(plain_text(output))
      << R"(,"output_format":"text","stdout_visibility":"hidden","tests":[)";
  const char* separator = "\n ";
  for (const model::Submission& submission : report.submissions) {
    for (const model::Result& result : Disclosed(submission, context)) {
      out << std::exchange(separator, ",\n ");
      print_test(result, prefix_for(submission, report), out);
    }
  }
  out << "]}\n";
}

}  // namespace simpan::reports
