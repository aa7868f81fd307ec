#pragma once

#include <memory>
#include <string>

#include "judge/cli/command.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace simpan::cli {

/// `--sandbox auto|namespaces|landlock|none`. An empty `choice` means `auto`.
Option sandbox_option(std::string& choice);

/// The chosen level, or for `auto` the strongest that works; never `none` unless chosen.
/// Throws JudgeError if it does not work. From here on Ctrl-C unwinds with sandbox::Interrupted.
std::unique_ptr<sandbox::Sandbox> open_sandbox(const std::string& choice);

}  // namespace simpan::cli
