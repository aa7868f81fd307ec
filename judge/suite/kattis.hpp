#pragma once

#include <filesystem>

#include "judge/suite/draft.hpp"

// The Kattis problem package format, in its legacy and its current version.
namespace simpan::suite {

/// Whether `folder` has `data/sample` or `data/secret`, and no suite of ours instead of
/// `problem.yaml`.
bool is_kattis_package(const std::filesystem::path& folder);

/// Whether `folder` is a package, its `data` folder or a group of its tests.
bool is_kattis_data(const std::filesystem::path& folder);

/// The tests under `folder`, with their package's limits and validator. Its first accepted
/// submission is the reference.
Draft draft_kattis(const std::filesystem::path& folder);

}  // namespace simpan::suite
