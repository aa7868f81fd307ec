#include <iostream>
#include <memory>

#include "judge/cli/command.hpp"
#include "judge/cli/installation.hpp"
#include "judge/cli/sandbox_choice.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/pack/gradescope.hpp"
#include "judge/sandbox/folder.hpp"

namespace simpan::cli {
namespace {

struct Arguments {
  std::string suite;
  std::string zip;
  std::string sandbox;
  bool show_hidden = false;
};

Status write_pack(const Arguments& arguments) {
  std::error_code missing;
  if (std::filesystem::is_directory(arguments.zip) ||
      std::filesystem::equivalent(arguments.zip, arguments.suite, missing)) {
    throw model::AuthorError("--gradescope takes the zip file to write, such as autograder.zip");
  }
  pack::Autograder autograder{.suite = arguments.suite, .prefix = prefix()};
  if (!arguments.sandbox.empty()) autograder.flags = {"--sandbox", arguments.sandbox};
  if (arguments.show_hidden) autograder.flags.emplace_back("--show-hidden");

  const sandbox::Workspace workspace;
  const sandbox::Folder scratch(workspace.path(), std::filesystem::perms::owner_all);
  pack::write_gradescope(autograder, arguments.zip, scratch.path());
  std::cout << "Wrote " << model::visible(arguments.zip)
            << ". Upload it under 'Configure Autograder'. It holds the hidden cases: keep it from "
               "students.\n";
  return Status::passed;
}

}  // namespace

Command pack_command() {
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "pack",
          .summary = "Pack a suite and this judge as a Gradescope autograder",
          .example = "judge pack cases/baseball/program.yaml --gradescope autograder.zip",
          .options = {{"SUITE", "The suite", &arguments->suite, "PATH", true},
                      {"--gradescope", "The zip file to write", &arguments->zip, "FILE", true},
                      sandbox_option(arguments->sandbox),
                      {"--show-hidden", "Show students their hidden cases too",
                       &arguments->show_hidden}},
          .run = [arguments] { return write_pack(*arguments); }};
}

}  // namespace simpan::cli
