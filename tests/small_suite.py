"""Grades a few files against a few cases, both written on the spot."""

import json

from harness import run, write


def graded(folder, files, cases, *flags, **settings):
    """`cases` are (commands, expected) pairs, and `settings` the suite's other keys."""
    listed = [{"name": f"case {n}", "commands": c, "expect": e} for n, (c, e) in enumerate(cases)]
    write(folder, {"suite.yaml": json.dumps({**settings, "cases": listed}, ensure_ascii=False)})
    return run(folder / "suite.yaml", write(folder / "work", files), *flags)
