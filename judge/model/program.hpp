#pragma once

#include <string>

#include "judge/model/case.hpp"

namespace simpan::model {

/// What happened in one run. It judges nothing.
struct Transcript {
  enum class Ending {
    finished,  ///< with status 0
    crashed,   ///< with another status, or by a signal
    out_of_time,
    out_of_memory,
    out_of_output,
    not_built,
    not_driven,
  };

  Ending ending = Ending::finished;
  std::string output;
  /// The start and the end of standard error, or the compiler's messages.
  std::string errors;
  /// Why it did not finish, as a sentence for the student.
  std::string reason;
  int exit_status = 0;
  /// It ran out of time on the clock while it was at work: the machine may be to blame.
  bool starved = false;
};

/// Anything that turns commands into output. It never sees what is expected.
class Program {
 public:
  virtual ~Program() = default;

  /// Runs from fresh state. Throws JudgeError if the judge or its machine fails.
  virtual Transcript run(const Stimulus& stimulus) = 0;
};

}  // namespace simpan::model
