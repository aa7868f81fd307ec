#pragma once

#include <clocale>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace simpan::submission {

/// `name` without its archive extension (`.zip`, `.tar.gz`, ...); nothing if it has none.
/// A `.jar` or a `.docx` is data, not an archive.
std::optional<std::string_view> archive_stem(std::string_view name);

/// libarchive spells names in the thread's locale, so this makes it UTF-8 whatever LANG is.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  locale_t previous_;
};

/// Reads a zip, tar or 7z archive entry by entry. Every fault of the archive is an Unreadable.
class ArchiveReader {
 public:
  struct Entry {
    enum class Kind { file, folder, link, hard_link, special };

    /// As stored: not yet checked, and not always UTF-8.
    std::string path;
    Kind kind = Kind::file;
    /// Of a link.
    std::string target;
    std::uint64_t size = 0;
    bool encrypted = false;
  };

  /// `label` names the archive in messages. `name_encoding` is that of names not marked as UTF-8.
  static ArchiveReader of_file(const std::filesystem::path& file, const std::string& label,
                               const std::string& name_encoding = {});
  /// `bytes` must outlive the reader.
  static ArchiveReader of_bytes(std::string_view bytes, const std::string& label);

  std::optional<Entry> next();

  /// Hands the current entry's bytes to `take`, in pieces; never more than its stated size.
  void read(const std::function<void(std::string_view)>& take);

  /// Whether an entry that is not read must be decompressed all the same.
  bool is_solid() const;

 private:
  explicit ArchiveReader(std::string label);
  [[noreturn]] void damaged() const;

  std::string label_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  Entry current_;
};

}  // namespace simpan::submission
