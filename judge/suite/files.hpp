#pragma once

#include <filesystem>
#include <set>

#include "judge/suite/suite.hpp"

// What a suite is made of on the disk. Paths are canonical.
namespace simpan::suite {

/// The files that hold its cases: itself, its includes, and each input and answer.
std::set<std::filesystem::path> case_files(const Suite& suite);

/// The files and folders of its reference, checkers, mistakes, and a driver of its own.
std::set<std::filesystem::path> program_paths(const Suite& suite);

}  // namespace simpan::suite
