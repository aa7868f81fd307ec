#pragma once

#include <string_view>

#include "engine/baseball/protocol.hpp"

namespace simpan::engine::baseball {

/// A case being written, which takes only the lines that its form can express.
class Script {
 public:
  explicit Script(Form form) : form_(form) {}

  /// False, and nothing changes, if the line is beyond the form.
  bool add(std::string_view line);

  const Lines& lines() const { return lines_; }
  std::optional<Number> secret() { return game_.match().secret; }

 private:
  bool fits_hand_in(const Command& command);

  Form form_;
  Protocol game_;
  Lines lines_;
  /// A console game ends by throwing on a bad guess.
  bool has_thrown_ = false;
};

}  // namespace simpan::engine::baseball
