#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <string>

namespace simpan::model {

/// A mark, kept in millionths so that every sum is exact and every format gives the same total.
class Points {
 public:
  constexpr Points() = default;
  explicit Points(double value) : millionths_(std::llround(value * 1e6)) {}

  double value() const { return static_cast<double>(millionths_) / 1e6; }

  /// The shortest plain decimal: `2`, `0.85`.
  std::string text() const;

  Points& operator+=(Points other) {
    millionths_ += other.millionths_;
    return *this;
  }
  friend Points operator+(Points left, Points right) { return left += right; }
  auto operator<=>(const Points&) const = default;

 private:
  std::int64_t millionths_ = 0;
};

}  // namespace simpan::model
