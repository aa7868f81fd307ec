#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/submission/hand_in.hpp"

namespace simpan::roster {

struct Student {
  /// Unique, the same on every run, and safe as a file name.
  std::string id;
  /// In NFC.
  std::string name;
  submission::HandIn hand_in;
  /// The overrides of `hand_in`, for the reports.
  std::vector<model::Adjustment> adjustments;
};

struct ClassOptions {
  /// Of the names in the class's archive that are not marked as UTF-8.
  std::string name_encoding;
  /// The instructor's own files and folders, which are not students even if they lie among them.
  std::vector<std::filesystem::path> not_students;
};

/// Everyone in a class, sorted by name, then id. An archive is extracted into `scratch`, an empty
/// folder that must outlive the result. A missing, damaged or empty class is an AuthorError.
std::vector<Student> read_class(const std::filesystem::path& folder_or_archive,
                                const std::filesystem::path& scratch,
                                const ClassOptions& options = {});

}  // namespace simpan::roster
