#pragma once

#include <functional>
#include <string_view>

#include "engine/exercise.hpp"

namespace simpan::search {

enum class Trial { passes, fails, out_of_budget };

struct Shrunk {
  engine::Lines commands;
  /// No one command can go, and none can be simplified.
  bool minimal = false;
};

/// Shrinks `failing`: drops runs of commands, then single ones, then simplifies them, again and
/// again. `attempt` sees each candidate once; the last for which it said `fails` is the result.
Shrunk shrink(engine::Lines failing, const std::function<Trial(const engine::Lines&)>& attempt,
              const std::function<engine::Lines(std::string_view)>& simplify);

}  // namespace simpan::search
