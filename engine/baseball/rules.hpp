#pragma once

#include <array>
#include <optional>
#include <vector>

namespace simpan::engine::baseball {

using Digits = std::array<int, 3>;

/// Three distinct digits from 1 to 9.
class Number {
 public:
  static std::optional<Number> of(const Digits& digits);

  const Digits& digits() const { return digits_; }
  bool operator==(const Number&) const = default;

 private:
  explicit Number(const Digits& digits) : digits_(digits) {}

  Digits digits_;
};

/// All 504, in rising order.
const std::vector<Number>& all_numbers();

struct Hint {
  int balls = 0;
  int strikes = 0;

  bool wins() const { return strikes == 3; }
  bool operator==(const Hint&) const = default;
};

Hint compare(const Number& secret, const Number& guess);

struct Match {
  /// Set it to start a game. There is none at first, nor after a win.
  std::optional<Number> secret;

  /// Nothing if no game is on.
  std::optional<Hint> guess(const Number& number);
};

}  // namespace simpan::engine::baseball
