"""The README's variant and commands work as typed, and every link in the manual leads somewhere."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from rulewright.cli import group

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
NEEDS_A_PERSON = ("serve", "edit")


def test_the_commands_work_on_the_variant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my-rules.yaml").write_text(re.findall(r"```yaml\n(.*?)```", README, re.S)[0], "utf-8")
    said = {}
    for line in re.findall(r"^\$ rulewright (.*)", README, re.M):
        command, *arguments = shlex.split(line)
        if command == "playtest":
            arguments += ["--games", "4", "--bots", "random", "--jobs", "1"]
        if command not in NEEDS_A_PERSON:
            result = CliRunner().invoke(group, [command, *arguments])
            assert result.exit_code == 0, result.output
            said[command] = result.output
    assert "1 coin for every 4 coins" in said["diff"]
    assert "Ann pays 3 coins" in said["try"]
    assert Path("tax.pdf").read_bytes().startswith(b"%PDF")
    assert "my-rules" in Path("report.html").read_text("utf-8")


def test_links_lead_somewhere_and_every_page_is_listed():
    pages = sorted((ROOT / "docs").glob("*.md"))
    for page in (ROOT / "README.md", *pages):
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
    assert [page.name for page in pages if f"docs/{page.name}" not in README] == []
