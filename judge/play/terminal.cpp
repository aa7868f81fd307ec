#include "judge/play/terminal.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fmt/core.h>
#include <termcap.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <stdexcept>

namespace simpan::play {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr auto frame_length = std::chrono::microseconds(1'000'000 / 30);
constexpr std::array ending_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

volatile std::sig_atomic_t caught_signal = 0;

/// While it lives, a signal that would end the process only sets `caught_signal`.
class SignalTrap {
 public:
  SignalTrap() {
    caught_signal = 0;
    for (std::size_t at = 0; at < ending_signals.size(); ++at) {
      previous_[at] = std::signal(ending_signals[at], [](int number) { caught_signal = number; });
    }
  }
  SignalTrap(const SignalTrap&) = delete;
  SignalTrap& operator=(const SignalTrap&) = delete;
  ~SignalTrap() {
    for (std::size_t at = 0; at < ending_signals.size(); ++at) {
      std::signal(ending_signals[at], previous_[at]);
    }
  }

 private:
  std::array<void (*)(int), ending_signals.size()> previous_{};
};

Key key_from(int code) {
  constexpr int control_d = 4;
  constexpr int escape = 27;
  constexpr int rubout = 127;
  switch (code) {
    case KEY_LEFT:
      return Key::left;
    case KEY_RIGHT:
      return Key::right;
    case KEY_UP:
      return Key::up;
    case KEY_DOWN:
      return Key::down;
    case KEY_ENTER:
    case '\n':
      return Key::enter;
    case KEY_BACKSPACE:
    case '\b':
    case rubout:
      return Key::erase;
    case '\t':
      return Key::tab;
    case KEY_BTAB:
      return Key::back_tab;
    case control_d:
    case escape:
      return Key::leave;
    default:
      return code >= ' ' && code <= '~' ? static_cast<Key>(code) : Key::other;
  }
}

/// Asked before `newterm`, which leaks when it does not know the terminal.
bool can_move_cursor() {
  return tgetent(nullptr, std::getenv("TERM")) == 1 && tgetstr("cm", nullptr) != nullptr;
}

/// Owns the terminal from construction to destruction.
class Screen {
 public:
  Screen() {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // The judge always writes UTF-8.
    if (can_move_cursor()) screen_.reset(newterm(nullptr, stdout, stdin));
    if (!screen_) {
      throw std::runtime_error(
          "this terminal cannot show the game; set TERM (as in TERM=xterm), or pipe the commands "
          "in (cat | judge play ...)");
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    set_escdelay(50);
    const char* no_colour = std::getenv("NO_COLOR");
    coloured_ = has_colors() && (no_colour == nullptr || *no_colour == '\0');
    if (!coloured_) return;
    start_color();
    use_default_colors();
    for (short colour = COLOR_RED; colour <= COLOR_WHITE; ++colour) init_pair(colour, colour, -1);
  }

  void draw(const Picture& picture) const {
    erase();
    int rows = 0;
    int columns = 0;
    for (const Label& label : picture) {
      rows = std::max(rows, label.row + 1);
      // Counting bytes overrates Hangul a little, which is the safe side.
      columns = std::max(columns, label.column + static_cast<int>(label.text.size()));
    }
    if (rows > LINES || columns > COLS) {
      attrset(A_NORMAL);
      mvaddstr(0, 0, fmt::format("Enlarge the window to {}x{}.", columns, rows).c_str());
    } else {
      for (const Label& label : picture) write(label);
    }
    refresh();
  }

  /// Nothing if `deadline` or a signal comes first. A change of size is `Key::other`.
  static std::optional<Key> wait_for_key(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    timeout(static_cast<int>(std::max(left, milliseconds(0)).count()));
    const int code = getch();
    if (code != ERR) return key_from(code);
    if (!at_terminal()) return Key::leave;  // It has hung up.
    return std::nullopt;
  }

 private:
  void write(const Label& label) const {
    const auto pair = static_cast<short>(coloured_ ? label.colour : Colour::plain);
    attr_set(label.filled ? A_REVERSE : A_NORMAL, pair, nullptr);
    mvaddstr(label.row, label.column, label.text.c_str());
  }

  static void restore(SCREEN* screen) {
    endwin();
    delscreen(screen);
  }

  std::unique_ptr<SCREEN, void (*)(SCREEN*)> screen_{nullptr, restore};
  bool coloured_ = false;
};

}  // namespace

bool at_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

int play_on_terminal(Scene& scene) {
  const SignalTrap trap;
  const Screen screen;
  Clock::time_point next_frame = Clock::now();
  bool changed = true;
  while (!scene.is_left() && caught_signal == 0) {
    if (changed) screen.draw(scene.picture());
    const std::optional<Key> key = Screen::wait_for_key(next_frame);
    changed = key.has_value();
    if (key == Key::leave) {
      scene.leave();
    } else if (key) {
      scene.press(*key);
    }
    if (const Clock::time_point now = Clock::now(); now >= next_frame) {
      changed |= scene.next_frame();
      next_frame = std::max(next_frame + frame_length, now);
    }
  }
  return caught_signal;
}

}  // namespace simpan::play
