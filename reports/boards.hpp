#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/result.hpp"

namespace simpan::reports {

/// Cells by row. An empty string stands where one board has no cell and the other has.
using Grid = std::vector<std::vector<std::string>>;

struct BoardLook {
  /// The text of a cell with nothing in it.
  std::string empty;
  /// A CSS colour by a cell's text. Dark text must be legible on it.
  std::map<std::string, std::string> colours;
  /// A digit or a letter, from which the rest count up.
  char first_row = '1';
  char first_column = '1';
};

/// Two boards of the same size.
struct BoardPair {
  Grid expected;
  Grid actual;
  const BoardLook* look = nullptr;
};

/// Finds boards in output, as an exercise's boards.json describes them (see docs/reports.md).
class Boards {
 public:
  /// Finds none if there is no such file. Throws JudgeError if it is malformed.
  explicit Boards(const std::filesystem::path& file);
  ~Boards();

  /// The first board that differs, at or after the first difference.
  std::optional<BoardPair> differing(const model::Evidence& evidence) const;

 private:
  struct Notation;
  std::vector<Notation> notations_;
};

}  // namespace simpan::reports
