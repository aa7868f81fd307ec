#include "judge/suite/kattis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "judge/suite/bounds.hpp"
#include "judge/suite/folder_walk.hpp"
#include "judge/suite/pairs.hpp"

namespace simpan::suite {
namespace fs = std::filesystem;
namespace {

using Mode = model::Comparison::Mode;
using Words = std::vector<std::string>;

/// The format's own defaults.
constexpr std::uint64_t default_memory_mebibytes = 2048;
constexpr std::uint64_t default_output_mebibytes = 8;

/// One of a package's YAML files; empty if it is absent. Keys that do not bear on judging are
/// left alone.
struct Metadata {
  Metadata(const fs::path& file, Diagnostics& mistakes)
      : source(fs::exists(file) ? Source::read(file) : Source(file, "")),
        root(parse_yaml(source, mistakes).value_or(Node())),
        reader(source, mistakes) {}
  Metadata(const Metadata&) = delete;
  Metadata& operator=(const Metadata&) = delete;

  /// The words of a text or a list.
  Words words(std::string_view key) const {
    const Entry* entry = root.find(key);
    if (entry == nullptr || entry->value.kind == Node::Kind::empty) return {};
    if (entry->value.kind == Node::Kind::list) return reader.strings(entry);
    Words found;
    std::istringstream stream(reader.text(entry).value_or(""));
    for (std::string word; stream >> word;) found.push_back(word);
    return found;
  }

  Source source;
  Node root;
  Reader reader;
};

std::optional<fs::path> package_of(const fs::path& folder) {
  if (is_kattis_package(folder)) return folder;
  for (fs::path at = real_path(folder); at.has_relative_path(); at = at.parent_path()) {
    if (at.filename() != "data" || !is_kattis_package(at.parent_path())) continue;
    return fs::proximate(at.parent_path());
  }
  return std::nullopt;
}

void refuse_dialogues(const Metadata& problem) {
  for (const char* key : {"validation", "type"}) {
    for (const std::string& word : problem.words(key)) {
      if (word != "interactive" && word != "multi-pass" && word != "submit-answer") continue;
      problem.reader.report(problem.root.find(key)->value,
                            fmt::format("{} problems are not supported; use one whose program "
                                        "reads its input once and prints an answer",
                                        word));
    }
  }
}

model::Limits read_limits(const Metadata& problem, const fs::path& package, Diagnostics& mistakes) {
  const Entry* entry = problem.root.find("limits");
  const Node map = entry != nullptr ? entry->value : Node();
  const Reader& reader = problem.reader;
  model::Limits limits;
  limits.memory_bytes =
      reader.whole(map.find("memory"), 1, 65536).value_or(default_memory_mebibytes) *
      bounds::mebibyte;
  limits.output_bytes =
      reader.whole(map.find("output"), 1, 1024).value_or(default_output_mebibytes) *
      bounds::mebibyte;
  auto seconds = reader.number(map.find("time_limit"), 0.001, 3600);
  if (!seconds && fs::exists(package / ".timelimit")) {
    const Metadata file(package / ".timelimit", mistakes);
    const Entry time{{.text = "time limit"}, file.root};
    seconds = file.reader.number(&time, 0.001, 3600);
  }
  if (seconds) limits.time = std::chrono::milliseconds(std::llround(*seconds * 1000));
  return limits;
}

/// Empty for the default validator.
fs::path find_validator(const Metadata& problem, const fs::path& package) {
  const Words validation = problem.words("validation");
  const bool custom = !validation.empty() && validation.front() == "custom";
  if (fs::is_directory(package / "output_validator"))
    return real_path(package / "output_validator");
  if (!custom) return {};
  const fs::path folder = package / "output_validators";
  const auto programs = fs::is_directory(folder) ? children_of(folder) : std::vector<fs::path>();
  if (programs.size() == 1) return real_path(programs.front());
  problem.reader.report(
      problem.root.find("validation")->value,
      fmt::format("there are {} programs in output_validators; keep exactly one", programs.size()));
  return {};
}

/// The flags of the nearest group, from `group` up to `data`, that has any.
Words group_flags(const fs::path& data, fs::path group, Diagnostics& mistakes) {
  for (;; group = group.parent_path()) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      const Metadata file(data / group / name, mistakes);
      for (const char* key : {"output_validator_args", "output_validator_flags"}) {
        if (file.root.find(key) != nullptr) return file.words(key);
      }
    }
    if (group.empty()) return {};
  }
}

