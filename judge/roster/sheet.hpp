#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace simpan::roster {

/// A CSV file's cells, each with its place, so that one can be changed and no other byte.
struct Sheet {
  struct Cell {
    /// Unquoted, and without the spaces around it.
    std::string text;
    /// Its bytes in the file, quotes and spaces included.
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  struct Row {
    std::size_t line = 1;
    std::vector<Cell> cells;

    /// Empty past the end of a short row.
    std::string_view at(std::size_t column) const {
      return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
    }
  };

  char delimiter = ',';
  /// Those with any text.
  std::vector<Row> rows;
};

/// Throws AuthorError if a file of this size is too large to be a gradebook.
void check_sheet_size(std::size_t bytes, const std::string& label);

/// Reads UTF-8 cut by commas, semicolons, tabs or bars. Throws AuthorError, naming `label`.
Sheet parse_sheet(std::string_view bytes, const std::string& label);

}  // namespace simpan::roster
