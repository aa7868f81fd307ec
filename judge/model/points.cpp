#include "judge/model/points.hpp"

#include <fmt/core.h>

namespace simpan::model {

std::string Points::text() const {
  if (millionths_ % 1'000'000 == 0) return std::to_string(millionths_ / 1'000'000);
  std::string digits = fmt::format("{:.6f}", value());
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits;
}

}  // namespace simpan::model
