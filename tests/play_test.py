"""`judge play`: piped, and on a real terminal (tmux)."""

import os
import re
import shlex
import signal
import subprocess
import time

import pytest
import yaml

from harness import JUDGE, environment, judge

TITLES = {
    "avengers": "Avengers",
    "baseball": "Number baseball",
    "blokus": "Blokus",
    "falling-stones": "Falling stones",
    "stack-calculator": "Stack calculator",
}


class Terminal:
    """An 80x24 terminal on a tmux server of its own, in which a script runs the judge once."""

    def __init__(self, folder):
        self.folder = folder

    def tmux(self, *arguments, check=True):
        return subprocess.run(
            ["tmux", "-u", "-S", "socket", "-f", "/dev/null", *arguments],
            cwd=self.folder,
            env=environment(NO_COLOR=""),
            capture_output=True,
            encoding="utf-8",
            check=check,
        ).stdout

    def start(self, *arguments, variables=()):
        play = shlex.join(["env", *variables, str(JUDGE), "play", *map(str, arguments)])
        (self.folder / "script").write_text(
            "trap : INT\n"
            "echo the shell was here; before=$(stty -g)\n"
            f"sh -c 'echo $$ > pid; exec \"$@\"' sh {play}; status=$?\n"
            '[ "$before" = "$(stty -g)" ] && echo "restored, status $status"\n'
            "read line\n"
        )
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh script")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def until(self, holds):
        deadline = time.monotonic() + 30
        while not holds(screen := self.screen()):
            assert time.monotonic() < deadline, screen
            time.sleep(0.03)
        return screen

    def see(self, text):
        return self.until(lambda screen: text in screen)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, *lines):
        self.press(*(key for line in lines for key in (line, "Enter")))

    def assert_restored(self, status):
        assert "the shell was here" in self.see(f"restored, status {status}")
        assert self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}") == "0 1\n"

    def quit_and_replay(self):
        """Leaves the game, runs the suite that it saved, and returns that suite's one case."""
        self.press("Escape")
        self.assert_restored(0)
        judge("run", self.folder / "game.yaml", status=0)
        return saved_case(self.folder / "game.yaml")


def saved_case(file):
    (case,) = yaml.load(file.read_text(), yaml.BaseLoader)["cases"]
    return [
        text.splitlines() if isinstance(text, str) else text
        for text in (case["commands"], case["expect"])
    ]


@pytest.fixture
def terminal(tmp_path):
    opened = Terminal(tmp_path)
    yield opened
    opened.tmux("kill-server", check=False)


def test_piped_play_answers_each_line_before_the_next_arrives():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([JUDGE, "play", "blokus"], **pipes) as game:
        for question, answer in [("moves 0", "58"), ("shape 20 1 0", "X/X")]:
            print(question, file=game.stdin, flush=True)
            assert game.stdout.readline() == answer + "\n"


def test_piped_play_reads_a_file_as_windows_saves_it():
    assert judge("play", "blokus", input="\ufeffscore 0\r\n\r\nmoves 1").stdout == "0\n58\n"


def test_piped_play_joins_lines_that_cross_a_block():
    assert judge("play", "blokus", input="shape 20 0 0\n" * 20000).stdout == "XX\n" * 20000


