#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "reports/class_summary.hpp"
#include "reports/feedback.hpp"
#include "reports/pages.hpp"
#include "reports/template.hpp"

namespace simpan::reports {
namespace {

using model::Result;
using model::Submission;
using model::Verdict;
using std::size_t;

constexpr size_t most_hard_cases = 8;
constexpr size_t most_drawn_groups = 30;
constexpr size_t most_columns = 500;

/// By Verdict, as the legend in class.html explains them.
constexpr std::string_view map_letters = ".XTMORC-!";

std::string percent(double part, double whole) {
  return fmt::format("{:.0f}", whole > 0 ? 100 * part / whole : 0);
}

std::string address_of(const Submission& submission) {
  std::string address = "students/";
  for (const unsigned char byte : submission.id) {
    const bool plain =
        byte > 0x7F || std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
    address += plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  }
  return address + ".html";
}

Fields student_fields(const Submission& submission, StudentLinks links) {
  Fields fields("name", line_field(submission.name));
  fields["id"] = line_field(submission.id == submission.name ? "" : submission.id);
  fields["link"] = links == StudentLinks::to_pages ? Fields(address_of(submission)) : false;
  return fields;
}

/// A bar for each tenth of the maximum, and one for full marks.
void add_spread(Fields& fields, const model::Report& report) {
  const Spread spread = spread_of(report);
  fields["count"] = number_field(report.submissions.size());
  fields["full_marks"] = number_field(spread.full_marks);
  if (spread.unjudged > 0) fields["unjudged"] = counted(spread.unjudged, "student");
  if (spread.scores.empty()) return;
  const model::Points maximum = report.submissions.front().max_score;
  fields["max_score"] = maximum.text();
  fields["mean"] = rounded(spread.mean);
  fields["median"] = rounded(spread.median);

  std::array<size_t, 11> counts{};
  for (const double score : spread.scores) {
    const double tenths = score >= maximum.value() ? 10 : 10 * score / maximum.value() + 1e-9;
    ++counts.at(static_cast<size_t>(std::clamp(tenths, 0.0, 10.0)));
  }
  Fields& bars = list_field(fields, "bars");
  for (size_t tenth = 0; tenth < counts.size(); ++tenth) {
    Fields bar("from", number_field(10 * tenth));
    bar["to"] = tenth < 10 ? number_field(10 * tenth + 9) : false;
    bar["size"] = counts[tenth] > 0 ? number_field(counts[tenth]) : false;
    bar["height"] = percent(counts[tenth], std::ranges::max(counts));
    bars << bar;
  }
}

struct Column {
  const Result* first;
  size_t failed = 0;
  size_t judged = 0;
};

/// Every student has the same cases in the same order, since they come from the suite alone.
std::vector<Column> columns_of(const model::Report& report) {
  std::vector<Column> columns;
  for (const Submission& submission : report.submissions) {
    for (size_t at = 0; at < submission.results.size(); ++at) {
      const Result& result = submission.results[at];
      if (at == columns.size()) columns.push_back({&result});
      if (result.verdict == Verdict::judge_error) continue;
      ++columns[at].judged;
      if (result.verdict != Verdict::pass) ++columns[at].failed;
    }
  }
  return columns;
}

Fields column_fields(const Column& column) {
  Fields fields("name", line_field(column.first->name));
  fields["suite"] = line_field(column.first->suite);
  fields["hidden"] = column.first->hidden;
  fields["failed"] = number_field(column.failed);
  fields["share"] = percent(column.failed, column.judged);
  return fields;
}

void add_cases(Fields& fields, const model::Report& report) {
  std::vector<Column> columns = columns_of(report);
  const size_t mapped = std::min(columns.size(), most_columns);
  fields["columns"] = number_field(mapped);
  if (mapped < columns.size()) fields["unmapped"] = counted(columns.size() - mapped, "later case");
  Fields& cases = list_field(fields, "cases");
  for (size_t at = 0; at < mapped; ++at) cases << column_fields(columns[at]);
  Fields& ticks = list_field(fields, "ticks");
  for (size_t at = 0; at < mapped; at += 5) ticks << number_field(at + 1);

  std::erase_if(columns, [](const Column& column) { return column.failed == 0; });
  std::ranges::stable_sort(columns, std::greater(), &Column::failed);
  Fields& hardest = list_field(fields, "hardest");
  for (size_t at = 0; at < std::min(columns.size(), most_hard_cases); ++at) {
    hardest << column_fields(columns[at]);
  }
}

std::string map_row(const Submission& submission) {
  std::string letters;
  for (size_t at = 0; at < std::min(submission.results.size(), most_columns); ++at) {
    letters += map_letters.at(static_cast<size_t>(submission.results[at].verdict));
  }
  return letters;
}

void add_students(Fields& fields, const model::Report& report, StudentLinks links) {
  Fields& students = list_field(fields, "students");
  for (const Submission& submission : report.submissions) {
    Fields row = student_fields(submission, links);
    row["score"] = submission.unjudged() ? Fields(false) : submission.score.text();
    row["share"] = percent(submission.score.value(), submission.max_score.value());
    row["language"] = line_field(submission.language);
    row["status"] = line_field(status_of(submission) == "graded" ? "" : status_of(submission));
    row["counts"] = verdict_counts(submission);
    row["letters"] = map_row(submission);
    Fields& remarks = list_field(row, "remarks");
    for (const Line& line : remarks_on(submission)) remarks << line_field(line.text);
    const auto error =
        std::ranges::find(submission.results, Verdict::judge_error, &Result::verdict);
    if (error != submission.results.end()) remarks << line_field(headline_of(*error));
    students << row;
  }
}

void add_mistakes(Fields& fields, const model::Report& report, const Context& context,
                  StudentLinks links) {
  const std::vector<MistakeGroup> groups = mistake_groups(report, for_instructor(context));
  Fields& mistakes = list_field(fields, "mistakes");
  for (size_t at = 0; at < std::min(groups.size(), most_drawn_groups); ++at) {
    const MistakeGroup& group = groups[at];
    Fields entry("mistake", line_field(group.title));
    entry["named"] = group.named;
    entry["detail"] = line_field(group.detail);
    entry["size"] = number_field(group.students.size());
    Fields& members = list_field(entry, "members");
    for (const Submission* student : group.students) members << student_fields(*student, links);
    mistakes << entry;
  }
  if (groups.size() <= most_drawn_groups) return;
  fields["more_mistakes"] = counted(groups.size() - most_drawn_groups, "more group");
}

void add_style(Fields& fields, const model::Report& report) {
  struct Tally {
    size_t findings = 0;
    std::set<const Submission*> students;
  };
  std::map<std::string_view, Tally> by_rule;
  for (const Submission& submission : report.submissions) {
    for (const Result& result : submission.results) {
      for (const model::Finding& finding : result.findings) {
        ++by_rule[finding.rule].findings;
        by_rule[finding.rule].students.insert(&submission);
      }
    }
  }
  fields["has_rules"] = !by_rule.empty();
  Fields& rules = list_field(fields, "rules");
  for (const auto& [rule, tally] : by_rule) {
    Fields entry("rule", line_field(rule));
    entry["findings"] = number_field(tally.findings);
    entry["size"] = number_field(tally.students.size());
    rules << entry;
  }
}

}  // namespace

std::string class_page(const model::Report& report, const Context& context, StudentLinks links) {
  const std::string title = report.title.empty() ? "Class results" : report.title;
  Fields fields("title", line_field(title));
  if (report.shard)
    fields["shard"] = fmt::format("{}/{}", report.shard->index, report.shard->count);
  fields["script"] = page_file(context, "class.js");
  add_spread(fields, report);
  add_cases(fields, report);
  add_students(fields, report, links);
  add_mistakes(fields, report, context, links);
  add_style(fields, report);
  return Frame(report, context).around(title, Template(context, "class.html").render(fields));
}

}  // namespace simpan::reports
