#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/exercise.hpp"

namespace simpan::engine {

/// A family of commands for an exercise that has no engine: `PUSH {-5..5}`, `POP{A,B}`.
/// `{{` and `}}` are literal braces. A range's ends are decimals that fit in 64 bits.
class CommandTemplate {
 public:
  static constexpr std::size_t max_bytes = 1000;

  /// Throws std::invalid_argument with the cause and a remedy.
  explicit CommandTemplate(std::string_view text);

  const std::string& text() const { return text_; }

  /// Favours the ends of a range, zero and its neighbours, where slips hide.
  std::string draw(Random& random) const;

  /// Simpler members of the family, as Exercise::simplify; none if `command` is no member.
  Lines simplify(std::string_view command) const;

 private:
  struct Range {
    std::int64_t low;
    std::int64_t high;
  };
  /// Plain text is a choice of one.
  using Part = std::variant<Range, std::vector<std::string>>;

  /// What each part stands for in one command: a range's number, or the index of a choice.
  using Picks = std::vector<std::int64_t>;

  static Part parse_braces(std::string_view inside);
  std::string spell(const Picks& picks) const;
  std::optional<Picks> match(std::string_view command) const;

  std::string text_;
  std::vector<Part> parts_;
};

}  // namespace simpan::engine
