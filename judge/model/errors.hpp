#pragma once

#include <stdexcept>

// A student's failure is a verdict, never an exception. These are the other two kinds.
namespace simpan::model {

/// Bad usage, or a mistake in a file of the instructor's: exit status 2.
/// The message is complete, with place and remedy, and may have several lines.
class AuthorError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The judge or its machine failed: `judge-error` and exit status 3.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace simpan::model
