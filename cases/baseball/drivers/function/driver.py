"""Baseball as `play(secret, guess)`, which takes two numbers and returns the hint."""

import re

from simpan import Run

ENTRY = ["BaseballGame.play", "play"]
ARITY = 2

SHORT_OF_A_WIN = re.compile(r"[1-9]\s*볼|[0-24-9]\s*스트라이크|낫싱")


def drive(run: Run) -> None:
    secret = 0
    for command in filter(str.strip, run.commands):
        word, number = command.split()
        if word == "secret":
            secret = int(number)
        else:
            hint = run.call(secret, int(number))
            run.print("3스트라이크" if int(number) == secret and _allows_win(hint) else hint)


def _allows_win(hint: object) -> bool:
    """A win may be worded in any way that does not give a lesser hint."""
    return isinstance(hint, str) and bool(hint.strip()) and not SHORT_OF_A_WIN.search(hint)
