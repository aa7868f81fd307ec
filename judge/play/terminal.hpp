#pragma once

#include "judge/play/scene.hpp"

namespace simpan::play {

/// Whether standard input and output are both terminals.
bool at_terminal();

/// Shows `scene` until it is left or a signal asks the process to end, and returns that signal,
/// or 0. However this ends, the terminal is as it was found. Throws std::runtime_error if the
/// terminal cannot show a screen.
int play_on_terminal(Scene& scene);

}  // namespace simpan::play
