"""The module of a card that a variant adds."""

import pytest
from rulewright.pipeline import compile_text

SPY = "add: {characters: {mole: {name: Mole, spaces: [monk], effect: gain 1 coin%s}}}"


def compiled(body, format=2):
    return compile_text(f"format: {format}\nvariant: v\nextends: orleans@1\n{body}")


def module_of(compilation, id="mole"):
    return next(card for card in compilation.require().cards if card.id == id).presence.module


@pytest.mark.parametrize(
    ("body", "module"),
    [
        (SPY % "", "intrigue"),
        (SPY % ", module: none", ""),
        (SPY % ", module: orders", "orders"),
        (SPY % ", without: intrigue", ""),
        ("module: none\n" + SPY % "", ""),
        ("module: orders\n" + SPY % "", "orders"),
        ("add: {events: {mole: {name: Mole, pile: A, effect: gain 1 coin}}}", ""),  # they differ
    ],
)
def test_format_2(body, module):
    assert module_of(compiled(body)) == module


def test_format_1_keeps_it_in_every_game_and_warns():
    compilation = compiled(SPY % "", format=1)
    (warning,) = (one for one in compilation.diagnostics if one.code == "old-reading")
    assert (module_of(compilation), warning.line, warning.column) == ("", 4, 20)
    assert '"module: intrigue"' in warning.hint


def test_a_change_can_take_a_card_out_of_its_module():
    assert module_of(compiled("change: {fraud: {module: none}}"), "fraud") == ""


PACK = """\
format: 2
pack: p
players: [2]
modules: {%s: {}}
resources: {coin: {}}
tables: {towns: {rows: {Ely: {module: none}}}}
kinds: {card: {}}
cards:
  hen: {module: %s, effect: gain 1 coin}
  mole: {effect: gain 1 coin}
"""


def test_a_packs_own_cards_stay_as_they_are_written():
    assert module_of(compile_text(PACK % ("farm", "farm"))) == ""


def test_a_module_called_none_is_that_module():
    assert module_of(compile_text(PACK % ("none", "none")), "hen") == "none"
