"""A slip in a flag destroys no input, and a submission never sees the cases."""

import zipfile

import pytest
from harness import judge, run, verdicts, write

FILES = {
    "suite.yaml": """
        reference: reference.py
        include: [more.yaml, pairs]
        generate: {cases: 3, commands: [a]}
    """,
    "more.yaml": "cases: [{name: one, commands: [a], expect: [A]}]",
    "pairs/1.in": "b\n",
    "pairs/1.ans": "B\n",
    "reference.py": "print(input().upper())",
    "students/kim.py": "print(input())",
    "students/lee.html": "<p>my work",
    "students/park/index.html": "<p>my work",
    "sheet.csv": "Name,Grade\nkim,\n",
    "overrides.yaml": "kim: {language: python}",
}
RUN = ["run", "suite.yaml", "--submission", "students/kim.py"]
GRADE = ["grade", "suite.yaml", "students", "--gradebook=sheet.csv", "--overrides=overrides.yaml"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        *([*RUN, "--save", name] for name in ["more.yaml", "reference.py", "students/kim.py"]),
        *([*RUN, f"--report=json={name}"] for name in ["suite.yaml", "pairs/1.in", "pairs/1.ans"]),
        *([*GRADE, "--out=m", f"--report=csv={name}"] for name in ["sheet.csv", "overrides.yaml"]),
        *([*GRADE, "--out", out] for out in [".", "students/", "students/park", "students/a/b"]),
    ],
    ids=lambda command: " ".join(command[-2:]),
)
def test_no_output_replaces_an_input(tmp_path, command):
    before = contents(write(tmp_path, FILES))
    assert "another" in judge(*command, cwd=tmp_path, status=2).stderr
    assert contents(tmp_path) == before


def test_results_may_have_a_folder_of_their_own_in_the_class(tmp_path):
    write(tmp_path, FILES)
    for _ in range(2):
        assert "3 students" in judge(*GRADE, "--out=students/marks", cwd=tmp_path, status=0).stdout


def test_cases_inside_the_submission_are_left_out_of_it(tmp_path):
    write(
        tmp_path,
        {
            "tests/suite.yaml": """
                include: [more.yaml, ../data]
                cases: [{name: list, commands: [], expect: [main.py notes.txt]}]
            """,
            "tests/more.yaml": "cases: [{name: b, commands: [], expect: [b], hidden: true}]",
            "data/1.in": "",
            "data/1.ans": "main.py notes.txt",
            "data/notes.txt": "",
            "main.py": """
                from pathlib import Path
                print(*sorted(p.name for p in Path(__file__).parent.rglob("*") if p.is_file()))
            """,
        },
    )
    assert verdicts(run("tests/suite.yaml", ".", cwd=tmp_path)) == ["wrong-answer", "pass", "pass"]


def test_a_pack_holds_the_folder_that_drivers_share(tmp_path):
    suite = """
        submission: {form: function, driver: drivers/function}
        cases: [{name: a, commands: [], expect: [a]}]
    """
    files = {"drivers/function/driver.js": "", "drivers/shared/words.js": ""}
    write(tmp_path, {"suite.yaml": suite, **files})
    judge("pack", "suite.yaml", "--gradescope", "a.zip", cwd=tmp_path, status=0)
    names = zipfile.ZipFile(tmp_path / "a.zip").namelist()
    assert all(any(name.endswith(wanted) for name in names) for wanted in files)


def test_a_saved_counterexample_expects_the_references_very_bytes(tmp_path):
    suite = "{reference: reference.py, compare: exact, generate: {cases: 3, commands: [a]}}"
    write(tmp_path, {"s.yaml": suite, "reference.py": "print(1, end='')", "wrong.py": "print(2)"})
    judge("run", "s.yaml", "--submission=wrong.py", "--save=saved.yaml", cwd=tmp_path, status=1)
    judge("run", "saved.yaml", cwd=tmp_path, status=0)
