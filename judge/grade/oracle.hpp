#pragma once

#include "judge/submission/workshop.hpp"
#include "judge/suite/answers.hpp"

namespace simpan::grade {

/// The engine or reference of `suite`, which has one. Both arguments must outlive the result.
suite::Oracle open_oracle(const suite::Suite& suite, submission::Workshop& workshop);

}  // namespace simpan::grade
