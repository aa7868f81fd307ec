#include "judge/style/selection.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include "judge/model/text.hpp"

namespace simpan::style {
namespace {

constexpr std::array usually_left_out{
    // Tests
    "[Tt]est/", "[Tt]ests/", "__test__/", "__tests__/", "__mocks__/", "*.test.*", "*.spec.*",
    "*.cy.*", "*_test.*", "test_*.*", "test.*", "tests.*", "conftest.py", "*Test.*", "*Tests.*",
    // Dependencies
    "node_modules/", "bower_components/", "vendor/", "third_party/", "venv/", "site-packages/",
    // Build output
    "CMakeFiles/", "*.min.js", "*.bundle.js", "bundle.js", "*.d.ts",
    // Tools
    ".*", "*.config.js", "*.config.[cm]js", "*.config.ts"};

// Under `src` these are names like any other: `adapter/out` is a common Java package.
constexpr std::array left_out_beside_src{"spec/",   "cypress/", "build/",  "cmake-build-*/",
                                         "dist/",   "out/",     "target/", "coverage/",
                                         "gradle/", "setup.py"};

using Parts = std::span<const std::string>;

std::vector<std::string> parts_of(std::string_view path) {
  std::vector<std::string> parts;
  for (const auto& part : std::filesystem::path(model::composed(path)).relative_path()) {
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  return parts;
}

bool starts_with(Parts path, Parts pattern) {
  if (pattern.empty()) return true;
  if (pattern.front() != "**") {
    return !path.empty() && fnmatch(pattern.front().c_str(), path.front().c_str(), 0) == 0 &&
           starts_with(path.subspan(1), pattern.subspan(1));
  }
  for (std::size_t skipped = 0; skipped <= path.size(); ++skipped) {
    if (starts_with(path.subspan(skipped), pattern.subspan(1))) return true;
  }
  return false;
}

class Pattern {
 public:
  explicit Pattern(std::string_view text) : parts_(parts_of(text)), folder_(text.ends_with('/')) {
    if (text.find('/') >= text.size() - 1) parts_.insert(parts_.begin(), "**");
  }

  bool matches(Parts path) const {
    return starts_with(folder_ ? path.first(path.size() - 1) : path, parts_);
  }

 private:
  std::vector<std::string> parts_;
  bool folder_;
};

bool any_matches(const std::vector<Pattern>& patterns, Parts path) {
  return std::ranges::any_of(patterns, [&](const Pattern& each) { return each.matches(path); });
}

bool is_usually_left_out(const std::string& path) {
  static const std::vector<Pattern> anywhere(usually_left_out.begin(), usually_left_out.end());
  static const std::vector<Pattern> beside(left_out_beside_src.begin(), left_out_beside_src.end());
  const std::vector<std::string> parts = parts_of(path);
  const auto src = std::find(parts.begin(), parts.end() - 1, "src");
  return any_matches(anywhere, parts) || any_matches(beside, {parts.begin(), src + 1});
}

bool is_compiled_typescript(const std::string& path, const model::Files& files) {
  return path.ends_with(".js") && files.contains(path.substr(0, path.size() - 2) + "ts");
}

}  // namespace

bool matches(std::string_view pattern, std::string_view path) {
  return !pattern.empty() && Pattern(pattern).matches(parts_of(path));
}

bool is_left_out(const std::string& path, const model::Files& files,
                 const std::vector<std::string>& ignore) {
  if (std::ranges::any_of(ignore, [&](const auto& pattern) { return matches(pattern, path); })) {
    return true;
  }
  // A lone file is the work, even if it is called `test.py`.
  if (files.size() == 1 && path.find('/') == std::string::npos) return false;
  return is_usually_left_out(path) || is_compiled_typescript(path, files);
}

}  // namespace simpan::style
