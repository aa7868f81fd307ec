#include "judge/submission/driver.hpp"

#include "judge/disk/digest.hpp"
#include "judge/disk/disk.hpp"

namespace simpan::submission {
namespace fs = std::filesystem;
namespace {

/// Students' programs can read what is copied, so suites and answers that lie beside it stay out.
void add_code(const fs::path& path, const std::string& under, model::Files& files) {
  for (auto& [name, bytes] : disk::read_files(path)) {
    const fs::path extension = fs::path(name).extension();
    if (extension != ".yaml" && extension != ".yml" && extension != ".ans" && extension != ".in" &&
        extension != ".out") {
      files.emplace(under + name, std::move(bytes));
    }
  }
}

}  // namespace

Driver::Driver(const fs::path& path) {
  add_code(path, "driver/", files_);
  if (fs::is_directory(path / "../shared")) add_code(path / "../shared", "shared/", files_);
  digest_ = disk::Digest().add(files_).text();
}

std::optional<std::string> Driver::file_for(const Language& language) const {
  if (language.driver.empty()) return std::nullopt;
  if (files_.contains("driver/" + language.driver)) return "driver/" + language.driver;
  if (files_.size() == 1 &&
      fs::path(files_.begin()->first).extension() == fs::path(language.driver).extension()) {
    return files_.begin()->first;
  }
  return std::nullopt;
}

const fs::path& Driver::folder(const sandbox::Sandbox& sandbox) const {
  const auto copy = [&] {
    sandbox::Folder folder = sandbox.make_folder();
    disk::write_files(folder.path(), files_);
    return folder;
  };
  return copy_.get(copy).path();
}

}  // namespace simpan::submission
