#include "judge/submission/build_cache.hpp"

#include <system_error>

namespace simpan::submission {
namespace fs = std::filesystem;
namespace {

/// Links stay behind: a build could point one at any file of the host's.
void copy_regular_files(const fs::path& from, const fs::path& to) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    const fs::path copy = to / entry.path().lexically_relative(from);
    if (fs::is_directory(entry.symlink_status())) {
      fs::create_directory(copy);
    } else if (fs::is_regular_file(entry.symlink_status())) {
      fs::copy_file(entry.path(), copy);
      fs::last_write_time(copy, entry.last_write_time());
    } else {
      continue;
    }
    fs::permissions(copy, fs::perms{0755});  // under Landlock a linker cannot set them
  }
}

sandbox::Folder copy_for(const sandbox::Sandbox& sandbox, const fs::path& files) {
  sandbox::Folder copy = sandbox.make_folder();
  copy_regular_files(files, copy.path());
  return copy;
}

}  // namespace

BuildCache::BuildCache(const fs::path& folder)
    : folder_(folder.empty() ? folder : folder / "builds") {}

std::optional<sandbox::Folder> BuildCache::obtain(
    const std::string& key, const sandbox::Sandbox& sandbox,
    const std::function<bool(const fs::path&)>& make) const {
  try {
    if (!folder_.empty() && fs::is_directory(folder_ / key))
      return copy_for(sandbox, folder_ / key);
  } catch (const fs::filesystem_error&) {
    // It is another user's: build it again.
  }
  const sandbox::Folder made = sandbox.make_folder();
  if (!make(made.path())) return std::nullopt;
  if (!folder_.empty()) store(key, made.path());
  return copy_for(sandbox, made.path());
}

void BuildCache::store(const std::string& key, const fs::path& files) const {
  try {
    fs::create_directories(folder_);
    const sandbox::Folder draft(folder_, fs::perms::owner_all);
    copy_regular_files(files, draft.path());
    fs::rename(draft.path(), folder_ / key);
  } catch (const std::system_error&) {
    // The disk is full or read-only, or another judge stored the same build first.
  }
}

}  // namespace simpan::submission
