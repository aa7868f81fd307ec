#include "engine/baseball/rules.hpp"

namespace simpan::engine::baseball {

std::optional<Number> Number::of(const Digits& digits) {
  for (const int digit : digits) {
    if (digit < 1 || digit > 9) return std::nullopt;
  }
  const auto [first, second, third] = digits;
  if (first == second || first == third || second == third) return std::nullopt;
  return Number(digits);
}

const std::vector<Number>& all_numbers() {
  static const std::vector<Number> all = [] {
    std::vector<Number> numbers;
    for (int value = 123; value <= 987; ++value) {
      if (const auto number = Number::of({value / 100, value / 10 % 10, value % 10})) {
        numbers.push_back(*number);
      }
    }
    return numbers;
  }();
  return all;
}

Hint compare(const Number& secret, const Number& guess) {
  Hint hint;
  for (int place = 0; place < 3; ++place) {
    for (int other = 0; other < 3; ++other) {
      if (secret.digits()[place] == guess.digits()[other]) {
        ++(place == other ? hint.strikes : hint.balls);
      }
    }
  }
  return hint;
}

std::optional<Hint> Match::guess(const Number& number) {
  if (!secret) return std::nullopt;
  const Hint hint = compare(*secret, number);
  if (hint.wins()) secret.reset();
  return hint;
}

}  // namespace simpan::engine::baseball
