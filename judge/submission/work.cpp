#include "judge/submission/work.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/disk/digest.hpp"
#include "judge/disk/disk.hpp"
#include "judge/model/errors.hpp"
#include "judge/model/text.hpp"
#include "judge/submission/transcribe.hpp"

namespace simpan::submission {
namespace {

using model::Transcript;

class Unrunnable : public model::Program {
 public:
  explicit Unrunnable(Transcript why) : why_(std::move(why)) {}
  Transcript run(const model::Stimulus& /*stimulus*/) override { return why_; }

 private:
  Transcript why_;
};

std::string some_names(const model::Files& files) {
  constexpr std::size_t shown = 5;
  if (files.empty()) return "no file at all";
  std::vector<std::string> names;
  for (auto file = files.begin(); file != files.end() && names.size() < shown; ++file) {
    names.push_back(model::shortened(model::valid_utf8(file->first), 100));
  }
  return fmt::format("{}{}", fmt::join(names, ", "), files.size() > shown ? " and more" : "");
}

const Language& language_named(const std::vector<Language>& languages, const std::string& name) {
  std::vector<std::string> names;
  for (const Language& language : languages) {
    if (language.name == name) return language;
    names.push_back(language.name);
  }
  throw model::AuthorError(
      fmt::format("there is no language '{}'; use one of: {}", name, fmt::join(names, ", ")));
}

/// Its own files, and those of the languages that it outranks.
std::vector<std::string> sources_of(const Language& language, const std::vector<Language>& all,
                                    const model::Files& files, const std::filesystem::path& root) {
  std::vector<std::string> sources;
  for (const auto& file : files) {
    const auto owns = [&](const std::string& name) {
      return language_named(all, name).owns(file.first);
    };
    if (language.owns(file.first) ||
        std::any_of(language.outranks.begin(), language.outranks.end(), owns)) {
      sources.push_back(root / file.first);
    }
  }
  return sources;
}

}  // namespace

Work::Work(Workshop& workshop, model::Files files, Brief brief)
    : workshop_(workshop), files_(std::move(files)), brief_(std::move(brief)) {
  language_ = brief_.language.empty()
                  ? detect_language(files_, workshop.languages(),
                                    [this](const Language& one) { return can_drive(one); })
                  : &language_named(workshop.languages(), brief_.language);
}

bool Work::can_drive(const Language& language) const {
  return std::count(language.forms.begin(), language.forms.end(), brief_.form) > 0 &&
         (brief_.driver == nullptr || brief_.driver->file_for(language));
}

const std::string& Work::digest() const {
  return digest_.get([&] {
    disk::Digest digest;
    digest.add(files_).add(brief_.form).add_each(brief_.entries).add(language());
    if (brief_.driver != nullptr) digest.add(brief_.driver->digest());
    if (!refusal()) digest.add(workshop_.tools(*language_).digest);
    return digest.text();
  });
}

std::optional<Transcript> Work::refusal() const {
  if (language_ != nullptr && can_drive(*language_)) return std::nullopt;
  std::vector<std::string> wanted;
  for (const Language& language : workshop_.languages()) {
    if (can_drive(language)) {
      wanted.push_back(fmt::format("{} ({})", language.title, language.extensions.front()));
    }
  }
  return Transcript{
      .ending = Transcript::Ending::not_driven,
      .reason = fmt::format("Looked for a {} in {}, and found {}. Hand in its source files.",
                            brief_.form, fmt::join(wanted, ", "), some_names(files_))};
}

std::optional<Transcript> Work::build() {
  if (std::optional<Transcript> refused = refusal()) return refused;
  const sandbox::Sandbox& sandbox = workshop_.sandbox();
  Step& step = step_.emplace(workshop_.step(*language_));
  const std::filesystem::path source = folders_.emplace_back(sandbox.make_folder()).path();
  disk::write_files(source, files_);
  step.read("source", source).set("form", brief_.form);
  step.set("entry", fmt::to_string(fmt::join(brief_.entries, ",")));
  if (brief_.driver != nullptr) {
    const std::filesystem::path& drivers = brief_.driver->folder(sandbox);
    step.read("drivers", drivers).set("driver", drivers / *brief_.driver->file_for(*language_));
  }
  if (language_->build.empty()) return std::nullopt;

  std::optional<Transcript> failure;
  const auto compile = [&](const std::filesystem::path& into) {
    Step building = Step(step).write("build", into);
    const auto sources = sources_of(*language_, workshop_.languages(), files_, source);
    sandbox::Outcome outcome =
        sandbox.run(building.command(language_->build, sources), "", build_budget);
    if (!outcome.succeeded()) failure = transcribe_build(outcome, building);
    return !failure;
  };
  // A self-test is of the compiler as it is today, so its build is never taken from the cache.
  const BuildCache& cache = brief_.is_self_test ? BuildCache({}) : workshop_.builds();
  if (std::optional<sandbox::Folder> built = cache.obtain(digest(), sandbox, compile)) {
    step.read("build", folders_.emplace_back(std::move(*built)).path());
  } else {
    vouch();
  }
  return failure;
}

void Work::vouch() const {
  if (!brief_.is_self_test) workshop_.vouch_for(*language_);
}

std::unique_ptr<model::Program> Work::open(Mode mode, const Invocation& invocation) {
  if (const std::optional<Transcript>& failure = failure_.get([&] { return build(); })) {
    return std::make_unique<Unrunnable>(*failure);
  }
  return std::make_unique<ServedProgram>(
      Service{workshop_.sandbox(), *language_, *step_, invocation, [this] { vouch(); }}, mode);
}

}  // namespace simpan::submission
