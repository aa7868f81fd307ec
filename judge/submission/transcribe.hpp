#pragma once

#include <string>
#include <string_view>

#include "judge/model/program.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/submission/language.hpp"
#include "judge/submission/step.hpp"

// From what a sandbox reports, and what an adapter says, to what happened to the student's program.
namespace simpan::submission {

/// An adapter's line: see docs/languages.md. It is the student's word, so it can be anything.
struct Reply {
  enum class Kind { exit, signal, skip, broken, cold, nonsense };

  Kind kind = Kind::nonsense;
  int code = 0;
  long peak_kib = 0;
  std::string message;
};

Reply parse_reply(std::string_view line);

model::Transcript transcribe_run(sandbox::Outcome outcome, const model::Limits& limits,
                                 const Language& language, const Step& step);

/// For a build that failed.
model::Transcript transcribe_build(const sandbox::Outcome& outcome, const Step& step);

}  // namespace simpan::submission
