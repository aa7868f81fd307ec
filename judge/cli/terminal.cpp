#include "judge/cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace simpan::cli {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) != 0 && variable("TERM") != "dumb";
}

}  // namespace

bool output_takes_colour() {
  return is_capable_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty();
}

Progress::Progress(std::size_t total)
    : total_(total), shown_(total > 1 && is_capable_terminal(STDERR_FILENO)) {
  draw();
}

Progress::~Progress() {
  if (shown_) std::cerr << fmt::format("\r{:50}\r", "");
}

void Progress::advance() {
  const std::lock_guard lock(mutex_);
  ++done_;
  draw();
}

void Progress::draw() const {
  constexpr std::size_t width = 30;
  if (!shown_) return;
  std::cerr << fmt::format("\r[{:.<{}}] {}/{}", std::string(width * done_ / total_, '#'), width,
                           done_, total_);
}

}  // namespace simpan::cli
