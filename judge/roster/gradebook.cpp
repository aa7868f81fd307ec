#include "judge/roster/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/roster/cells.hpp"
#include "judge/roster/digits.hpp"

namespace simpan::roster {
namespace fs = std::filesystem;
namespace {

/// A spreadsheet drops a student number's leading zeros, or gives it a `.0`.
std::string key_of(std::string_view text) {
  if (text.ends_with(".0") && is_number(text.substr(0, text.size() - 2))) text.remove_suffix(2);
  if (is_number(text)) text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
  return folded(text);
}

std::string described(const std::string& name, const std::string& id) {
  if (name.empty() || id.empty() || name == id) return model::visible(name.empty() ? id : name);
  return model::visible(fmt::format("{} ({})", name, id));
}

bool has_course_id(const model::Submission& submission) {
  return is_number(submission.id) && submission.id != submission.name;
}

/// Canvas's words for an excused student, and for one who was not set this work.
bool is_exemption(std::string_view cell) { return folded(cell) == "ex" || folded(cell) == "n/a"; }

}  // namespace

Gradebook::Gradebook(std::string bytes, std::string label, const std::string& column)
    : bytes_(std::move(bytes)),
      label_(std::move(label)),
      sheet_(parse_sheet(bytes_, label_)),
      layout_(layout_of(sheet_, label_, column)) {
  for (const std::size_t index : layout_.students) index_row(index);
}

Gradebook Gradebook::load(const fs::path& file, const std::string& column) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) {
    throw model::AuthorError(
        fmt::format("{}: cannot read the gradebook: {}", file.string(), error.message()));
  }
  check_sheet_size(size, file.string());
  return {disk::read_file(file), file.string(), column};
}

void Gradebook::scale_marks() {
  if (!layout_.maximum) {
    throw model::AuthorError(label_ + ": the sheet states no maximum; leave out --gradebook-scale");
  }
  scales_ = true;
}

model::Points Gradebook::mark_for(const model::Submission& submission) const {
  if (!scales_ || submission.max_score == model::Points()) return submission.score;
  const double share = submission.score.value() / submission.max_score.value();
  return model::Points(std::round(100 * layout_.maximum.value_or(0) * share) / 100);
}

void Gradebook::check(const std::vector<Student>& students) const {
  model::Report report;
  for (const Student& student : students) {
    report.submissions.push_back({.id = student.id, .name = student.name});
  }
  fill(report);
}

Gradebook::Filled Gradebook::fill(const model::Report& report) const {
  Filled filled;
  const auto submissions = match(report, filled.remarks);
  const std::size_t column = layout_.mark_column;
  std::size_t copied = 0;
  for (const std::size_t index : layout_.students) {
    const Sheet::Row& row = sheet_.rows[index];
    const std::string who = described(name_in(row), id_in(row));
    const auto found = submissions.find(index);
    if (found == submissions.end()) {
      filled.remarks.push_back(who + " is in the sheet but has no submission");
    } else if (found->second->unjudged()) {
      filled.remarks.push_back(who + " gets no mark, because of a judge-error");
    } else if (is_exemption(row.at(column))) {
      filled.remarks.push_back(fmt::format("{} keeps the sheet's '{}'", who, row.at(column)));
    } else {
      const model::Points mark = mark_for(*found->second);
      if (const std::string_view old = row.at(column);
          !old.empty() && number_in(old) != mark.value()) {
        filled.remarks.push_back(fmt::format("{} had '{}' in the sheet, and now has {}", who,
                                             model::visible(old), mark.text()));
      }
      // A spreadsheet may leave out a row's empty last cells.
      const bool is_short = column >= row.cells.size();
      const Sheet::Cell& cell = is_short ? row.cells.back() : row.cells[column];
      filled.bytes.append(bytes_, copied, (is_short ? cell.end : cell.begin) - copied);
      if (is_short) filled.bytes.append(column + 1 - row.cells.size(), sheet_.delimiter);
      filled.bytes += cell_text(mark, !is_short && bytes_[cell.begin] == '"');
      copied = cell.end;
      ++filled.marks;
    }
  }
  filled.bytes.append(bytes_, copied);

  const model::Points maximum = report.submissions.front().max_score;
  if (!scales_ && layout_.maximum && *layout_.maximum != maximum.value()) {
    filled.remarks.push_back(
        fmt::format("the sheet's maximum is {} and the suite's is {}; the "
                    "marks are not scaled, unless you pass --gradebook-scale",
                    *layout_.maximum, maximum.text()));
  }
  return filled;
}

