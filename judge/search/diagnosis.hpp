#pragma once

#include <optional>
#include <string>

#include "judge/model/result.hpp"
#include "judge/search/counterexample.hpp"

namespace simpan::search {

/// The known mistake whose output the program's agrees with: on the counterexample, on every case
/// that it passed, and on further cases that would show that mistake.
std::optional<model::NamedMistake> name_mistake(const Subject& subject,
                                                const Counterexample& found);

/// The law of the exercise that the observed output breaks.
std::optional<std::string> broken_law(const CaseSpace& space, const Observation& seen);

}  // namespace simpan::search
