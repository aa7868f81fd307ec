#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>

#include "judge/sandbox/descriptor.hpp"
#include "judge/sandbox/guard/confine.hpp"

namespace simpan::sandbox::guard {
namespace {

// Debian 12's headers end at version 2 of the interface; these are from later ones.
constexpr std::uint64_t access_truncate = 1 << 14;  // version 3
constexpr std::uint64_t scope_signal = 1 << 1;      // version 6
struct Ruleset {
  std::uint64_t handled_files = 0;
  std::uint64_t handled_network = 0;
  std::uint64_t scoped = 0;
};

constexpr std::uint64_t access_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t access_to_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | access_truncate;

void allow(const Descriptor& ruleset, const std::string& path, std::uint64_t access) {
  const Descriptor place(checked(open(path.c_str(), O_PATH | O_CLOEXEC), "open " + path));
  struct stat status {};
  checked(fstat(place.get(), &status), "inspect " + path);
  const landlock_path_beneath_attr rule{
      .allowed_access = S_ISDIR(status.st_mode) ? access : access & access_to_a_file,
      .parent_fd = place.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "allow " + path);
}

}  // namespace

bool restrict_paths(const std::vector<std::string>& readable,
                    const std::vector<std::string>& writable) {
  const long version =
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
              "use Landlock");
  Ruleset handled{.handled_files = LANDLOCK_ACCESS_FS_REFER - 1};
  if (version >= 2) handled.handled_files |= LANDLOCK_ACCESS_FS_REFER;
  if (version >= 3) handled.handled_files |= access_truncate;
  if (version >= 6) handled.scoped = scope_signal;

  const Descriptor ruleset(static_cast<int>(checked(
      syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "make Landlock rules")));
  for (const std::string& path : readable) allow(ruleset, path, access_read);
  for (const std::string& path : writable) allow(ruleset, path, handled.handled_files);
  checked(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "enter Landlock");
  return handled.scoped != 0;
}

}  // namespace simpan::sandbox::guard
