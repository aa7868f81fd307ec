#include <nlohmann/json.hpp>
#include <ostream>

#include "reports/feedback.hpp"
#include "reports/formats.hpp"

namespace simpan::reports {
namespace {

/// Through its text, so that whole points have no `.0`.
nlohmann::json gradescope_points(model::Points points) {
  return nlohmann::json::parse(points.text());
}

/// A hidden case is `visible` too: it holds nothing secret, and Gradescope would withhold the
/// total.
nlohmann::json gradescope_test(const model::Result& result, const std::string& prefix) {
  Lines output{{std::string(name_of(result.verdict))}};
  append(output, feedback_on(result));
  nlohmann::json test{{"name", inert(prefix + title_of(result))},
                      {"max_score", gradescope_points(result.max_score)},
                      {"status", result.verdict == model::Verdict::pass ? "passed" : "failed"},
                      {"output", plain_text(output)},
                      {"name_format", "text"},
                      {"output_format", "text"},
                      {"visibility", "visible"}};
  if (result.verdict != model::Verdict::judge_error)
    test["score"] = gradescope_points(result.score);
  return test;
}

}  // namespace

void write_gradescope(const model::Report& report, const Context& context, std::ostream& out) {
  model::Points score;
  bool judged = true;
  Lines output;
  nlohmann::json tests = nlohmann::json::array();
  for (const model::Submission& submission : report.submissions) {
    score += submission.score;
    judged = judged && !submission.unjudged();
    output.push_back({summary_of(submission)});
    append(output, remarks_on(submission));
    for (const model::Result& result : Disclosed(submission, context)) {
      tests.push_back(gradescope_test(result, prefix_for(submission, report)));
    }
  }
  if (!judged) output.push_back({"The judge failed, so there is no mark. Tell the course staff."});
  output.push_back({"sandbox: " + report.sandbox});

  nlohmann::json results{{"output", plain_text(output)},
                         {"output_format", "text"},
                         {"stdout_visibility", "hidden"},
                         {"tests", std::move(tests)}};
  if (judged) results["score"] = gradescope_points(score);
  out << results.dump(1) << '\n';
}

}  // namespace simpan::reports
