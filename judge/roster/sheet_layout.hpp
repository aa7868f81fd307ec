#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/roster/sheet.hpp"

namespace simpan::roster {

/// What the rows and columns of a gradebook mean.
struct SheetLayout {
  enum class Origin { moodle, canvas, other };

  Origin origin = Origin::other;
  /// Indexes of Sheet::rows.
  std::size_t header = 0;
  std::vector<std::size_t> students;

  std::optional<std::size_t> id_column;
  /// The whole name, or the last name and the first.
  std::vector<std::size_t> name_columns;
  /// Logins, e-mail addresses and student numbers, after which a hand-in may be named.
  std::vector<std::size_t> alias_columns;
  std::size_t mark_column = 0;

  std::optional<double> maximum;
  bool decimal_comma = false;
};

/// `column` is the header of the marks' column, or empty to find it. Throws AuthorError.
SheetLayout layout_of(const Sheet& sheet, const std::string& label, const std::string& column);

/// `12` of Moodle's `Participant 12`, in any language.
std::optional<std::string_view> participant_id(std::string_view cell);

}  // namespace simpan::roster
