#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace simpan::engine {

/// SplitMix64. The standard distributions differ between libraries, and a seed must deal the same
/// everywhere, so nothing here may change. Never draw twice in one expression: C++ leaves the
/// order of operands and arguments open.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// An independent sequence for item `index` of `seed`.
  static Random stream(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(Random(seed).next() + index).next());
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1; `count` is positive.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  /// Both ends included.
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  bool percent(int chance) { return between(0, 99) < chance; }

  /// A copy of one of `items`, which is not empty.
  template <typename Range>
  auto pick(const Range& items) {
    return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
  }

  template <typename Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace simpan::engine