/// Throws std::invalid_argument for a flag that the default validator does not have.
model::Comparison default_validator(const Words& flags) {
  model::Comparison comparison{.mode = Mode::tokens, .ignore_case = true};
  bool same_spaces = false;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    if (absolute || relative) {
      const auto value = flag + 1 == flags.end() ? std::nullopt : number_of(flag[1]);
      if (!value) throw std::invalid_argument(cited(*flag) + " has no number after it; add one");
      if (absolute) comparison.absolute_tolerance = value;
      if (relative) comparison.relative_tolerance = value;
      ++flag;
    } else if (*flag == "case_sensitive") {
      comparison.ignore_case = false;
    } else if (*flag == "space_change_sensitive") {
      same_spaces = true;
    } else {
      throw std::invalid_argument(fmt::format(
          "the default validator has no flag {}; {}", cited(*flag),
          suggestion(*flag, {"case_sensitive", "space_change_sensitive", "float_tolerance",
                             "float_absolute_tolerance", "float_relative_tolerance"})));
    }
  }
  if (!same_spaces) return comparison;
  if (comparison.ignore_case || comparison.absolute_tolerance || comparison.relative_tolerance) {
    throw std::invalid_argument(
        "'space_change_sensitive' is supported only with 'case_sensitive' and no tolerance; add "
        "that flag, or use a custom validator");
  }
  return {.mode = Mode::exact};
}

void choose_comparisons(const Metadata& problem, const fs::path& package, const fs::path& tests,
                        Draft& draft) {
  const fs::path validator = find_validator(problem, package);
  const auto comparison_of = [&](const fs::path& group) -> model::Comparison {
    Words flags = problem.words("validator_flags");
    for (std::string& flag : group_flags(package / "data", group, draft.mistakes)) {
      flags.push_back(std::move(flag));
    }
    if (!validator.empty()) {
      return {.mode = Mode::checker, .checker = validator, .checker_arguments = flags};
    }
    try {
      return default_validator(flags);
    } catch (const std::invalid_argument& error) {
      draft.mistakes.add(package, error.what());
      return {};
    }
  };
  draft.suite.comparison = comparison_of("");
  const fs::path below_data = fs::relative(tests, package / "data");
  std::map<fs::path, model::Comparison> by_group;
  for (model::Case& item : draft.suite.cases) {
    const fs::path group = (below_data / item.name).lexically_normal().parent_path();
    if (!by_group.contains(group)) by_group[group] = comparison_of(group);
    item.comparison = by_group[group];
    item.stimulus.hidden = group.empty() || *group.begin() != "sample";
  }
}

/// The first accepted submission that is one file in a language of ours.
fs::path accepted_submission(const fs::path& package) {
  const fs::path folder = package / "submissions" / "accepted";
  if (!fs::is_directory(folder)) return {};
  const std::vector<fs::path> programs = children_of(folder);
  for (const char* extension : {".cpp", ".cc", ".c", ".py", ".java", ".js", ".ts"}) {
    for (const fs::path& program : programs) {
      if (program.extension() == extension) return real_path(program);
    }
  }
  return {};
}

std::string title_of(const Metadata& problem) {
  const Entry* name = problem.root.find("name");
  if (name == nullptr) return {};
  const Entry* english = name->value.find("en");
  return (english != nullptr ? english : name)->value.text;
}

}  // namespace

bool is_kattis_package(const fs::path& folder) {
  const fs::path data = folder / "data";
  if (!fs::is_directory(data / "sample") && !fs::is_directory(data / "secret")) return false;
  if (fs::exists(folder / "problem.yaml")) return true;
  const std::vector<fs::path> children = children_of(folder);
  return std::none_of(children.begin(), children.end(), is_yaml_name);
}

bool is_kattis_data(const fs::path& folder) { return package_of(folder).has_value(); }

Draft draft_kattis(const fs::path& folder) {
  const fs::path package = package_of(folder).value_or(folder);
  const fs::path tests = package == folder ? package / "data" : folder;
  Draft draft;
  Suite& suite = draft.suite;
  suite.file = real_path(folder);
  suite.name = suite.file.filename();
  suite.sources = {real_path(package)};

  const Metadata problem(package / "problem.yaml", draft.mistakes);
  refuse_dialogues(problem);
  if (!draft.mistakes.empty()) return draft;
  suite.title = title_of(problem);
  suite.limits = read_limits(problem, package, draft.mistakes);
  suite.reference = accepted_submission(package);

  // The other folders of `data` hold tests of the validators.
  const bool whole = fs::equivalent(tests, package / "data");
  for (const fs::path group : whole ? Words{"sample", "secret"} : Words{""}) {
    if (!fs::is_directory(tests / group)) continue;
    for (model::Case& item : read_pairs(tests / group, draft.mistakes)) {
      item.name = group / item.name;
      item.stimulus.limits = suite.limits;
      suite.cases.push_back(std::move(item));
    }
  }
  draft.origins.resize(suite.cases.size());
  choose_comparisons(problem, package, tests, draft);
  if (suite.cases.empty() && draft.mistakes.empty()) {
    draft.mistakes.add(tests, "there are no cases here; add .in and .ans files");
  }
  return draft;
}

}  // namespace simpan::suite
