#pragma once

#include <string>

#include "judge/model/files.hpp"

namespace simpan::submission {

/// Strips lone wrapper folders, but not `src`, a Java package or a Python package.
model::Files without_wrappers(model::Files files);

/// The files under the shallowest folder whose path is `root` or ends with it. Throws Unreadable.
model::Files under_root(model::Files files, const std::string& root);

}  // namespace simpan::submission
