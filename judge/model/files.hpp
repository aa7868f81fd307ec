#pragma once

#include <functional>
#include <map>
#include <string>

namespace simpan::model {

/// A hand-in's regular files: bytes by relative path. A path has no empty, `.` or `..` part.
using Files = std::map<std::string, std::string, std::less<>>;

}  // namespace simpan::model
