#!/usr/bin/env python3
"""The cost of one tiny case in each language: the judge with one job, the sandbox on and the build
cached, beside an unsandboxed shell loop with diff."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from measuring import PREFIX, judge, write_suite

LANGUAGES = PREFIX / "share/simpan/languages"
ESBUILD = LANGUAGES / "javascript/node_modules/.bin/esbuild"
LOOP = 'for n in $(seq "$1"); do $2 <"$n.in" | diff -q - "$n.ans" || exit; done'


class Plain(NamedTuple):
    """How to build and run a language's self-test, which copies its input, without the judge."""

    build: str
    run: str


PLAIN = {
    "c": Plain("gcc -O2 $SOURCE/*.c -o c", "./c"),
    "cpp": Plain("g++ -O2 $SOURCE/*.cpp -o cpp", "./cpp"),
    "python": Plain("cp $SOURCE/main.py .", "/usr/bin/python3 main.py"),
    "javascript": Plain("cp $SOURCE/main.js .", "node main.js"),
    "typescript": Plain(f"{ESBUILD} --format=cjs $SOURCE/main.ts >ts.js", "node ts.js"),
    "java": Plain("javac -d . $SOURCE/*.java", "java Main"),
}


def loop_seconds(folder: Path, language: str, count: int) -> float:
    # A clean environment, as the sandbox has: NODE_EXTRA_CA_CERTS alone would triple node's cost.
    plain = {"PATH": "/usr/bin:/bin", "SOURCE": str(LANGUAGES / language / "selftest")}
    subprocess.run(PLAIN[language].build, shell=True, cwd=folder, env=plain, check=True)
    start = time.perf_counter()
    loop = ["bash", "-c", LOOP, "loop", str(count), PLAIN[language].run]
    subprocess.run(loop, cwd=folder, env=plain, check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(PLAIN))
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--loop-cases", type=int, help="time the loop on only this many")
    options = parser.parse_args()
    looped = options.loop_cases or options.cases
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        numbers = [str(number) for number in range(1, options.cases + 1)]
        cases = [{"name": one, "commands": [one], "expect": [one]} for one in numbers]
        suite = write_suite(folder / "suite.yaml", cases=cases)
        for number in numbers:
            for ending in ("in", "ans"):
                (folder / f"{number}.{ending}").write_text(number + "\n")
        print(f"{'ms a case':12}{'judge':>8}{'loop':>8}{'ratio':>8}")
        for language in options.languages:
            work = LANGUAGES / language / "selftest"
            command = ("run", str(suite), "--submission", str(work), "--jobs", "1", "--no-cache")
            judge(folder, *command, "--filter", numbers[-1])
            ours = judge(folder, *command).seconds / options.cases * 1000
            theirs = loop_seconds(folder, language, looped) / looped * 1000
            print(f"{language:12}{ours:8.2f}{theirs:8.2f}{theirs / ours:7.1f}x", flush=True)


if __name__ == "__main__":
    main()
