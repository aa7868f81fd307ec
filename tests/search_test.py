"""Generating, shrinking, naming, saving and auditing, through the command line."""

import json

import pytest
from harness import CASES, judge, run, verdicts, write

RIGHT = (CASES / "stack-calculator" / "samples" / "program" / "right.py").read_text()
GENERATING = "exercise: stack-calculator\ngenerate: {cases: 1000}\nlimits: {time: 1s}\n"


def search(tmp_path, old, new, *flags):
    assert old in RIGHT
    write(tmp_path, {"suite.yaml": GENERATING, "work.py": RIGHT.replace(old, new)})
    [result] = run(tmp_path / "suite.yaml", tmp_path / "work.py", *flags)["results"]
    return result


def engine(commands):
    return judge(
        "play", "stack-calculator", input="\n".join(commands), status=0
    ).stdout.splitlines()


@pytest.mark.parametrize(
    "old, new, length",
    [
        ("len(stack) == 8", "len(stack) == 9", 9),
        ("len(commands) > 100", "len(commands) >= 100", 100),
        ('["A"] - registers["B"]', '["B"] - registers["A"]', 6),
        ('print("UNKNOWN")', 'print("UNKNOWN") if command != "POPC" else None', 1),
    ],
)
def test_a_counterexample_is_true_and_no_command_can_go(tmp_path, old, new, length):
    found = search(tmp_path, old, new)["counterexample"]
    commands = found["commands"]
    assert len(commands) == length and found["expected"] == engine(commands) != found["actual"]
    shorter = [commands[:at] + commands[at + 1 :] for at in range(length)]
    cases = [
        {"name": str(at), "commands": one, "expect": engine(one)} for at, one in enumerate(shorter)
    ]
    write(tmp_path, {"shorter.yaml": json.dumps({"cases": cases})})
    assert set(verdicts(run(tmp_path / "shorter.yaml", tmp_path / "work.py"))) == {"pass"}


def test_a_known_mistake_is_named_with_the_law_that_it_breaks(tmp_path):
    result = search(tmp_path, "len(stack) == 8", "len(stack) == 9")
    assert "8" in result["law"] and result["mistake"]["advice"]


def test_a_known_mistake_is_named_in_spite_of_a_rarer_slip():
    folder = CASES / "stack-calculator"
    work = folder / "samples" / "class" / "subtly-wrong-javascript"
    [result] = run(folder / "program.yaml", work, "--filter", "generated")["results"]
    assert result["mistake"]["name"] == "zero-is-unset"


def test_a_program_that_prints_nothing_is_not_given_a_name(tmp_path):
    assert "mistake" not in search(tmp_path, "\nmain()", "\n")


def test_a_mistake_that_only_looks_like_a_known_one_is_not_named(tmp_path):
    result = search(tmp_path, "len(stack) == 8", "len(stack) >= 8 and value != 0")
    assert len(result["counterexample"]["commands"]) == 9 and "mistake" not in result


@pytest.mark.parametrize(
    "fault, verdict", [("1 / 0", "runtime-error"), ("while 1: pass", "time-limit")]
)
def test_crashes_and_time_outs_shrink(tmp_path, fault, verdict):
    result = search(tmp_path, 'print("OVERFLOW")', fault)
    assert result["verdict"] == verdict and len(result["counterexample"]["commands"]) == 9


def test_a_program_that_answers_differently_on_a_repeat_is_reported(tmp_path):
    result = search(tmp_path, 'print("UNKNOWN")', "print(__import__('os').urandom(8).hex())")
    assert result["unstable"] and "mistake" not in result


def test_saved_counterexamples_run(tmp_path):
    saved = tmp_path / "saved" / "found.yaml"
    search(tmp_path, "len(stack) == 8", "len(stack) == 7", "--save", saved)
    judge("run", saved, status=0)
    judge("run", saved, "--submission", tmp_path / "work.py", status=1)
    refused = judge("run", tmp_path / "suite.yaml", "--save", tmp_path / "suite.yaml", status=2)
    assert "replace" in refused.stderr and (tmp_path / "suite.yaml").read_text() == GENERATING


def test_the_cases_that_an_audit_offers_close_its_gaps(tmp_path):
    thin = "exercise: baseball\ncases:\n"
    thin += "  - {name: win, commands: [secret 123, guess 123], expect: [3스트라이크]}\n"
    suite = write(tmp_path, {"suite.yaml": thin}) / "suite.yaml"
    report = judge("audit", suite, status=1).stdout
    assert "MISSED" in report
    suite.write_text(thin + report.split("to catch the rest:\n")[1])
    judge("run", suite, status=0)
    judge("audit", suite, status=0)


TOTAL = "import sys\ntotal = 0\nfor line in sys.stdin:\n    total += int(line[4:])\n    print(%s)\n"
OWN = """
    reference: reference.py
    mistakes: [wrong.py]
    cases: [{name: adds, commands: [ADD 1], expect: [1]}]
    generate: {cases: 100, commands: ["ADD {-5..5}"]}
"""


def test_an_exercise_of_ones_own_generates_shrinks_and_audits(tmp_path):
    files = {"suite.yaml": OWN, "reference.py": TOTAL % "total", "wrong.py": TOTAL % "abs(total)"}
    suite = write(tmp_path, files) / "suite.yaml"
    judge("run", suite, status=0)
    found = run(suite, tmp_path / "wrong.py", "--save", tmp_path / "saved.yaml")["results"][1]
    shown = [found["counterexample"][part] for part in ["commands", "expected", "actual"]]
    assert shown == [["ADD -1"], ["-1"], ["1"]]
    judge("run", tmp_path / "saved.yaml", status=0)
    assert "ADD -1" in judge("audit", suite, status=1).stdout


def test_a_reference_that_crashes_is_the_authors_error(tmp_path):
    files = {"suite.yaml": OWN, "reference.py": TOTAL % "1 // total", "wrong.py": TOTAL % "total"}
    write(tmp_path, files)
    done = judge("run", "suite.yaml", "--submission", "wrong.py", status=2, cwd=tmp_path)
    assert done.stderr.startswith("suite.yaml:4:") and "ZeroDivisionError" in done.stderr
