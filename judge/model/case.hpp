#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/points.hpp"

namespace simpan::model {

/// Per case.
struct Limits {
  /// The wall limit is this many times `time`, so that a busy machine fails nobody.
  static constexpr int wall_factor = 5;

  /// CPU time.
  std::chrono::milliseconds time{2000};
  std::uint64_t memory_bytes = 256 << 20;
  std::uint64_t output_bytes = 1 << 20;
};

struct Comparison {
  enum class Mode { lines, exact, tokens, regex, checker };

  Mode mode = Mode::lines;
  /// For `tokens`: a number passes within this absolute or relative distance.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  /// For `tokens`: ASCII case is ignored, as in Kattis's default validator.
  bool ignore_case = false;
  /// For `checker`: the absolute path of its source, and its extra arguments.
  std::string checker;
  std::vector<std::string> checker_arguments;
};

/// Lines and columns count from 1; 0 is unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
};

/// All that a program may know of a case.
struct Stimulus {
  /// The bytes of standard input: set-up first, a line feed after each command.
  std::string input;
  Limits limits;
  /// Hidden cases never share a sandbox with visible ones.
  bool hidden = false;
  /// One word for the driver, such as `repeated-draws`. Engines and plain programs ignore it.
  std::string scenario;
};

struct Case {
  std::string name;
  Stimulus stimulus;
  /// The bytes expected, a line feed after each line of a list.
  std::string expected;
  Comparison comparison;
  Points points{1};
  std::string hint;
  Place place;
};

}  // namespace simpan::model
