#pragma once

#include <string>

#include "judge/submission/workshop.hpp"

namespace simpan::cli {

/// A workshop with this installation's languages, the user's cache, and the level of `--sandbox`.
submission::Workshop open_workshop(const std::string& sandbox_choice);

}  // namespace simpan::cli
