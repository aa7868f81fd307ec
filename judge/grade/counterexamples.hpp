#pragma once

#include <deque>
#include <filesystem>
#include <vector>

#include "judge/grade/exam.hpp"

// `judge run --save`.
namespace simpan::grade {

/// Throws AuthorError if saving to `file` would replace a file that the exams' cases are written
/// in, or if several of them generate cases: a saved suite has one set of settings.
void check_save_target(const std::deque<Exam>& exams, const std::filesystem::path& file);

/// Writes the counterexample among `results` as a suite. Returns false if there is none.
bool save_counterexamples(const std::deque<Exam>& exams, const std::vector<model::Result>& results,
                          const std::filesystem::path& file);

}  // namespace simpan::grade
