#pragma once

#include <string>
#include <vector>

// Steps that confine the calling process for good. Each throws std::system_error.
namespace simpan::sandbox::guard {

void drop_root();

/// `own_user` says that no process outside this sandbox counts against its user id.
void limit_resources(bool own_user);

/// Returns whether this kernel's Landlock also keeps signals inside.
bool restrict_paths(const std::vector<std::string>& readable,
                    const std::vector<std::string>& writable);

/// What the namespaces would have hidden, and the filter must deny where there are none.
struct Exposure {
  bool host_files = false;
  bool host_processes = false;
};

void filter_system_calls(Exposure exposure);

}  // namespace simpan::sandbox::guard
