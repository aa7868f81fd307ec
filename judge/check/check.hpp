#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/model/case.hpp"
#include "judge/model/program.hpp"
#include "judge/model/result.hpp"

namespace simpan::check {

/// Runs a case's checker program on `output`: nothing if it accepts, else its complaint.
/// Throws JudgeError if it crashes.
using Checker =
    std::function<std::optional<std::string>(const model::Case&, const std::string& output)>;

/// The verdict alone, cheaply. `checker` is called only for Comparison::Mode::checker.
model::Verdict verdict(const model::Case& item, const model::Transcript& transcript,
                       const Checker& checker);

/// The verdict with its score, message, hint and evidence: all but `Result::suite`.
model::Result assess(const model::Case& item, const model::Transcript& transcript,
                     const Checker& checker);

}  // namespace simpan::check
