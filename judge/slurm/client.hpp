#pragma once

#include <string>
#include <vector>

namespace simpan::slurm {

struct Answer {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

/// Runs one of Slurm's commands from PATH, without a shell. Ctrl-C does not reach it, so a job is
/// never submitted without its id coming back. Throws JudgeError if it cannot be started.
Answer ask(std::vector<std::string> command);

}  // namespace simpan::slurm