void Gradebook::index_row(std::size_t index) {
  const Sheet::Row& row = sheet_.rows[index];
  const auto add = [index](RowsByKey& rows, std::string_view text) {
    if (!text.empty()) rows.emplace(key_of(text), index);
  };
  add(by_id_, id_in(row));
  const std::string name = name_in(row);
  add(by_name_, name);
  if (const std::size_t comma = name.find(','); comma != npos) {
    add(by_name_, name.substr(comma + 1) + name.substr(0, comma));
  }
  for (const char* gap : {"", "-"}) {  // as in `2024001_김민준.py`; a key has no `_` or space
    add(by_alias_, id_in(row) + gap + name);
    add(by_alias_, name + gap + id_in(row));
  }
  for (const std::size_t column : layout_.alias_columns) {
    add(by_alias_, row.at(column));
    add(by_alias_, row.at(column).substr(0, row.at(column).find('@')));
  }
}

std::set<std::size_t> Gradebook::rows_with(const RowsByKey& index, std::string_view text) {
  const auto [first, last] = index.equal_range(key_of(text));
  std::set<std::size_t> rows;
  for (auto row = first; row != last; ++row) rows.insert(row->second);
  return rows;
}

std::optional<std::size_t> Gradebook::row_of(const model::Submission& submission) const {
  // Where the course system names both sides by id, a namesake is someone else.
  const bool by_id_only = layout_.origin != SheetLayout::Origin::other && has_course_id(submission);
  for (const RowsByKey* index : {&by_id_, &by_name_, &by_alias_}) {
    const auto rows = rows_with(*index, index == &by_id_ ? submission.id : submission.name);
    if (rows.size() == 1) return *rows.begin();
    if (rows.size() > 1) {
      throw model::AuthorError(fmt::format(
          "{}:{}: both this row and line {} fit {}. {}", label_, sheet_.rows[*rows.rbegin()].line,
          sheet_.rows[*rows.begin()].line, described(submission.name, submission.id),
          index == &by_id_ ? "Remove the repeated row."
                           : "Name that submission after the student's id."));
    }
    if (by_id_only) break;
  }
  return std::nullopt;
}

/// An instructor's own ID column may number the students otherwise than the course system does.
void Gradebook::check_name(const model::Submission& submission, std::size_t index,
                           std::vector<std::string>& remarks) const {
  const Sheet::Row& row = sheet_.rows[index];
  const std::set<std::size_t> named = rows_with(by_name_, submission.name);
  if (!has_course_id(submission) || name_in(row).empty() || named.contains(index)) return;
  const std::string who = described(submission.name, submission.id);
  if (!named.empty()) {
    throw model::AuthorError(fmt::format(
        "{}:{}: {} has this row's id, but the name on line {}. If the sheet's ids are not the "
        "course system's, rename their column.",
        label_, row.line, who, sheet_.rows[*named.begin()].line));
  }
  if (layout_.origin == SheetLayout::Origin::other) {
    remarks.push_back(
        fmt::format("{} is taken for {}, by id alone", who, model::visible(name_in(row))));
  }
}

std::map<std::size_t, const model::Submission*> Gradebook::match(
    const model::Report& report, std::vector<std::string>& remarks) const {
  std::map<std::size_t, const model::Submission*> submissions;
  for (const model::Submission& submission : report.submissions) {
    const std::string who = described(submission.name, submission.id);
    const std::optional<std::size_t> row = row_of(submission);
    if (!row) {
      remarks.push_back(who + " has a submission but is not in the sheet");
      continue;
    }
    check_name(submission, *row, remarks);
    if (const auto [rival, added] = submissions.emplace(*row, &submission); !added) {
      throw model::AuthorError(fmt::format(
          "{}:{}: this row fits two submissions, {} and {}. Remove one, or name each after its "
          "student's id.",
          label_, sheet_.rows[*row].line, described(rival->second->name, rival->second->id), who));
    }
  }
  if (submissions.empty()) {
    const Sheet::Row& row = sheet_.rows[layout_.students.front()];
    throw model::AuthorError(fmt::format(
        "{}: no row fits any submission. Is it this assignment's sheet? Its first student is {}{}.",
        label_, described(name_in(row), id_in(row)),
        remarks.empty() ? "" : "; " + remarks.front()));
  }
  return submissions;
}

std::string Gradebook::id_in(const Sheet::Row& row) const {
  const std::string_view cell = layout_.id_column ? row.at(*layout_.id_column) : "";
  const bool from_moodle = layout_.origin == SheetLayout::Origin::moodle;
  return std::string(from_moodle ? participant_id(cell).value_or(cell) : cell);
}

std::string Gradebook::name_in(const Sheet::Row& row) const {
  std::string name;
  for (const std::size_t column : layout_.name_columns) {
    name.append(name.empty() ? "" : ", ").append(row.at(column));
  }
  return model::composed(name);
}

std::string Gradebook::cell_text(model::Points score, bool was_quoted) const {
  std::string text = score.text();
  if (layout_.decimal_comma) std::replace(text.begin(), text.end(), '.', ',');
  return was_quoted || text.find(sheet_.delimiter) != npos ? '"' + text + '"' : text;
}

}  // namespace simpan::roster
