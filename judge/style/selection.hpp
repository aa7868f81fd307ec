#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/model/files.hpp"

namespace simpan::style {

/// As in `.gitignore`: a pattern with no inner slash matches a name at any depth, another matches
/// from the root, `**` is any number of folders, and a folder stands for all that is in it.
bool matches(std::string_view pattern, std::string_view path);

/// Whether `path`, one of `files`, matches `ignore`, or is a test, a dependency, build output or a
/// tool's configuration.
bool is_left_out(const std::string& path, const model::Files& files,
                 const std::vector<std::string>& ignore);

}  // namespace simpan::style
