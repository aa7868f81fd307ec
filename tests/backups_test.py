"""In every language, the work is graded and not an older version kept in a folder beside it."""

import pytest
from harness import run, verdicts, write

# Each prints or returns WORD. The backup gets the likelier file name, and the longer code.
PROGRAMS = {
    "c": '#include <stdio.h>\nint main() { getchar(); puts(WORD); }',
    "py": "input()\nprint(WORD)",
    "js": "require('fs').readFileSync(0); console.log(WORD);",
    "java": """public class NAME { public static void main(String[] a) throws Exception {
        System.in.read(); System.out.println(WORD); } }""",
}
FUNCTIONS = {
    "py": "def solve(commands):\n    return [WORD]",
    "js": "function solve(commands) { return [WORD]; }",
    "java": "class NAME { static String[] solve(String[] c) { return new String[] {WORD}; } }",
}


@pytest.mark.parametrize(
    "form, extension, code",
    [("program", *each) for each in PROGRAMS.items()]
    + [("function", *each) for each in FUNCTIONS.items()],
    ids=lambda value: value[:8],
)
def test_a_backup_is_chosen_last(tmp_path, form, extension, code):
    entry = ", entry: solve" if form == "function" else ""
    main = "Main" if extension == "java" else "main"
    word = '("old") + ("er")' if form == "function" else '"old"'
    files = {
        "suite.yaml": f"""
            submission: {{form: {form}{entry}}}
            cases: [{{name: one, commands: [a], expect: [new]}}]""",
        f"kim/Lab.{extension}": code.replace("NAME", "Lab").replace("WORD", '"new"'),
        f"kim/Old/{main}.{extension}": code.replace("NAME", main).replace("WORD", word),
    }
    write(tmp_path, files)
    assert verdicts(run(tmp_path / "suite.yaml", tmp_path / "kim")) == ["pass"]
