#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/avengers/notation.hpp"
#include "engine/exercise.hpp"

namespace simpan::engine::avengers {

std::vector<OptionSpec> option_specs();
Edition edition_of(const Options& options);
/// Whether `?` prints the whole board.
bool peeks_at_board(const Options& options);

/// Asks the rules to carry out a command. `hp` and `show` do nothing.
Outcome perform(Battle& battle, const Command& command);

/// The line protocol. A known mistake stands in for `perform`.
class Protocol : public Game {
 public:
  using Performer = Outcome (*)(Battle&, const Command&);

  explicit Protocol(const Options& options, Performer performer = perform);

  void step(std::string_view line, std::string& output) override;

  const Battle& battle() const { return battle_; }

 protected:
  virtual int hinted_row(const Team& team) const { return team.fullest_row(); }

 private:
  /// What a command that was carried out prints.
  std::string answer(const Command& command, const Outcome& outcome) const;

  Battle battle_;
  bool peeks_at_board_;
  Performer performer_;
};

}  // namespace simpan::engine::avengers
