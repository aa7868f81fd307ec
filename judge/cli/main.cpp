#include <cstdio>
#include <exception>
#include <iostream>

#include "judge/cli/command_line.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"

namespace {

using simpan::cli::Status;

/// A message may quote a suite or a student, so it is drawn like any other foreign text.
int complain(const std::string& message, Status status) {
  for (const std::string& line : simpan::model::split_lines(message)) {
    std::cerr << simpan::model::visible(line) + '\n';
  }
  return static_cast<int>(status);
}

}  // namespace

int main(int count, char** arguments) {
  try {
    const Status status =
        simpan::cli::run_command_line(simpan::cli::all_commands(), count, arguments);
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
      return complain("judge: cannot write to standard output", Status::judge_failed);
    }
    return static_cast<int>(status);
  } catch (const simpan::model::AuthorError& error) {
    return complain(error.what(), Status::bad_usage);
  } catch (const std::exception& error) {
    return complain(std::string("judge: ") + error.what(), Status::judge_failed);
  }
}
