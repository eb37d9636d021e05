import json
import re
import shutil
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner
from rulewright.cli import group

STALL = Path(__file__).with_name("stall.yaml")
HEADER = 'msgid ""\nmsgstr ""\n"Language: {}\\n"\n\n'


class Desk:
    """A folder with the pack `stall.yaml`, and a catalogue `ours.po`."""

    pack, po = Path("stall.yaml"), Path("ours.po")

    def run(self, *arguments):
        environment = {"RULEWRIGHT_DEBUG": "1", "COLUMNS": "100"}
        return CliRunner().invoke(group, arguments, env=environment, catch_exceptions=False)

    def translate(self, language="de", pack="stall.yaml"):
        return self.run("translate", pack, "--language", language, "--out", "ours.po")

    def write(self, entries, language="de"):
        """The entries start on line 5."""
        self.po.write_text(HEADER.format(language) + entries, encoding="utf-8")

    def edit(self, old, new):
        text = self.pack.read_text()
        assert old in text
        self.pack.write_text(text.replace(old, new))

    def show(self, card, language="ours.po", pack="stall.yaml"):
        return self.run("show", pack, card, "--language", language, "--json")

    def text(self, card, **options):
        return json.loads(self.show(card, **options).stdout)["cards"][0]["text"]

    def catalog(self):
        with self.po.open("rb") as file:
            return read_po(file, abort_invalid=True)

    def fill_in_capitals(self):
        """So that any small letter in the output has not been through the catalogue."""

        def shouted(text):
            return re.sub(
                r"\{\{|\{\w+\}|[^{]+", lambda m: m[0] if "{" in m[0] else m[0].upper(), text
            )

        catalog = self.catalog()
        for entry in catalog:
            if entry.id:
                plural = entry.pluralizable
                entry.string = tuple(map(shouted, entry.id)) if plural else shouted(entry.id)
        with self.po.open("wb") as file:
            write_po(file, catalog)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    shutil.copy(STALL, tmp_path)
    monkeypatch.chdir(tmp_path)
    return Desk()
