#include "reports/boards.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"

namespace simpan::reports {
namespace {

using Texts = std::vector<std::string>;
using std::size_t;

constexpr size_t longest_side = 64;

/// Null if the key is absent.
std::unique_ptr<RE2> pattern_from(const nlohmann::json& notation, const char* key) {
  if (!notation.contains(key)) return nullptr;
  auto pattern = std::make_unique<RE2>(notation[key].get<std::string>(), RE2::Quiet);
  if (!pattern->ok()) throw std::invalid_argument(pattern->error());
  return pattern;
}

/// Each match of the pattern's group.
Texts pieces(const std::string& text, const RE2& pattern) {
  Texts found;
  re2::StringPiece rest(text);
  for (std::string piece;
       found.size() < longest_side && RE2::FindAndConsume(&rest, pattern, &piece);) {
    found.push_back(model::shortened(piece, 4));
  }
  return found;
}

void pad_alike(Grid& one, Grid& other) {
  const size_t height = std::max(one.size(), other.size());
  size_t width = 0;
  for (const Grid* grid : {&one, &other}) {
    for (const Texts& row : *grid) width = std::max(width, row.size());
  }
  for (Grid* grid : {&one, &other}) {
    grid->resize(height);
    for (Texts& row : *grid) row.resize(width);
  }
}

}  // namespace

struct Boards::Notation {
  explicit Notation(const nlohmann::json& entry)
      : line(pattern_from(entry, "line")),
        border(pattern_from(entry, "border")),
        cell(pattern_from(entry, "cell")),
        separator(entry.value("separator", "")),
        height(entry.value("height", size_t{0})),
        look{entry.at("empty"), entry.at("colours"), entry.value("first_row", "1").at(0),
             entry.value("first_column", "1").at(0)} {
    if (!line || !cell) throw std::invalid_argument("a board needs `line` and `cell`");
  }

  bool fits(const std::string& text) const { return RE2::FullMatch(text, *line); }

  bool same_board(const std::string& upper, const std::string& lower) const {
    const bool both_borders =
        border && RE2::FullMatch(upper, *border) && RE2::FullMatch(lower, *border);
    return separator.empty() && fits(upper) && fits(lower) && !both_borders;
  }

  /// The first line of the board that holds line `at`, and the line after its last.
  /// The same line twice if the excerpt does not show where it starts or ends.
  std::pair<size_t, size_t> extent(const Texts& lines, size_t at,
                                   const model::Excerpt& excerpt) const {
    size_t first = at;
    size_t end = at + 1;
    while (first > 0 && same_board(lines[first - 1], lines[first])) --first;
    while (end < lines.size() && same_board(lines[end - 1], lines[end])) ++end;
    if (height == 0 || end - first <= height) return {first, end};
    // Boards in a row: count them off from an end that the excerpt shows.
    if (first == 0 && excerpt.lines_before > 0) {
      if (end == lines.size() && excerpt.lines_after > 0) return {at, at};
      end -= (end - 1 - at) / height * height;
      return {end - std::min(end, height), end};
    }
    first += (at - first) / height * height;
    return {first, std::min(end, first + height)};
  }

  Grid grid(const Texts& lines, size_t first, size_t end) const {
    Grid cells;
    for (size_t at = first; at < std::min(end, lines.size()); ++at) {
      std::string rows = lines[at];
      if (!separator.empty()) std::ranges::replace(rows, separator.front(), '\n');
      for (const std::string& row : model::split_lines(rows + '\n')) {
        if (cells.size() < longest_side) cells.push_back(pieces(row, *cell));
      }
    }
    return cells;
  }

  std::unique_ptr<RE2> line;
  std::unique_ptr<RE2> border;
  std::unique_ptr<RE2> cell;
  std::string separator;
  size_t height;
  BoardLook look;
};

Boards::Boards(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return;
  try {
    for (const auto& entry : nlohmann::json::parse(disk::read_file(file))) {
      notations_.emplace_back(entry);
    }
  } catch (const std::exception& error) {
    throw model::JudgeError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

Boards::~Boards() = default;

std::optional<BoardPair> Boards::differing(const model::Evidence& evidence) const {
  if (notations_.empty() || evidence.line <= evidence.actual.lines_before) return std::nullopt;
  const Texts expected = model::trimmed_lines(evidence.expected.text);
  const Texts actual = model::trimmed_lines(evidence.actual.text);
  const size_t start = evidence.line - 1 - evidence.actual.lines_before;
  for (size_t at = start; at < std::min(expected.size(), actual.size()); ++at) {
    if (expected[at] == actual[at]) continue;
    for (const Notation& notation : notations_) {
      if (!notation.fits(expected[at])) continue;
      const auto [first, end] = notation.extent(expected, at, evidence.expected);
      // Where the output is something else altogether, the diff says more than a picture.
      const auto rows = std::span(actual).subspan(first, std::min(end, actual.size()) - first);
      const auto fitting =
          std::ranges::count_if(rows, [&](auto& row) { return notation.fits(row); });
      if (2 * fitting <= std::ssize(rows)) continue;
      BoardPair pair{notation.grid(expected, first, end), notation.grid(actual, first, end),
                     &notation.look};
      pad_alike(pair.expected, pair.actual);
      if (pair.expected != pair.actual) return pair;
    }
  }
  return std::nullopt;
}

}  // namespace simpan::reports
