#include "engine/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace simpan::engine {

#define SIMPAN_EXERCISE(folder) \
  namespace folder {            \
  const Exercise& exercise();   \
  }
#include "exercises.inc"
#undef SIMPAN_EXERCISE

const std::vector<const Exercise*>& catalog() {
#define SIMPAN_EXERCISE(folder) &folder::exercise(),
  static const std::vector<const Exercise*> all{
#include "exercises.inc"
  };
  return all;
}

const Exercise* find_exercise(std::string_view name) {
  for (const Exercise* exercise : catalog()) {
    if (exercise->name() == name) return exercise;
  }
  return nullptr;
}

std::optional<std::string> option_problem(const Exercise& exercise, std::string_view name,
                                          std::string_view value) {
  std::vector<std::string> names;
  for (const OptionSpec& option : exercise.options()) {
    names.push_back(option.name);
    if (option.name != name) continue;
    if (std::count(option.values.begin(), option.values.end(), value) > 0) return std::nullopt;
    return fmt::format("option '{}' cannot be '{}'; use one of: {}", name, value,
                       fmt::join(option.values, ", "));
  }
  if (names.empty()) return fmt::format("{} has no options; remove '{}'", exercise.name(), name);
  return fmt::format("{} has no option '{}'; use one of: {}", exercise.name(), name,
                     fmt::join(names, ", "));
}

}  // namespace simpan::engine
