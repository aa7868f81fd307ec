"""Grades many small hand-ins in one run of the judge."""

import json

from harness import judge, write


def grade_variants(folder, suite, variants, *flags):
    """{name: results}, for variants given as {name: {path: text}}."""
    write(folder, {"suite.yaml": suite})
    for name, files in variants.items():
        write(folder / "class" / name, files)
    out = folder / "out"
    judge("grade", folder / "suite.yaml", folder / "class", "--out", out, "--no-cache", *flags,
          status=0)
    record = json.loads((out / "results.json").read_text(encoding="utf-8"))
    return {student["name"]: student["results"] for student in record["submissions"]}


def failures(results):
    return [result for result in results if result["verdict"] != "pass"]


def changed(text, *pairs):
    """`text` with each old part, which must be in it, replaced by the new."""
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text
