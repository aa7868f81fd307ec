"""What a driver sees of a case."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from simpan.function import Submission


class Skip(BaseException):
    """The work cannot be driven. Say what was looked for, what was found and what to change."""


class Run:
    """One case: its commands, the student's code, and the lines that will be compared."""

    def __init__(
        self, commands: list[str], scenario: str, submission: Submission, output: BinaryIO
    ) -> None:
        self.commands = commands
        self.scenario = scenario
        self._submission = submission
        self._output = output

    def call(self, *arguments: object) -> Any:
        """Calls the entry. A method has one object for the whole case."""
        return self._submission.call(arguments)

    def find(self, name: str) -> Any:
        """Another function, class or `Class.member` that the entry's file defines or imports."""
        return self._submission.find(name)

    def print(self, value: object) -> None:
        """Prints a line; for a list, or anything else with items, a line for each."""
        if hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict)):
            self._output.write(b"".join([_line(item) for item in value]))
        else:
            self._output.write(_line(value))
        self._output.flush()


def _line(value: object) -> bytes:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, bool):
        value = "true" if value else "false"  # as in the other languages
    return f"{value}\n".encode(errors="backslashreplace")
