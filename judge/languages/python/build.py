"""Decides what to run, and compiles it. No code of the student's runs here."""

import os
import sys
import traceback
from pathlib import Path

from simpan import Skip, entry, layout, sources, trials
from simpan.function import load_driver
from simpan.plan import Plan

# Importing these does nothing that a program could notice, so it is done once, before any fork.
PRELOADABLE = frozenset(
    """abc argparse array bisect collections contextlib copy csv dataclasses datetime decimal enum
    fileinput fractions functools heapq io itertools json logging math numbers operator pathlib
    pprint queue random re statistics string struct textwrap threading time traceback types typing
    unicodedata unittest""".split()
)
NOTHING_TO_RUN = 3


def make_plan() -> Plan:
    files = sources.read_all(Path(os.environ["SIMPAN_SOURCE"]))
    names = [name for name in os.environ.get("SIMPAN_ENTRY", "").split(",") if name]
    plan = Plan()
    if os.environ["SIMPAN_FORM"] == "program":
        start = layout.main_file(files, names)
    else:
        driver = load_driver()
        found = entry.choose(files, names or driver.get("ENTRY", []), driver.get("ARITY"))
        start, plan.entry, plan.receiver = found.file, found.qualified_name, found.receiver()
        trials.remove(files, found.name)
    if start.error:
        raise start.error
    used = sources.reachable(start, files)
    plan.start = str(start.path)
    plan.code = {str(file.path): file.compile() for file in used if not file.error}
    layout.place(start, files, plan)
    plan.preload = sorted(PRELOADABLE & {name for file in used for name in file.imports})
    return plan


def main() -> int:
    try:
        make_plan().save(os.environ["SIMPAN_BUILD"])
    except Skip as reason:
        print(reason, file=sys.stderr)
        return NOTHING_TO_RUN
    except SyntaxError as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    return 0


sys.exit(main())
