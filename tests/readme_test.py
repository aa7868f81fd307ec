"""The README's suite gives the output that it shows, and every link in the docs leads somewhere."""

import re

import pytest
from harness import CASES, ROOT, judge

README = (ROOT / "README.md").read_text()


def test_the_shown_output_is_real(tmp_path):
    (tmp_path / "calculator.yaml").write_text(re.search(r"```yaml\n(.*?)```", README, re.S)[1])
    (tmp_path / "cases").symlink_to(CASES)
    command, shown = re.search(r"```console\n\$ judge (.*?)\n(.*?)sandbox:", README, re.S).groups()
    assert judge(*command.split(), cwd=tmp_path, status=1).stdout.split("sandbox:")[0] == shown


PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(CASES.glob("*/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
