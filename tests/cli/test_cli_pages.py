"""The examples of docs/commands.md and docs/embedding.md, run as a reader would."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from rulewright.cli import group

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text)


def run_lines(cli, block):
    for line in block.splitlines():
        result = cli(*shlex.split(line)[1:])
        assert result.exit_code == 0, f"{line}\n{result.output}"
        assert "No question was left" not in result.stderr


@pytest.mark.parametrize(
    "block", [block for _, block in blocks("commands.md")], ids=lambda block: block.split()[1]
)
def test_the_commands_page(cli, block):
    run_lines(cli, block)


def test_the_commands_page_has_every_command():
    text = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert [
        name for name in group.list_commands(click.Context(group)) if f"`{name} " not in text
    ] == []


def test_the_formats_page(cli):
    (_, before), (_, upgrading), (_, after), (_, comparing) = blocks("formats.md")
    Path("ours.yaml").write_text(before)
    run_lines(cli, upgrading + comparing)
    assert Path("ours.yaml").read_text() == after


def test_the_embedding_page(cli, capsys):
    playing, own_state, printed, building, standalone = (b for _, b in blocks("embedding.md"))
    exec(playing, {})
    assert "Ann " in capsys.readouterr().out
    exec(own_state, {})
    assert capsys.readouterr().out == printed

    run_lines(cli, building)
    # -S leaves out every installed package, and -E the checkout.
    command = [sys.executable, "-S", "-E", "-c", standalone]
    done = subprocess.run(command, cwd="built", capture_output=True, text=True)
    assert re.fullmatch(r"Won by( Ann| Ben)+\n", done.stdout), done.stderr
