#!/usr/bin/env python3
"""Runs `judge style` and ESLint on the same JavaScript files, on one core.

Prints each one's lines a second, and every finding that only one of them has.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ESLINT = HERE.parent / "node_modules/eslint/bin/eslint.js"
RULES = {
    "no-var": "no-var",
    "max-depth": "max-depth",
    "max-lines-per-function": "max-function-lines",
    None: "syntax-error",
}
NOT_WORK = re.compile(r"node_modules|test|spec|cypress|config|dist/|(^|/)\.", re.IGNORECASE)


class Finding(NamedTuple):
    rule: str
    file: str
    line: int


class Run(NamedTuple):
    output: str
    cpu: float
    wall: float


def gather(submissions: list[Path], folder: Path, min_lines: int) -> tuple[dict[str, Path], int]:
    """Copies the sources under plain names, over again until there are `min_lines` lines.

    No configuration is copied, so ESLint runs nothing of a student's.
    """
    sources = [
        path
        for submission in submissions
        for path in sorted(submission.rglob("*.js"))
        if path.is_file() and not NOT_WORK.search(str(path.relative_to(submission)))
    ]
    if not any(path.stat().st_size for path in sources):
        raise SystemExit("there is no JavaScript in those folders")
    originals: dict[str, Path] = {}
    lines = 0
    while not originals or lines < min_lines:
        for source in sources:
            name = f"{len(originals)}.js"
            originals[name] = source
            shutil.copyfile(source, folder / name)
            lines += len(source.read_bytes().splitlines())
    return originals, lines


def timed(command: list[str], folder: Path) -> Run:
    def cpu_so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu, wall = cpu_so_far(), time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr)
    return Run(done.stdout, cpu_so_far() - cpu, time.perf_counter() - wall)


def finding(rule: str, file: str, line: int) -> Finding:
    """Two parsers need not stop at the same line of a broken file."""
    return Finding(rule, file, 0 if rule == "syntax-error" else line)


def judge_findings(output: str) -> Counter[Finding]:
    rows = re.findall(r"^(\d+\.js):(\d+):\d+: ([a-z-]+):", output, re.MULTILINE)
    return Counter(
        finding(rule, file, int(line)) for file, line, rule in rows if rule in RULES.values()
    )


def eslint_findings(output: str) -> Counter[Finding]:
    return Counter(
        finding(RULES[message["ruleId"]], Path(file["filePath"]).name, message["line"])
        for file in json.loads(output)
        for message in file["messages"]
        if message["severity"] == 2
    )


def print_agreement(
    ours: Counter[Finding], theirs: Counter[Finding], originals: dict[str, Path]
) -> None:
    groups = {"both": ours & theirs, "judge only": ours - theirs, "ESLint only": theirs - ours}
    for rule in RULES.values():
        counts = (
            f"{title} {sum(count for each, count in group.items() if each.rule == rule)}"
            for title, group in groups.items()
        )
        print(f"{rule}: {', '.join(counts)}")
    for title in ("judge only", "ESLint only"):
        places = {(each.rule, originals[each.file], each.line) for each in groups[title]}
        for rule, path, line in sorted(places):
            print(f"  {title}: {rule}: {path}:{line}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("submissions", nargs="*", type=Path, default=[HERE.parent / "cases"])
    parser.add_argument("--judge", type=Path, default=HERE.parent / "build/bin/judge")
    parser.add_argument("--lines", type=int, default=100_000, help="repeat the files up to this")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        originals, lines = gather(arguments.submissions, folder, arguments.lines)
        config = folder / "eslint.config.cjs"
        config.write_text(f"module.exports = [{(HERE / 'style_eslint.json').read_text()}];")
        commands = {
            "judge": [str(arguments.judge.resolve()), "style", ".", "--preset", "woowacourse"],
            "ESLint": ["node", str(ESLINT), "--config", str(config), "--format", "json", "."],
        }
        runs = {
            name: [timed(command, folder) for _ in range(arguments.runs)]
            for name, command in commands.items()
        }
    print(f"{len(originals)} files, {lines} lines, medians of {arguments.runs} runs")
    cpu = {name: statistics.median(run.cpu for run in runs[name]) for name in runs}
    for name in runs:
        wall = statistics.median(run.wall for run in runs[name])
        print(
            f"{name}: {cpu[name]:.2f} s of CPU ({wall:.2f} s by the clock), "
            f"{lines / cpu[name]:,.0f} lines a second"
        )
    print(f"ESLint takes {cpu['ESLint'] / cpu['judge']:.1f} times as long")
    print_agreement(
        judge_findings(runs["judge"][0].output),
        eslint_findings(runs["ESLint"][0].output),
        originals,
    )


if __name__ == "__main__":
    main()
