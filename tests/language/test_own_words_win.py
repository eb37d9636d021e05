"""A stock phrase of cards never takes over a pack's own name."""

from pathlib import Path

import pytest
from rulewright.model import expressions as e
from rulewright.model.walk import find
from rulewright.pipeline import compile_pack

PACK = """\
format: 2
pack: p
players: [2]
resources: {{coin: {{}}, point: {{}}}}
defaults: {{currency: coins, ties: get the full prize}}
terms: {{{name}: the next player}}
kinds: {{card: {{}}}}
cards: {{one: {{effect: "{effect}"}}}}
"""


@pytest.mark.parametrize(
    "name", ["leader", "highest unique bidder", "richest player", "rest", "excess", "result"]
)
def test_a_term_keeps_its_name(tmp_path, name):
    file = Path(tmp_path, "pack.yaml")
    result = compile_pack(file, {file: PACK.format(name=name, effect=f"The {name} gains 1 coin.")})
    assert [one.code for one in result.diagnostics if one.code != "never-happens"] == []
    (card,) = result.pack.cards
    assert {use.term for use in find(card.effects["effect"].body, e.TermUse)} == {name}


def test_a_letter_in_a_name_is_no_article(tmp_path):
    file = Path(tmp_path, "pack.yaml")
    pack = PACK.format(name="rival", effect="Advance 1 on any lane track.")
    result = compile_pack(file, {file: pack + "tracks: {lane A: {to: 5}, lane B: {to: 5}}\n"})
    assert [one.code for one in result.diagnostics] == ["unknown-word"]