def test_a_seed_is_decimal_and_dealt_first():
    dealt = judge("deal", "avengers", "--seed", "10").stdout
    seeded = judge("play", "avengers", "--seed", "010", input="show P\n", status=0)
    assert seeded.stdout == judge("play", "avengers", input=dealt + "show P\n").stdout
    assert "UL" in seeded.stdout


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["chess"], "use one of: avengers"),
        (["blokus", "--seed", "0x10"], "whole number"),
        (["blokus", "--seed", "18446744073709551616"], "whole number"),
        (["blokus", "--seed", ""], "whole number"),
        (["blokus", "--option", "win=ultrons"], "no options"),
        (["avengers", "--option", "win"], "KEY=VALUE"),
        (["avengers", "--option", "win=never"], "two-down, ultrons"),
        (["avengers", "--option", "peek=row", "--option", "peek=board"], "twice"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    assert cause in judge("play", *arguments, input="", status=2).stderr


def test_a_saved_game_keeps_its_options_and_never_replaces_a_file(tmp_path):
    file = tmp_path / "game.yaml"
    play = ["play", "avengers", "--seed", 1, "--option", "peek=board", "--save", file]
    printed = judge(*play, input="P ?\n", status=0).stdout
    assert saved_case(file)[1] == printed.splitlines()
    judge("run", file, status=0)
    before = file.read_bytes()
    assert "already exists" in judge(*play, input="show P\n", status=2).stderr
    assert file.read_bytes() == before


def test_a_game_that_cannot_be_stored_is_printed(tmp_path):
    (tmp_path / "file").touch()
    done = judge("play", "blokus", "--save", tmp_path / "file/game.yaml", input="score 3", status=3)
    assert "score 3" in done.stdout


def test_the_calculator_shows_its_stack_and_registers(terminal):
    terminal.start("stack-calculator", "--save", "game.yaml")
    terminal.see("A = unset")
    terminal.press("PUSH9", "BSpace")
    terminal.type("2", "PUSH1", "POPA", "ADD")
    screen = terminal.see("ADD  ->  ERROR")
    assert "A = 1" in screen and re.search(r"1 \| +2 \|", screen)
    assert terminal.quit_and_replay() == [["PUSH2", "PUSH1", "POPA", "ADD"], ["ERROR"]]


def test_baseball_hides_its_secret_until_it_is_guessed(terminal):
    secret = judge("deal", "baseball", "--seed", 7).stdout.split()[1]
    terminal.start("baseball", "--seed", 7, "--save", "game.yaml")
    terminal.see("Guess the secret")
    terminal.type("112", secret[::-1])
    assert secret not in terminal.see("2볼 1스트라이크")
    terminal.type(secret)
    terminal.see("You win on guess 2")
    terminal.press("Enter")
    terminal.see("A new secret")
    assert terminal.quit_and_replay()[1] == ["ERROR input", "2볼 1스트라이크", "3스트라이크"]


def player_at_rest(screen):
    """Where the player of the first level is, or None while something is falling."""
    level = "".join(row[:16] for row in screen.splitlines()[2:8])
    return None if "\\/" in level or "||" in level else level.find("@@")


def test_falling_stones_is_solved_on_the_arrow_keys(terminal):
    terminal.start("falling-stones", "--save", "game.yaml")
    player = player_at_rest(terminal.see("Esc quits"))
    arrows = {"R": ("Right", 2), "L": ("Left", -2), "U": ("Up", -16), "D": ("Down", 16)}
    for key, distance in map(arrows.get, "RRRDDDLUDLRULLRRDRR"):
        terminal.press(key)
        player += distance
        terminal.until(lambda screen: player_at_rest(screen) == player)
    terminal.see("Solved!")
    assert terminal.quit_and_replay()[1][-1] == "YES"


def test_blokus_is_played_to_its_end(terminal):
    terminal.start("blokus", "--save", "game.yaml")
    terminal.see("Legal moves: 58")
    terminal.press("Down", "Enter")
    terminal.see("ERROR first-move")
    terminal.press("Up", "Tab", "r", "r", "f", "Enter")
    terminal.see("Your turn")
    terminal.press(*["h", "Enter"] * 21)
    points = re.findall(r"(\d+) points", terminal.see("Game over"))
    commands, expected = terminal.quit_and_replay()
    assert commands[:2] == ["place 0 50 0 0 1 0", "place 0 51 2 1 0 0"]
    assert expected[:5] == ["ERROR first-move", *points]


def test_the_computer_wins_avengers_against_a_player_who_only_misses(terminal):
    terminal.start("avengers", "--seed", 42, "--save", "game.yaml")
    hidden = [row[26:43] for row in terminal.see("Computer (C)").splitlines()[4:9]]
    assert hidden == [".. .. .. .. .. .."] * 5
    dealt = judge("deal", "avengers", "--seed", 42).stdout
    empty = next(f"A{n}" for n in range(1, 7) if not re.search(f"C .. A{n}", dealt))
    terminal.type(*[f"ul {empty.lower()}"] * 60)
    terminal.type("?")
    terminal.see("?  ERROR game-over")
    commands, expected = terminal.quit_and_replay()
    assert commands[:21] == [*dealt.splitlines(), f"P UL->{empty}"]
    assert "WINNER C" in expected


@pytest.mark.parametrize("exercise", TITLES)
def test_no_color_is_honoured(tmp_path, exercise):
    for value, coloured in [("", True), ("1", False)]:
        terminal = Terminal(tmp_path / f"no-color-{value}")
        terminal.folder.mkdir()
        try:
            terminal.start(exercise, "--seed", 3, variables=[f"NO_COLOR={value}"])
            assert TITLES[exercise] in terminal.see("Esc quits")
            assert bool(re.search(r"\x1b\[(\d+;)*[34][0-8]", terminal.screen("-e"))) == coloured
        finally:
            terminal.tmux("kill-server", check=False)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_keeps_the_game(terminal, number):
    terminal.start("stack-calculator", "--save", "game.yaml")
    terminal.see("Esc quits")
    terminal.type("PRINT")
    terminal.see("EMPTY")
    if number == signal.SIGINT:
        terminal.press("C-c")
    else:
        os.kill(int((terminal.folder / "pid").read_text()), number)
    terminal.assert_restored(128 + number)
    assert saved_case(terminal.folder / "game.yaml") == [["PRINT"], ["EMPTY"]]


def test_a_small_window_is_asked_to_grow(terminal):
    terminal.start("blokus")
    terminal.see("Legal moves")
    terminal.tmux("resize-window", "-x", "40", "-y", "10")
    terminal.see("Enlarge the window")
    terminal.tmux("resize-window", "-x", "80", "-y", "24")
    terminal.see("Legal moves")


@pytest.mark.parametrize("name", ["dumb", "no-such-terminal"])
def test_a_terminal_without_a_screen_is_told_what_to_do(terminal, name):
    terminal.start("baseball", variables=[f"TERM={name}"])
    assert "set TERM" in terminal.see("restored, status 3")
