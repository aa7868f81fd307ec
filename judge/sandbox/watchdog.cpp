#include "judge/sandbox/watchdog.hpp"

#include <algorithm>

#include "judge/sandbox/quotas.hpp"

namespace simpan::sandbox {

using std::chrono::milliseconds;

Watchdog::Watchdog(const Budget& budget, const Usage& allowance,
                   const std::vector<std::filesystem::path>& folders)
    : budget_(budget), allowance_(allowance), folders_(folders) {}

milliseconds Watchdog::time_to_next_look() const {
  return std::max(std::chrono::ceil<milliseconds>(next_look_ - Clock::now()), milliseconds(0));
}

std::optional<Outcome::End> Watchdog::look(pid_t guard) {
  const Clock::time_point now = Clock::now();
  if (now < next_look_) return std::nullopt;
  if (guard != 0) {
    const Usage usage = measure(guard);
    if (!first_cpu_) first_cpu_ = usage.cpu;
    if (over_memory(usage)) return Outcome::End::memory;
    if (usage.cpu - *first_cpu_ > budget_.cpu) return Outcome::End::cpu;
    if (over_disk(usage)) return Outcome::End::disk;
  }
  next_look_ = Clock::now() + interval;
  if (now - start_ > budget_.wall) return Outcome::End::wall;
  return std::nullopt;
}

bool Watchdog::over_memory(std::uint64_t peak_bytes) const {
  return peak_bytes > budget_.memory_bytes + allowance_.peak_bytes;
}

bool Watchdog::over_memory(const Usage& usage) const {
  const std::uint64_t limit = budget_.memory_bytes + allowance_.resident_bytes;
  return over_memory(usage.peak_bytes) ||
         (usage.resident_bytes > limit && proportional_bytes(usage) > limit);
}

bool Watchdog::over_disk(const Usage& usage) const {
  // With room for the entries themselves, so that one file at its limit is refused, not killed.
  constexpr std::uint64_t limit = disk_bytes + disk_bytes / 8;
  return std::any_of(folders_.begin(), folders_.end(),
                     [&](const auto& folder) { return stored_bytes(folder, usage) > limit; });
}

}  // namespace simpan::sandbox
