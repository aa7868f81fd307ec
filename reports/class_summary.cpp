#include "reports/class_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "judge/model/text.hpp"
#include "reports/disclosed.hpp"
#include "reports/lines.hpp"

namespace simpan::reports {
namespace {

std::string on_one_line(const std::string& text) {
  const std::string joined = fmt::to_string(fmt::join(model::split_lines(text), "; "));
  return joined.empty() ? "nothing" : model::shortened(joined, 200);
}

MistakeGroup group_for(const model::Result& result) {
  if (result.mistake) return {result.mistake->name, true, result.mistake->advice};
  const model::Evidence evidence = result.evidence.value_or(model::Evidence());
  return {on_one_line(evidence.commands.text), false,
          "expected: " + on_one_line(evidence.expected.text)};
}

}  // namespace

std::vector<MistakeGroup> mistake_groups(const model::Report& report, const Context& context) {
  std::vector<MistakeGroup> groups;
  std::map<std::string, std::size_t> index_by_key;
  for (const model::Submission& submission : report.submissions) {
    for (const model::Result& result : Disclosed(submission, context)) {
      std::string key;
      if (result.mistake) {
        key = "named " + result.mistake->name;
      } else if (result.evidence && has_counterexample(result)) {
        key = fmt::format("{} {}", name_of(result.verdict), result.evidence->commands.text);
      } else {
        continue;
      }
      const auto [entry, is_new] = index_by_key.try_emplace(key, groups.size());
      if (is_new) groups.push_back(group_for(result));
      auto& students = groups[entry->second].students;
      if (students.empty() || students.back() != &submission) students.push_back(&submission);
    }
  }
  std::ranges::stable_sort(groups, std::greater(), [](const MistakeGroup& group) {
    return std::pair(group.named, group.students.size());
  });
  return groups;
}

std::string names_in(const MistakeGroup& group) {
  constexpr std::size_t most_names = 8;
  std::string names;
  for (std::size_t at = 0; at < std::min(group.students.size(), most_names); ++at) {
    names += (at > 0 ? ", " : "") + group.students[at]->name;
  }
  if (group.students.size() <= most_names) return names;
  return fmt::format("{} and {} more", names, group.students.size() - most_names);
}

Spread spread_of(const model::Report& report) {
  Spread spread;
  for (const model::Submission& submission : report.submissions) {
    if (submission.unjudged()) {
      ++spread.unjudged;
      continue;
    }
    spread.scores.push_back(submission.score.value());
    if (submission.score >= submission.max_score) ++spread.full_marks;
  }
  std::vector<double>& scores = spread.scores;
  if (scores.empty()) return spread;
  std::ranges::sort(scores);
  spread.mean = std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size());
  spread.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return spread;
}

std::string rounded(double value) { return model::Points(std::round(value * 100) / 100).text(); }

std::string class_headline(const model::Report& report) {
  const Spread spread = spread_of(report);
  std::string text = counted(report.submissions.size(), "student");
  if (!spread.scores.empty()) {
    text += fmt::format(": mean {}, median {}, {} with full marks", rounded(spread.mean),
                        rounded(spread.median), spread.full_marks);
  }
  if (spread.unjudged > 0) text += fmt::format("; {} without a mark", spread.unjudged);
  return text;
}

}  // namespace simpan::reports
