#include <fmt/core.h>

#include <algorithm>

#include "reports/class_summary.hpp"
#include "reports/feedback.hpp"
#include "reports/formats.hpp"

namespace simpan::reports {
namespace {

constexpr std::size_t widest_name = 48;
constexpr std::size_t most_groups = 20;

Tone tone_of(const model::Submission& submission) {
  const bool all_pass = std::ranges::all_of(submission.results, [](const auto& result) {
    return result.verdict == model::Verdict::pass;
  });
  return all_pass ? Tone::good : Tone::bad;
}

void print_failure(const Failure& failure, const Context& context, std::ostream& out) {
  const model::Result& result = *failure.result;
  Lines lines{{fmt::format("{}  {}  (-{})", name_of(result.verdict), title_of(failure),
                           failure.lost.text()),
               Tone::bad}};
  if (was_run(result) && result.place.line > 0) {
    lines.push_back({"  at " + place_text(result.place), Tone::quiet});
  }
  append(lines, feedback_on(result), 2);
  lines.emplace_back();
  print(out, lines, context.colour);
}

void print_submission(const model::Submission& submission, const Context& context,
                      std::ostream& out) {
  const Disclosed results(submission, context);
  for (const Failure& failure : failures_in(results)) print_failure(failure, context, out);
  Lines lines = remarks_on(submission);
  lines.push_back({summary_of(submission), tone_of(submission)});
  print(out, lines, context.colour);
}

/// The instructor must act on these, so their causes are given.
Lines judge_errors_of(const model::Submission& submission, const Context& context) {
  Lines lines;
  const Disclosed results(submission, context);
  for (const Failure& failure : failures_in(results)) {
    if (failure.result->verdict != model::Verdict::judge_error || failure.result->message.empty())
      continue;
    lines.push_back({"judge-error: " + headline_of(*failure.result), Tone::bad});
    break;
  }
  return lines;
}

Lines table_of_marks(const model::Report& report, const Context& context) {
  std::size_t name_width = width_of("student");
  std::size_t mark_width = width_of("score");
  for (const model::Submission& submission : report.submissions) {
    name_width = std::max(name_width, std::min(width_of(label_of(submission)), widest_name));
    mark_width = std::max(mark_width, mark_of(submission).size());
  }
  const auto row = [&](std::string_view name, std::string_view mark, std::string_view cases) {
    return fmt::format("{}  {:>{}}  {}", padded(name, name_width), mark, mark_width, cases);
  };
  Lines lines{{row("student", "score", "cases"), Tone::strong}};
  for (const model::Submission& submission : report.submissions) {
    lines.push_back({row(label_of(submission), mark_of(submission), verdict_counts(submission)),
                     tone_of(submission) == Tone::good ? Tone::good : Tone::plain});
    append(lines, remarks_on(submission), 2);
    if (submission.unjudged()) append(lines, judge_errors_of(submission, context), 2);
  }
  return lines;
}

Lines grouped_by_mistake(const model::Report& report, const Context& context) {
  Lines lines;
  const std::vector<MistakeGroup> groups = mistake_groups(report, context);
  if (!groups.empty()) lines = {{}, {"mistakes", Tone::strong}};
  for (std::size_t at = 0; at < std::min(groups.size(), most_groups); ++at) {
    const MistakeGroup& group = groups[at];
    lines.push_back({fmt::format("{}: {}{}", counted(group.students.size(), "student"),
                                 group.named ? "" : "counterexample ", group.title),
                     Tone::advice});
    lines.push_back({"  " + group.detail});
    lines.push_back({"  " + names_in(group), Tone::quiet});
  }
  if (groups.size() > most_groups) {
    lines.push_back({"… " + counted(groups.size() - most_groups, "more group"), Tone::quiet});
  }
  return lines;
}

}  // namespace

void write_terminal(const model::Report& report, const Context& context, std::ostream& out) {
  if (sums_up_class(report, context)) {
    print(out, table_of_marks(report, context), context.colour);
    print(out, grouped_by_mistake(report, context), context.colour);
    print(out, {{}, {class_headline(report), Tone::strong}}, context.colour);
  } else {
    print_submission(report.submissions.front(), context, out);
  }
  print(out, {{"sandbox: " + report.sandbox, Tone::quiet}}, context.colour);
}

}  // namespace simpan::reports
