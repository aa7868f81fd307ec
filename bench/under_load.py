#!/usr/bin/env python3
"""Grades the sample class again and again beside busy loops. Fails if any verdict or mark moves."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from measuring import SAMPLE_CLASS, SAMPLE_SUITE, judge


def marks(folder: Path) -> tuple[float, dict[tuple[str, str], tuple[str, float]]]:
    """The seconds that one grading takes, and each verdict and score by student and case."""
    cost = judge(folder, "grade", SAMPLE_SUITE, SAMPLE_CLASS, "--out", "out", "--no-cache")
    return cost.seconds, {
        (student["id"], result["name"]): (result["verdict"], result["score"])
        for student in json.loads((folder / "out/results.json").read_text())["submissions"]
        for result in student["results"]
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--loops-per-core", type=int, default=2)
    flags = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        marks(folder)  # fills the build cache
        idle_seconds, first = marks(folder)
        for _ in range(flags.loops_per_core * len(os.sched_getaffinity(0))):
            # A session each, as each sandbox has: the kernel may share the cores out by session.
            command = [sys.executable, "-c", "while True: pass"]
            loop = stack.enter_context(subprocess.Popen(command, start_new_session=True))
            stack.callback(loop.kill)
        steady = 0
        for _ in range(flags.rounds):
            seconds, again = marks(folder)
            moved = sorted(again.items() - first.items())
            steady += not moved
            print(f"{seconds / idle_seconds:.1f} times as slow; moved: {moved}", flush=True)
    print(f"{steady} of {flags.rounds} gradings gave the same {len(first)} results")
    return int(steady != flags.rounds)


if __name__ == "__main__":
    sys.exit(main())
