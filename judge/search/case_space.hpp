#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/command_template.hpp"
#include "engine/exercise.hpp"
#include "judge/model/case.hpp"
#include "judge/model/program.hpp"

namespace simpan::search {

using engine::Lines;

/// The cases that a suite can generate and shrink through. Thread-safe if its oracle is.
struct CaseSpace {
  /// The engine or the reference, which says what is expected.
  model::Program& oracle;
  /// Gives each case its name, place, points, limits and comparison.
  model::Case prototype;
  std::size_t count = 0;
  std::uint64_t seed = 0;

  /// Null for an exercise of one's own.
  const engine::Exercise* exercise = nullptr;
  engine::Settings settings;
  /// If there are any, they make the commands, at most `length` to a case.
  std::vector<engine::CommandTemplate> templates;
  std::size_t length = 0;

  /// The same on every machine and for every student. Throws AuthorError if the oracle fails.
  model::Case generate(std::size_t index) const;

  /// Nothing if the suite does not allow these commands, or the oracle fails on them.
  std::optional<model::Case> case_of(const Lines& commands) const;

  Lines simplify(std::string_view command) const;
};

/// Throws AuthorError unless the reference's run of `item` came to a normal end.
void require_finished(const model::Transcript& by_reference, const model::Case& item);

}  // namespace simpan::search
