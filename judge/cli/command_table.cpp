#include "judge/cli/command_line.hpp"

namespace simpan::cli {

#define SIMPAN_COMMAND(name) Command name##_command();
#include "commands.inc"
#undef SIMPAN_COMMAND

std::vector<Command> all_commands() {
#define SIMPAN_COMMAND(name) name##_command(),
  return {
#include "commands.inc"
  };
}

}  // namespace simpan::cli
