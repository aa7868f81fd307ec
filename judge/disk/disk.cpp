#include "judge/disk/disk.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace simpan::disk {
namespace fs = std::filesystem;

std::string read_file(const fs::path& path, std::size_t limit) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (stream.read(buffer.data(), buffer.size()).gcount() > 0) {
    if (bytes.append(buffer.data(), stream.gcount()).size() > limit) return bytes;
  }
  if (!stream.eof()) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  }
  return bytes;
}

model::Files read_files(const fs::path& path) {
  if (!fs::is_directory(path)) return {{path.filename(), read_file(path)}};
  model::Files files;
  for (fs::recursive_directory_iterator entry(path); entry != end(entry); ++entry) {
    if (entry->path().filename() == "node_modules") entry.disable_recursion_pending();
    if (entry->is_regular_file()) {
      files.emplace(entry->path().lexically_relative(path), read_file(entry->path()));
    }
  }
  return files;
}

void replace_file(const fs::path& path, const Writer& write) {
  if (fs::exists(path) && !fs::is_regular_file(path)) return write_in_place(path, path, write);
  Draft(path, write).publish();
}

void replace_file(const fs::path& path, std::string_view bytes) {
  replace_file(path, [bytes](std::ostream& stream) { stream << bytes; });
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

void write_files(const fs::path& folder, const model::Files& files) {
  for (const auto& file : files) {
    fs::path path = folder;
    for (const fs::path& part : fs::path(file.first).parent_path()) {
      path /= part;
      if (fs::create_directory(path)) fs::permissions(path, fs::perms{0755});
    }
    path = folder / file.first;
    write_in_place(path, path, [&](std::ostream& stream) { stream << file.second; });
    fs::permissions(path, fs::perms{0644});
  }
}

}  // namespace simpan::disk
