#pragma once

#include <cstdint>

// The limits that every sandbox has, whatever its Budget.
namespace simpan::sandbox {

inline constexpr std::uint64_t disk_bytes = 128 << 20;
/// Threads count too.
inline constexpr int process_count = 256;

}  // namespace simpan::sandbox
