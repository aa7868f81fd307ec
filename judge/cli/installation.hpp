#pragma once

#include <filesystem>
#include <string_view>

// Where this judge's own files are. They are found from the running binary, so the tree can move.
namespace simpan::cli {

std::string_view version();

/// The folder that holds `bin/judge`.
std::filesystem::path prefix();

/// `share/simpan`.
std::filesystem::path data_folder();

/// `libexec/simpan`.
std::filesystem::path helper_folder();

/// SIMPAN_CACHE, or `simpan` in the user's cache folder; empty if the user has no home.
std::filesystem::path cache_folder();

}  // namespace simpan::cli
