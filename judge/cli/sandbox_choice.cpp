#include "judge/cli/sandbox_choice.hpp"

#include <fmt/core.h>

#include "judge/cli/installation.hpp"
#include "judge/model/errors.hpp"
#include "judge/sandbox/interruption.hpp"

namespace simpan::cli {

using sandbox::Level;

Option sandbox_option(std::string& choice) {
  return {.name = "--sandbox",
          .help = "How to confine programs; auto, the default, takes the strongest that works",
          .target = &choice,
          .value_name = "LEVEL",
          .choices = {"auto", "namespaces", "landlock", "none"}};
}

std::unique_ptr<sandbox::Sandbox> open_sandbox(const std::string& choice) {
  sandbox::catch_interruptions();
  const bool automatic = choice.empty() || choice == "auto";
  std::string problems;
  for (const Level level : {Level::namespaces, Level::landlock, Level::none}) {
    if (automatic ? level == Level::none : choice != name_of(level)) continue;
    auto candidate = std::make_unique<sandbox::Sandbox>(level, helper_folder());
    const std::optional<std::string> problem = candidate->problem();
    if (!problem) return candidate;
    problems += fmt::format("\n  {}: {}", name_of(level), *problem);
  }
  throw model::JudgeError(fmt::format(
      "the sandbox does not work on this machine:{}\nRun 'judge doctor' for remedies, or pass "
      "--sandbox none if you trust every program that will run.",
      problems));
}

}  // namespace simpan::cli
