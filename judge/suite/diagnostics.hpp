#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/suite/source.hpp"

namespace simpan::suite {

/// Gathers messages, so that an author sees all of them in one go. A message gives the cause, a
/// semicolon and the remedy.
class Diagnostics {
 public:
  void add(const Source& source, std::size_t offset, std::string_view message);
  /// About a whole file or folder.
  void add(const std::filesystem::path& path, std::string_view message);
  /// One that has its place already, as an AuthorError's has.
  void add_located(std::string message);
  void add(const Diagnostics& others);

  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size() + left_out_; }

  /// Each message once, by file and then by place, with no final line feed.
  std::string text() const;

  /// Throws `text()` as an AuthorError, unless there is none.
  void throw_if_any() const;

 private:
  /// File, offset and whole message.
  using Entry = std::tuple<std::string, std::size_t, std::string>;

  bool has_room();

  std::set<Entry> entries_;
  std::size_t left_out_ = 0;
};

/// A short excerpt of the author's text in quotes.
std::string cited(std::string_view text);

/// "did you mean 'x'?" if one of `choices` is near `word`, or else "use one of: ...".
std::string suggestion(std::string_view word, const std::vector<std::string>& choices);

/// The one of `choices` that `word` is a slip for; empty if there is none.
std::string nearest(std::string_view word, const std::vector<std::string>& choices);

}  // namespace simpan::suite
