#pragma once

#include <vector>

#include "judge/cli/command.hpp"

namespace simpan::cli {

std::vector<Command> all_commands();

/// Parses the arguments and runs the command that they name.
Status run_command_line(const std::vector<Command>& commands, int count, char** arguments);

}  // namespace simpan::cli
