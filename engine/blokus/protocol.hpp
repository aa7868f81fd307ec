#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/blokus/notation.hpp"
#include "engine/exercise.hpp"

namespace simpan::engine::blokus {

/// The line protocol. A known mistake overrides one of the steps by which it asks the rules.
class Protocol : public Game {
 public:
  void step(std::string_view line, std::string& output) override;

  const Board& board() const { return board_; }

 protected:
  virtual Orientation orient(Orientation asked) { return asked; }
  virtual std::optional<Refusal> lay(Board& on, const Placement& placement) {
    return on.place(placement);
  }
  virtual int moves(int player) const { return board_.count_moves(player); }
  virtual int score(int player) const { return board_.score(player); }

 private:
  void place(Placement placement, std::string& output);

  Board board_;
};

}  // namespace simpan::engine::blokus
