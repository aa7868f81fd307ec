#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/baseball/rules.hpp"
#include "engine/exercise.hpp"

namespace simpan::engine::baseball {

inline constexpr std::string_view no_game_error = "ERROR no-game\n";

std::string spell(const Number& number);
std::string spell(Hint hint);

std::optional<Number> read_number(std::string_view text);

/// A line, trimmed and cut at its first space.
struct Command {
  explicit Command(std::string_view line);

  std::string_view verb;
  std::string_view argument;
  std::optional<Number> number;

  bool is_secret() const { return verb == "secret"; }
  bool is_guess() const { return verb == "guess"; }
};

class Protocol final : public Game {
 public:
  explicit Protocol(const Options& /*options*/ = {}) {}

  void step(std::string_view line, std::string& output) override;

  Match& match() { return match_; }

 private:
  Match match_;
};

}  // namespace simpan::engine::baseball
