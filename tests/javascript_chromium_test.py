"""The sample pages, right and wrong, give the judge the transcripts that they give in Chromium."""

import json
import subprocess

import pytest
from harness import CASES, ROOT, run, verdicts

MOVES = "RIGHT RIGHT RIGHT DOWN DOWN DOWN LEFT UP DOWN LEFT RIGHT UP LEFT LEFT RIGHT RIGHT".split()
PLAYS = {
    "baseball": [
        ["secret 425", "guess 456", "guess 120", "guess", "guess 44", "guess 789", "guess 245"],
        ["secret 918", "guess 918", "secret 372", "guess 918", "guess 371", "guess 372"],
    ],
    "falling-stones": [
        ["draw", "RIGHT", "RIGHT", "LEFT", "draw", "tick", "draw", "tick 5", "draw"],
        [command for move in MOVES for command in (move, "tick", "draw", "tick")],
    ],
}
PAGES = [(name, page) for name in PLAYS for page in sorted((CASES / name).glob("samples/page/*"))]


@pytest.mark.parametrize("exercise, page", PAGES, ids=[page.name for _, page in PAGES])
def test_a_page_behaves_as_in_chromium(tmp_path, exercise, page):
    orders = {"exercise": exercise, "folder": str(page), "cases": PLAYS[exercise]}
    transcripts = json.loads(subprocess.check_output(
        ["node", ROOT / "tests" / "pages_in_chromium.mjs"], input=json.dumps(orders).encode()))
    cases = [
        {"name": f"play {number}", "commands": commands, "expect": transcript}
        for number, (commands, transcript) in enumerate(zip(PLAYS[exercise], transcripts))
    ]
    suite = {"exercise": exercise, "submission": {"form": "page"}, "cases": cases}
    (tmp_path / "suite.yaml").write_text(json.dumps(suite, ensure_ascii=False), encoding="utf-8")
    record = run(tmp_path / "suite.yaml", page)
    assert verdicts(record) == ["pass", "pass"], record
