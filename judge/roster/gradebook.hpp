#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/roster/roster.hpp"
#include "judge/roster/sheet.hpp"
#include "judge/roster/sheet_layout.hpp"

namespace simpan::roster {

/// The instructor's own sheet, as Moodle or Canvas exports it. Its faults are AuthorErrors.
class Gradebook {
 public:
  struct Filled {
    /// The sheet with the marks in it; every other byte is as it was.
    std::string bytes;
    std::size_t marks = 0;
    /// Who is missing on either side, and which cells were left alone or held another mark: one
    /// line each.
    std::vector<std::string> remarks;
  };

  /// `label` names the sheet in messages. `column` is the marks' header, or empty to find it.
  Gradebook(std::string bytes, std::string label, const std::string& column = {});
  static Gradebook load(const std::filesystem::path& file, const std::string& column = {});

  /// Full marks become the sheet's maximum, and others follow, to two decimals.
  void scale_marks();

  /// Throws now, before any grading, what `fill` would throw for these students.
  void check(const std::vector<Student>& students) const;

  Filled fill(const model::Report& report) const;

 private:
  /// Indexes of Sheet::rows.
  using RowsByKey = std::multimap<std::string, std::size_t>;

  static std::set<std::size_t> rows_with(const RowsByKey& index, std::string_view text);
  void check_name(const model::Submission& submission, std::size_t index,
                  std::vector<std::string>& remarks) const;
  model::Points mark_for(const model::Submission& submission) const;
  void index_row(std::size_t index);
  std::optional<std::size_t> row_of(const model::Submission& submission) const;
  std::map<std::size_t, const model::Submission*> match(const model::Report& report,
                                                        std::vector<std::string>& remarks) const;
  std::string id_in(const Sheet::Row& row) const;
  std::string name_in(const Sheet::Row& row) const;
  std::string cell_text(model::Points score, bool was_quoted) const;

  std::string bytes_;
  std::string label_;
  Sheet sheet_;
  SheetLayout layout_;
  bool scales_ = false;
  RowsByKey by_id_;
  RowsByKey by_name_;
  RowsByKey by_alias_;
};

}  // namespace simpan::roster
