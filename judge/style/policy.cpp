#include "judge/style/policy.hpp"

#include <fmt/core.h>

#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/style/json.hpp"

namespace simpan::style {
namespace {

using Presets = std::map<std::string, Policy>;

Presets load_presets(const std::filesystem::path& data) {
  Presets presets;
  for (const auto& entry : std::filesystem::directory_iterator(data / "style/presets")) {
    presets[entry.path().stem()] = preset_from_json(disk::read_file(entry.path()));
  }
  return presets;
}

Policy preset_named(const std::string& name, const Presets& presets) {
  if (name.empty()) return {};
  if (presets.contains(name)) return presets.at(name);
  std::string known;
  for (const auto& preset : presets) known += (known.empty() ? "" : ", ") + preset.first;
  throw model::AuthorError(
      fmt::format("there is no style preset `{}`; choose one of {}", model::visible(name), known));
}

Parameter usual_parameter(const std::string& rule, const Presets& presets) {
  for (const auto& [name, preset] : presets) {
    if (preset.rules.contains(rule)) return preset.rules.at(rule);
  }
  return {};
}

}  // namespace

Policy policy_of(const model::StyleSettings& settings, const std::filesystem::path& data) {
  const Presets presets = load_presets(data);
  Policy policy = preset_named(settings.preset, presets);
  for (const auto& [rule, change] : settings.rules) {
    Parameter& parameter =
        policy.rules.try_emplace(rule, usual_parameter(rule, presets)).first->second;
    if (change.limit) parameter.limit = *change.limit;
    if (change.names) parameter.names = *change.names;
    if (!change.enabled) policy.rules.erase(rule);
  }
  if (policy.rules.empty()) {
    throw model::AuthorError("`style` has no rule to check; name a preset, or add a rule");
  }
  policy.ignore.insert(policy.ignore.end(), settings.ignore.begin(), settings.ignore.end());
  return policy;
}

}  // namespace simpan::style
