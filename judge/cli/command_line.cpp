#include "judge/cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "judge/cli/installation.hpp"

namespace simpan::cli {
namespace {

CLI::Option* bind(CLI::App& app, const Option& option, bool* target) {
  return app.add_flag(option.name, *target, option.help);
}

template <typename Value>
CLI::Option* bind(CLI::App& app, const Option& option, Value* target) {
  return app.add_option(option.name, *target, option.help)->type_name(option.value_name);
}

void add(CLI::App& app, const Option& option) {
  CLI::Option* added =
      std::visit([&](auto* target) { return bind(app, option, target); }, option.target);
  added->required(option.required);
  // A repeatable flag takes one value each time, so that it cannot swallow a positional.
  if (added->nonpositional()) added->allow_extra_args(false);
  if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
}

}  // namespace

Status run_command_line(const std::vector<Command>& commands, int count, char** arguments) {
  CLI::App app("Simpan, an automated judge for programming exercises.", "judge");
  app.set_version_flag("--version", "judge " + std::string(version()));
  app.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    subcommand->footer("Example:\n  " + command.example);
    for (const Option& option : command.options) add(*subcommand, option);
  }
  app.footer("Run 'judge COMMAND --help' for its options.\n\nExample:\n  judge run cases");

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::passed : Status::bad_usage;
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  std::cerr << app.help();
  return Status::bad_usage;
}

}  // namespace simpan::cli
