#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/exercise.hpp"

namespace simpan::engine {

/// A family of commands for an exercise that has no engine: `PUSH {-5..5}`, `POP{A,B}`.
class CommandTemplate {
 public:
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

  std::string text_;
  std::vector<Part> parts_;
};

}  // namespace simpan::engine
