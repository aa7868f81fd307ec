"""The `function` form: a driver stands between the commands and the student's code."""

from __future__ import annotations

import os
import sys
from types import CoroutineType

from simpan.ending import show
from simpan.loader import Loader
from simpan.plan import Plan
from simpan.run import Run, Skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load_driver() -> dict[str, Any]:
    """The names that the driver defines, on top of those of the default driver."""
    path = os.environ.get("SIMPAN_DRIVER")
    names: dict[str, Any] = {"__name__": "driver", "__file__": path}
    if path:
        sys.path.append(os.path.dirname(path))
        with open(path, "rb") as file:
            exec(compile(file.read(), path, "exec", dont_inherit=True), names)
    return names if "drive" in names else {"ARITY": 1, "drive": _pass_the_commands, **names}


def _pass_the_commands(run: Run) -> None:
    result = run.call(run.commands)
    if result is None:
        print("The function returned None. It must return its list of outputs.", file=sys.stderr)
    run.print(result)


class Submission:
    """The student's code, as loaded for one case."""

    def __init__(self, plan: Plan, loader: Loader) -> None:
        self._plan = plan
        self._receiver: object = None
        stem = os.path.splitext(os.path.basename(plan.start))[0]
        name = f"{plan.package}.{stem}" if plan.package else stem
        self._module = loader.new_module(name)
        try:
            loader.execute(self._module)
        except (Exception, SystemExit) as error:
            # What fails after the entry is defined is the student's trial, not the solution.
            if isinstance(error, SyntaxError) or plan.entry.split(".")[0] not in vars(self._module):
                raise
            show(error, loader.root)

    def find(self, name: str) -> Any:
        found: Any = self._module
        for part in name.split("."):
            members = [member for member in dir(found) if not member.startswith("_")]
            alike = [m for m in members if _plain(m) == _plain(part)]
            if not alike and not hasattr(found, part):
                raise Skip(
                    f"Looked for {name} in {self._plan.start}. Found:"
                    f" {', '.join(members) or 'nothing'}. Define it there, or import it."
                )
            found = getattr(found, part if hasattr(found, part) else alike[0])
        return found

    def call(self, arguments: tuple[object, ...]) -> Any:
        name, receiver = self._plan.entry.rpartition(".")[2], self._plan.receiver
        names = vars(self._module)
        if receiver.endswith("(*arguments)"):
            result = getattr(eval(receiver, names, {"arguments": arguments}), name)()
        else:
            if self._receiver is None:
                self._receiver = eval(receiver, names) if receiver else self._module
            result = getattr(self._receiver, name)(*arguments)
        if isinstance(result, CoroutineType):
            return __import__("asyncio").run(result)
        return result


class FunctionForm:
    """Keeps standard output for the driver; what the student prints goes to standard error."""

    def __init__(self, plan: Plan, loaded_by_python: set[str]) -> None:
        self._plan = plan
        self._drive = load_driver()["drive"]
        self.loader = Loader(plan, loaded_by_python)
        self._output = open(os.dup(1), "wb")
        os.dup2(2, 1)

    def run(self, scenario: str) -> None:
        commands = sys.stdin.buffer.read().decode().split("\n")
        if not commands[-1]:
            commands.pop()
        self._drive(Run(commands, scenario, Submission(self._plan, self.loader), self._output))


def _plain(name: str) -> str:
    return name.replace("_", "").lower()
