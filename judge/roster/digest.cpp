#include "judge/roster/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace simpan::roster {

std::string digest_of(std::string_view bytes) {
  return fmt::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace simpan::roster
