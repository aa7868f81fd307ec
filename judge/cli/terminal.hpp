#pragma once

#include <cstddef>
#include <mutex>

namespace simpan::cli {

/// Whether standard output is a terminal, and NO_COLOR is not set.
bool output_takes_colour();

/// A bar on standard error, if that is a terminal. It is wiped when destroyed. Thread-safe.
class Progress {
 public:
  explicit Progress(std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  void draw() const;

  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t total_;
  bool shown_;
};

}  // namespace simpan::cli
