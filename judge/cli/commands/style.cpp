#include "judge/style/style.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "judge/cli/command.hpp"
#include "judge/cli/installation.hpp"
#include "judge/cli/sandbox_choice.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/submission/hand_in.hpp"
#include "judge/submission/unpack_paths.hpp"
#include "judge/suite/suite_keys.hpp"

namespace simpan::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t findings_per_rule = 10'000;

/// Leads from the names that unpacking gave, under a root of its choice, to paths a user can open.
class Locations {
 public:
  Locations(const fs::path& given, const model::Files& files) : base_(given) {
    if (fs::is_directory(given)) {
      list_folder();
      find_root(files);
    } else if (files.contains(submission::clean_name(given.filename().string()))) {
      base_ = given.parent_path();
      on_disk_[submission::clean_name(given.filename().string())] = given;
    }
  }

  std::string of(const std::string& name) const {
    const auto found = on_disk_.find(root_ + name);
    return (found == on_disk_.end() ? base_ / root_ / name : found->second).lexically_normal();
  }

 private:
  void list_folder() {
    fs::recursive_directory_iterator entry(base_, fs::directory_options::skip_permission_denied);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
      if (submission::is_clutter(entry->path().filename().string(), submission::History::drop)) {
        entry.disable_recursion_pending();
      } else {
        on_disk_[submission::clean_name(entry->path().lexically_relative(base_).string())] = *entry;
      }
    }
  }

  void find_root(const model::Files& files) {
    std::string probe;
    for (const auto& file : files) {
      if (submission::is_source(file.first)) probe = file.first;
    }
    if (on_disk_.contains(probe)) return;
    for (const auto& [name, path] : on_disk_) {
      if (!name.ends_with("/" + probe)) continue;
      const std::string folder = name.substr(0, name.size() - probe.size());
      if (root_.empty() || folder.size() < root_.size()) root_ = folder;
    }
  }

  fs::path base_;
  std::string root_;
  std::map<std::string, fs::path> on_disk_;
};

struct StyleFlags {
  std::string path;
  model::StyleSettings settings;
  std::string sandbox;
};

model::Files unpack_for_style(const std::string& path, bool with_history) try {
  if (!fs::exists(path)) throw submission::Unreadable("there is no such file or folder");
  return submission::unpack(submission::HandIn::at(path),
                            with_history ? submission::History::keep : submission::History::drop);
} catch (const submission::Unreadable& fault) {
  throw model::AuthorError(fmt::format("{}: {}", model::visible(path), fault.what()));
}

Status check_style(const StyleFlags& flags) {
  const model::Files files =
      unpack_for_style(flags.path, style::needs_history(flags.settings, data_folder()));
  const auto sandbox = open_sandbox(flags.sandbox);
  const style::Review review = style::review_style(
      files, flags.settings, {*sandbox, data_folder(), helper_folder()}, findings_per_rule);
  const std::string summary =
      fmt::format("{}: {}", model::visible(flags.path), style::summary_of(review));
  if (!review.has_code) throw model::AuthorError(summary);

  const Locations locations(flags.path, files);
  for (const model::Finding& finding : review.findings) {
    fmt::print("{}:{}:{}: {}: {}\n", model::visible(locations.of(finding.place.file)),
               finding.place.line, finding.place.column, finding.rule, finding.message);
  }
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", summary);
  return review.findings.empty() ? Status::passed : Status::failed;
}

}  // namespace

Command style_command() {
  const auto flags = std::make_shared<StyleFlags>();
  return {"style",
          "Check one submission against a course's style rules",
          "judge style kim/ --preset woowacourse",
          {{"PATH", "A file, folder or archive", &flags->path, "", true},
           {"--preset",
            fmt::format("The rules: {}", fmt::join(suite::style_presets(data_folder()), ", ")),
            &flags->settings.preset, "NAME", true},
           sandbox_option(flags->sandbox)},
          [flags] { return check_style(*flags); }};
}

}  // namespace simpan::cli
