#include "judge/suite/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/suite/bounds.hpp"

namespace simpan::suite {
namespace {

constexpr std::size_t cited_bytes = 60;

bool same_letter(unsigned char left, unsigned char right) {
  return std::tolower(left) == std::tolower(right);
}

/// Insertions, deletions, changes and swaps of neighbours; case is free.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const std::vector<std::size_t> before_last = std::move(last);
    last = row;
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t change = same_letter(from[i - 1], to[j - 1]) ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

bool Diagnostics::has_room() {
  if (entries_.size() < bounds::shown_diagnostics) return true;
  ++left_out_;
  return false;
}

void Diagnostics::add(const Source& source, std::size_t offset, std::string_view message) {
  if (has_room()) entries_.emplace(source.file(), offset, source.annotated(offset, message));
}

void Diagnostics::add(const std::filesystem::path& path, std::string_view message) {
  if (!has_room()) return;
  entries_.emplace(path, 0, model::visible(fmt::format("{}: {}", path.string(), message)));
}

void Diagnostics::add_located(std::string message) {
  if (has_room()) entries_.emplace("", 0, std::move(message));
}

void Diagnostics::add(const Diagnostics& others) {
  for (const Entry& entry : others.entries_) {
    if (has_room()) entries_.insert(entry);
  }
  left_out_ += others.left_out_;
}

std::string Diagnostics::text() const {
  std::string text;
  for (const Entry& entry : entries_) text += (text.empty() ? "" : "\n") + std::get<2>(entry);
  if (left_out_ > 0) text += fmt::format("\n... and {} more", left_out_);
  return text;
}

void Diagnostics::throw_if_any() const {
  if (!empty()) throw model::AuthorError(text());
}

std::string cited(std::string_view text) { return "'" + model::shortened(text, cited_bytes) + "'"; }

std::string nearest(std::string_view word, const std::vector<std::string>& choices) {
  if (word.size() > cited_bytes) return {};
  std::string best;
  std::size_t least = std::max<std::size_t>(word.size() / 3, 1) + 1;
  for (const std::string& choice : choices) {
    const bool extends = std::min(word.size(), choice.size()) >= 4 &&
                         (choice.starts_with(word) || word.starts_with(choice));
    std::size_t distance = edit_distance(word, choice);
    if (extends && best.empty()) distance = std::min(distance, least - 1);
    if (distance >= least) continue;
    least = distance;
    best = choice;
  }
  return best;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& choices) {
  if (choices.empty()) return "remove it";
  const std::string best = nearest(word, choices);
  if (!best.empty()) return fmt::format("did you mean '{}'?", best);
  std::string text;
  for (const std::string& choice : choices) text += (text.empty() ? "use one of: " : ", ") + choice;
  return text;
}

}  // namespace simpan::suite
