from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest
from rulewright.compose.composition import compose
from rulewright.compose.document import Document
from rulewright.compose.files.extends_chain import Gatherer
from rulewright.compose.validation.shapes import plain
from rulewright.diagnostics import Diagnostic
from rulewright.report import render

MARKET = """\
format: 1
pack: market
name: Market
players: [2, 3]
basis: rulebook
resources:
  coin:
values:
  tax: 3
kinds:
  event:
    fields: {pile: [A, B], effect: effect}
tables:
  towns:
    row: town
    fields: {size: number}
    rows:
      Tours: {size: 1}
      Blois: {size: 2}
phrases:
  suffer for {count}: lose count coins
defaults:
  shortfall: {coins: all they have}
events:
  tax-a:
    name: Tax
    pile: A
    basis: ruling
    note: The rulebook does not say who pays.
    values: {amount: 3}
    effect: each player pays amount coins
    text: Everyone pays {amount}.
    examples:
      - {given: {Ann: {coins: 5}}, expect: {Ann: {coins: 2}}}
  plague:
    name: Plague
    pile: B
    effect: suffer for 2
    examples:
      - {given: {Ann: {coins: 5}}, expect: {Ann: {coins: 3}}}
      - {given: {Ann: {coins: 5}}, then: [{play: tax-a, expect: {Ann: {coins: 0}}}]}
"""


@dataclass
class Composed:
    document: Document | None
    diagnostics: list[Diagnostic]
    report: str

    @property
    def data(self):
        assert self.report == ""
        return plain(self.document.root)

    @property
    def codes(self):
        return [diagnostic.code for diagnostic in self.diagnostics]


class Desk:
    """A working folder that starts with the pack `market` in it."""

    def write(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(dedent(text), encoding="utf-8")
        return name

    def variant(self, name, body="", extends="market"):
        heading = f"format: 1\nvariant: {name}\nextends: {extends}\n"
        return self.write(f"{name}.yaml", heading + dedent(body))

    def compose(self, reference="market", overlay=None):
        gatherer = Gatherer(overlay or {})
        top = gatherer.from_reference(reference)
        document = top and compose(top, gatherer.diagnostics)
        # The tax's own text goes stale at most changes, which test_stale_words.py is about.
        told = [one for one in gatherer.diagnostics if one.code != "stale-words"]
        return Composed(document, told, render(told, gatherer.texts.by_label).replace("\\", "/"))

    def changed(self, body):
        return self.compose(self.variant("house", body))


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    desk = Desk()
    desk.write("market/pack.yaml", MARKET)
    return desk
