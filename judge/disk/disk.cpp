#include "judge/disk/disk.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace simpan::disk {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(std::string_view action, const fs::path& path) {
  throw std::system_error(errno, std::generic_category(),
                          fmt::format("cannot {} {}", action, path.string()));
}

void write_in_place(const fs::path& path, const fs::path& shown,
                    const std::function<void(std::ostream&)>& write) {
  std::ofstream stream(path, std::ios::binary);
  if (stream) write(stream);
  if (stream) stream.close();
  if (!stream) fail("write", shown);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (stream.read(buffer.data(), buffer.size()).gcount() > 0) {
    if (bytes.append(buffer.data(), stream.gcount()).size() > limit) return bytes;
  }
  if (!stream.eof()) fail("read", path);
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

void replace_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  const fs::file_status old = fs::status(path);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_in_place(path, path, write);

  const fs::path target = fs::exists(old) ? fs::canonical(path) : fs::absolute(path);
  fs::create_directories(target.parent_path());
  // Random, since the shards of one job may write from several hosts.
  thread_local const unsigned writer = std::random_device()();
  const fs::path draft = target.parent_path() / fmt::format(".simpan-{:08x}.tmp", writer);
  try {
    write_in_place(draft, path, write);
    if (fs::exists(old)) fs::permissions(draft, old.permissions());
    fs::rename(draft, target);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

void replace_file(const fs::path& path, std::string_view bytes) {
  replace_file(path, [bytes](std::ostream& stream) { stream << bytes; });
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
