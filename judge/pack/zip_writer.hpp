#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include "judge/submission/archive.hpp"

namespace simpan::pack {

/// Streams a zip archive. The same entries always give the same bytes. Throws JudgeError.
class ZipWriter {
 public:
  explicit ZipWriter(std::ostream& out);

  void add(const std::string& path, std::string_view bytes, bool executable);

  /// Without this the archive is incomplete.
  void finish();

 private:
  void check(long status) const;

  submission::Utf8Locale locale_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace simpan::pack
