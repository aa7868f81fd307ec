#include "judge/disk/draft.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace simpan::disk {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view draft_prefix = ".simpan-draft-";

}  // namespace

// It delegates so that the destructor runs if writing throws.
Draft::Draft(const fs::path& path, const Writer& write) : Draft() {
  target_ = fs::exists(path) ? fs::canonical(path) : fs::absolute(path);
  fs::create_directories(target_.parent_path());
  // Random, since the shards of one job may write from several hosts.
  thread_local std::mt19937_64 names(std::random_device{}());
  draft_ = target_.parent_path() / fmt::format("{}{:016x}", draft_prefix, names());
  write_in_place(draft_, path, write);
}

Draft::~Draft() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void Draft::publish() {
  if (fs::exists(target_)) fs::permissions(draft_, fs::status(target_).permissions());
  fs::rename(draft_, target_);
  draft_.clear();
}

void remove_abandoned_drafts(const fs::path& folder) {
  for (const fs::path& path : fs::directory_iterator(folder)) {
    if (path.filename().native().starts_with(draft_prefix)) fs::remove(path);
  }
}

void write_in_place(const fs::path& path, const fs::path& shown, const Writer& write) {
  std::ofstream stream(path, std::ios::binary);
  if (stream) write(stream);
  if (stream) stream.close();
  if (!stream) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + shown.string());
  }
}

}  // namespace simpan::disk
