import shutil
from pathlib import Path
from textwrap import dedent

import pdfplumber
import pytest
from click.testing import CliRunner
from rulewright.cli import group

BAZAAR = Path(__file__).parent / "bazaar"


class Shop:
    """The current folder, with the pack `bazaar` in it."""

    def __init__(self):
        self.opened = []

    def write(self, name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)

    def run(self, *arguments, pack="bazaar"):
        environment = {"RULEWRIGHT_DEBUG": "1", "COLUMNS": "80"}
        command = ["print", pack, *arguments]
        return CliRunner().invoke(group, command, env=environment, catch_exceptions=False)

    def made(self, name, *arguments, pack="bazaar"):
        result = self.run("--out", name, *arguments, pack=pack)
        assert result.exit_code == 0, result.output
        return Path(name)

    def pdf(self, *arguments, pack="bazaar"):
        name = f"out-{len(self.opened)}.pdf"
        self.opened.append(pdfplumber.open(self.made(name, *arguments, pack=pack)))
        return self.opened[-1]

    def text(self, *arguments, pack="bazaar"):
        """In the order in which it was set, so that cards and columns do not mix."""
        pages = self.pdf(*arguments, pack=pack).pages
        words = (word for page in pages for word in page.extract_words(use_text_flow=True))
        return " ".join(" ".join(word["text"] for word in words).split())

    def refused(self, *arguments, pack="bazaar", status=1):
        """What the command says, having written nothing."""
        before = set(Path().rglob("*"))
        result = self.run("--out", "refused.pdf", *arguments, pack=pack)
        assert result.exit_code == status, result.output
        assert set(Path().rglob("*")) == before
        return result.stderr.replace("bazaar\\", "bazaar/")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    folder = tmp_path / "à imprimer"
    shutil.copytree(BAZAAR, folder / "bazaar")
    monkeypatch.chdir(folder)
    shop = Shop()
    yield shop
    for document in shop.opened:
        document.close()
