"""Speaks to the judge, and runs each warm case in a fork of this process."""

from __future__ import annotations

import gc
import os
import sys

from simpan import ending
from simpan.function import FunctionForm
from simpan.loader import Loader
from simpan.plan import Plan
from simpan.run import Skip

JUDGE = 3
LONGEST_MESSAGE = 4000
# The adapter's own frames must not count against the student's recursion limit.
OWN_FRAMES = 12


class ProgramForm:
    def __init__(self, plan: Plan, loaded_by_python: set[str]) -> None:
        self.loader = Loader(plan, loaded_by_python)

    def run(self, scenario: str) -> None:
        self.loader.execute(self.loader.new_module("__main__"))


def serve(loaded_by_python: set[str]) -> None:
    plan = Plan.load(os.environ["SIMPAN_BUILD"])
    form: ProgramForm | FunctionForm
    if os.environ["SIMPAN_FORM"] == "program":
        form = ProgramForm(plan, loaded_by_python)
    else:
        form = FunctionForm(plan, loaded_by_python)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    os.set_inheritable(JUDGE, False)
    if os.environ["SIMPAN_MODE"] == "warm":
        _serve_warm(form)
    else:
        os.write(JUDGE, b"ready\n")
        sys.exit(_run_case(form, _next_scenario(), JUDGE))


def _serve_warm(form: ProgramForm | FunctionForm) -> None:
    """Two forks wait for each request, so the next fork is made while a case runs."""
    from_case, to_server = os.pipe()
    os.set_blocking(from_case, False)
    gc.freeze()
    _fork(form, to_server)
    _fork(form, to_server)
    try:
        os.write(JUDGE, b"ready\n")
        while True:
            os.write(JUDGE, _await(from_case) + b"ready\n")
            _fork(form, to_server)
    except ConnectionError:
        os._exit(0)


def _fork(form: ProgramForm | FunctionForm, to_server: int) -> None:
    if os.fork() == 0:
        status = 1
        try:
            scenario = _next_scenario()
            os.close(JUDGE)
            status = _run_case(form, scenario, to_server)
            status = ending.finish(status, form.loader.modules_before_case)
        finally:
            os._exit(status)


def _next_scenario() -> str:
    """The judge sends a request in one piece, so one reader gets all of it."""
    request = os.read(JUDGE, LONGEST_MESSAGE)
    if not request:
        os._exit(0)
    return request[len(b"run ") : -1].decode()


def _await(from_case: int) -> bytes:
    _, status, usage = os.wait4(-1, 0)
    code = os.waitstatus_to_exitcode(status)
    if code != 0:
        try:
            return os.read(from_case, 8 * LONGEST_MESSAGE)
        except BlockingIOError:
            pass
    return b"%s %d %d\n" % (b"signal" if code < 0 else b"exit", abs(code), usage.ru_maxrss)


def _run_case(form: ProgramForm | FunctionForm, scenario: str, replies: int) -> int:
    """The exit status. A reply other than that is written to `replies`."""
    try:
        form.run(scenario)
        return 0
    except SystemExit as request:
        return ending.status_of(request)
    except Skip as reason:
        _send(replies, "skip", str(reason))
    except BaseException as error:
        if isinstance(error, SyntaxError) and (error.filename or "").startswith(form.loader.root):
            place = f"{error.filename}:{error.lineno}"
            _send(replies, "broken", f"{place}: SyntaxError: {error.msg}\n{error.text or ''}")
        else:
            ending.show(error, form.loader.root)
    return 1


def _send(replies: int, word: str, message: str) -> None:
    escaped = message[:LONGEST_MESSAGE].rstrip().replace("\\", "\\\\").replace("\n", "\\n")
    os.write(replies, f"{word} {escaped}\n".encode(errors="replace"))
