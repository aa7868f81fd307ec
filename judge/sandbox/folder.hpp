#pragma once

#include <filesystem>

#include "judge/sandbox/descriptor.hpp"

namespace simpan::sandbox {

/// A temporary folder with a name that cannot be guessed, removed with all that is in it.
class Folder {
 public:
  Folder(const std::filesystem::path& parent, std::filesystem::perms permissions);
  Folder(Folder&& other) noexcept;
  Folder& operator=(Folder&&) = delete;
  ~Folder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// The folder under TMPDIR that holds all of one judge's temporary files. It is closed to other
/// users. Making one removes those of judges that were killed.
class Workspace {
 public:
  Workspace();

  const std::filesystem::path& path() const { return folder_.path(); }

 private:
  Descriptor lock_;
  Folder folder_;
};

}  // namespace simpan::sandbox
