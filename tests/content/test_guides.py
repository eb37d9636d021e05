"""The tutorial and the guides, followed from top to bottom in an empty folder.

A `yaml` block is saved under the name in its first line, an `sh` block is run, and the lines of a
`text` block must be in what was last printed. A block marked with a pack's name is an effect.
"""

import re
import shlex
import shutil
from pathlib import Path
from textwrap import indent

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_variants

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ("tutorial.md", "house-rules.md", "your-own-game.md", "language.md")
CARD_SECTIONS = {"orleans": "events", "andromeda": "special events", "fair.yaml": "events"}
# Training a bot is slow, and the editor runs until it is stopped.
SHORTCUTS = {
    "play": ["--bots", "random"],
    "playtest": ["--bots", "random", "--games", "4", "--jobs", "1"],
    "edit": ["--help"],
}


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def run(line):
    program, *arguments = shlex.split(line)
    assert program == "rulewright"
    arguments += SHORTCUTS.get(arguments[0], [])
    typed = "1\n" * 200 if arguments[0] == "play" else ""
    result = CliRunner().invoke(group, arguments, typed, {"RULEWRIGHT_DEBUG": "1"})
    assert result.exit_code == 0, f"{line}\n{result.output}"
    assert "warning" not in result.stderr
    if "--out" in arguments:
        assert Path(arguments[arguments.index("--out") + 1]).stat().st_size
    return result.stdout


def check_effect(pack, effect):
    pile = "      pile: A\n" * (pack == "orleans")
    variant = (
        f"format: 2\nvariant: sentences\nextends: {pack}\nadd:\n  {CARD_SECTIONS[pack]}:\n"
        f"    sentences:\n{pile}      effect: |\n{indent(effect, ' ' * 8)}"
    )
    Path("sentences.yaml").write_text(variant, encoding="utf-8")
    assert compile_pack("sentences.yaml").diagnostics == ()


@pytest.mark.parametrize("page", PAGES)
def test_the_page_can_be_followed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DOCS / "fair.yaml", tmp_path)
    printed = []
    for language, block in re.findall(r"```([\w.]+)\n(.*?)```", read(page), re.DOTALL):
        lines = block.splitlines()
        if language == "yaml":
            Path(lines[0].removeprefix("# ")).write_text(block, encoding="utf-8")
        elif language == "sh":
            printed = "".join(map(run, lines)).splitlines()
        elif language == "text":
            assert [line for line in printed if line in lines] == lines, printed
        else:
            check_effect(language, block)
    assert list(tmp_path.glob("*.pdf")) or page == "language.md"


@pytest.mark.parametrize("page", PAGES)
def test_its_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", read(page))
    assert [link for link in links if not (DOCS / link).exists()] == []


def test_the_shipped_variants_are_listed():
    listed = re.findall(r"(?m)^\| `([\w-]+)` \|", read("house-rules.md"))
    assert sorted(listed) == sorted(shipped_variants())
