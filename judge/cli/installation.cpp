#include "judge/cli/installation.hpp"

#include <cstdlib>
#include <string>

namespace simpan::cli {
namespace fs = std::filesystem;
namespace {

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? fs::absolute(value) : fs::path();
}

}  // namespace

std::string_view version() { return SIMPAN_VERSION; }

fs::path prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

fs::path data_folder() { return prefix() / "share/simpan"; }

fs::path helper_folder() { return prefix() / "libexec/simpan"; }

fs::path cache_folder() {
  if (fs::path chosen = from_environment("SIMPAN_CACHE"); !chosen.empty()) return chosen;
  if (fs::path base = from_environment("XDG_CACHE_HOME"); !base.empty()) return base / "simpan";
  if (fs::path home = from_environment("HOME"); !home.empty()) return home / ".cache/simpan";
  return {};
}

}  // namespace simpan::cli
