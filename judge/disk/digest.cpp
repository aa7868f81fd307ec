#include "judge/disk/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>

namespace simpan::disk {

Digest& Digest::add(std::string_view bytes) {
  const XXH128_hash_t value = XXH3_128bits(bytes.data(), bytes.size());
  const std::array<std::uint64_t, 4> chain{high_, low_, value.high64, value.low64};
  const XXH128_hash_t next = XXH3_128bits(chain.data(), sizeof chain);
  high_ = next.high64;
  low_ = next.low64;
  return *this;
}

Digest& Digest::add(std::uint64_t number) { return add(std::to_string(number)); }

Digest& Digest::add(const model::Files& files) {
  add(files.size());
  for (const auto& [path, bytes] : files) add(path).add(bytes);
  return *this;
}

std::string Digest::text() const { return fmt::format("{:016x}{:016x}", high_, low_); }

}  // namespace simpan::disk
