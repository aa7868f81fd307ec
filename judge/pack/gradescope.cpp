#include "judge/pack/gradescope.hpp"

#include <link.h>

#include "judge/disk/disk.hpp"
#include "judge/pack/suite_copy.hpp"
#include "judge/pack/zip_writer.hpp"

namespace simpan::pack {
namespace fs = std::filesystem;
namespace {

/// Those of this process, the loader included, under the names by which they are asked for.
std::vector<fs::path> shared_libraries() {
  std::vector<fs::path> libraries;
  dl_iterate_phdr(
      [](dl_phdr_info* loaded, std::size_t /*size*/, void* list) {
        if (loaded->dlpi_name[0] == '/') {
          static_cast<std::vector<fs::path>*>(list)->emplace_back(loaded->dlpi_name);
        }
        return 0;
      },
      &libraries);
  return libraries;
}

void add_file(ZipWriter& zip, const fs::path& name, const fs::path& file) {
  const bool executable =
      (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
  zip.add(name, disk::read_file(file), executable);
}

void add_folder(ZipWriter& zip, const fs::path& name, const fs::path& folder) {
  for (const fs::path& file : files_under(folder)) {
    add_file(zip, name / file.lexically_relative(folder), file);
  }
}

void add_judge(ZipWriter& zip, const fs::path& prefix) {
  add_file(zip, "judge/bin/judge", prefix / "bin/judge");
  add_folder(zip, "judge/libexec/simpan", prefix / "libexec/simpan");
  for (const fs::path& file : files_under(prefix / "share/simpan")) {
    const std::string name = file.lexically_relative(prefix);
    // Shipped suites and solutions stay behind, where no submission can find them.
    const bool is_needed =
        !name.starts_with("share/simpan/cases/") || name.find("/drivers/") != std::string::npos;
    if (is_needed) add_file(zip, "judge/" + name, file);
  }
  for (const fs::path& library : shared_libraries()) {
    add_file(zip, "libraries" / library.filename(), library);
  }
}

}  // namespace

void write_gradescope(const Autograder& autograder, const fs::path& zip, const fs::path& scratch) {
  const fs::path data = autograder.prefix / "share/simpan";
  std::string arguments;
  for (const std::string& flag : autograder.flags) arguments += flag + '\0';
  arguments += ("." / copy_suite(autograder.suite, scratch, data)).string() + '\0';

  disk::replace_file(zip, [&](std::ostream& out) {
    ZipWriter writer(out);
    for (const char* name : {"setup.sh", "run_autograder"}) {
      writer.add(name, disk::read_file(data / "gradescope" / name), true);
    }
    add_file(writer, "not_graded.json", data / "gradescope/not_graded.json");
    writer.add("arguments", arguments, false);
    add_folder(writer, "suite", scratch);
    add_judge(writer, autograder.prefix);
    writer.finish();
  });
}

}  // namespace simpan::pack
