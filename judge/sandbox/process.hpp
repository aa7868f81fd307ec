#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/sandbox/launch.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/sandbox/usage.hpp"
#include "judge/sandbox/watchdog.hpp"

namespace simpan::sandbox {

/// A confined program that the judge talks to, in lines, on its descriptor 3.
/// Destroying it kills the program and all that it started.
class Process {
 public:
  Process(const Sandbox& sandbox, const Command& command, std::string_view input = {});

  /// Replaces standard input, and sends a line.
  void request(std::string_view line, std::string_view input);

  /// Collects output until the program sends a line (End::replied), ends, or passes a limit and is
  /// killed. Each call has its own budget. Throws Interrupted.
  Outcome await(const Budget& budget);

  /// From now on, memory that is in use at this moment is not charged.
  void forgive_start_up();

  /// Whether a process with this peak, in KiB, would be over `budget`.
  bool over_memory(long peak_kib, const Budget& budget) const;

  /// Whether it is running, with no file or orphan more than at `forgive_start_up`.
  bool pristine() const;

 private:
  std::optional<Outcome::End> next_event(Outcome& outcome, const Budget& budget,
                                         Watchdog& watchdog);
  bool collect(Outcome& outcome, const Budget& budget);
  std::optional<std::string> take_line();
  std::optional<Outcome::End> heed_guard(Outcome& outcome, const Budget& budget);
  std::string traces() const;

  std::optional<Folder> scratch_;
  std::vector<std::filesystem::path> writable_;
  InputFile input_;
  Launch launch_;
  bool running_ = true;
  std::string unread_;
  Usage start_up_;
  Descriptor orphans_;
  std::string first_traces_;
};

}  // namespace simpan::sandbox
