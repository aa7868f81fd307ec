#include "reports/changes.hpp"

#include <fmt/core.h>

#include <map>
#include "reports/feedback.hpp"

namespace simpan::reports {
namespace {

using model::Verdict;
using Verdicts = std::map<std::pair<std::string_view, std::string_view>, Verdict>;

Verdicts verdicts_in(const model::Submission& submission) {
  Verdicts verdicts;
  for (const model::Result& result : submission.results) {
    verdicts[{result.suite, result.name}] = result.verdict;
  }
  return verdicts;
}

void add_changes(Changes& changes, Verdicts earlier, const model::Submission& submission,
                 const std::string& prefix, const Context& context) {
  const Disclosed shown(submission, context);
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const model::Result& result = submission.results[at];
    const auto entry = earlier.extract({result.suite, result.name});
    const auto before = entry ? std::optional(entry.mapped()) : std::nullopt;
    const bool failed = before && before != Verdict::pass && before != Verdict::judge_error;
    const bool fails = result.verdict != Verdict::pass;
    if (fails && failed) ++changes.still_failing;
    if (fails == failed) continue;
    (fails ? changes.newly_failing : changes.mended)
        .push_back({prefix + title_of(shown[at]), before, result.verdict});
  }
  changes.not_run += earlier.size();
}

}  // namespace

Changes changes_since(const model::Report& baseline, const model::Report& report,
                      const Context& context) {
  const bool one_each = baseline.submissions.size() == 1 && report.submissions.size() == 1;
  std::map<std::string_view, const model::Submission*> earlier;
  for (const model::Submission& submission : baseline.submissions) {
    earlier[one_each ? report.submissions.front().id : submission.id] = &submission;
  }
  Changes changes;
  for (const model::Submission& submission : report.submissions) {
    const auto found = earlier.find(submission.id);
    add_changes(changes, found == earlier.end() ? Verdicts() : verdicts_in(*found->second),
                submission, prefix_for(submission, report), context);
  }
  return changes;
}

void write_changes(const Changes& changes, const Context& context, std::ostream& out) {
  Lines lines;
  for (const CaseChange& change : changes.newly_failing) {
    lines.push_back(
        {fmt::format("newly failing  {} ({}; {})", change.title, name_of(change.now),
                     change.before ? fmt::format("was {}", name_of(*change.before)) : "a new case"),
         Tone::bad});
  }
  for (const CaseChange& change : changes.mended) {
    lines.push_back({"mended  " + change.title, Tone::good});
  }
  lines.push_back(
      {fmt::format("against the baseline: {} newly failing, {} mended, {} still failing",
                   changes.newly_failing.size(), changes.mended.size(), changes.still_failing),
       Tone::strong});
  if (changes.not_run > 0) lines.back().text += fmt::format(", {} not run", changes.not_run);
  print(out, lines, context.colour);
}

}  // namespace simpan::reports
