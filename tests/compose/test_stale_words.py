"""A designer's words never print for a rule that has changed, and never go without a word."""

from pathlib import Path

import pytest
from rulewright.backends.wording import Wording, plain
from rulewright.pipeline import compile_pack

PACK = """
format: 2
pack: fair
players: [2]
resources: {coin: {}, point: {}}
values: {wage: 2}
kinds: {card: {fields: {pile: [A, B], prize: number, effect: effect}}}
phrases:
  work: gain wage coins
  rest: {does: gain 1 point, says: put your feet up, reminder: Only by day.}
terms:
  worth: {is: coins plus wage, says: your coins plus two}
setup:
  purses: {does: each player gains wage coins, says: "Take {wage} coins each."}
cards:
  plain: {effect: gain 1 coin, text: Have a coin., reminder: It comes from the bank., pile: A}
  named: {values: {n: 3}, effect: gain n coins, text: "Have {n}.", reminder: From the bank.}
  typed: {values: {n: 3}, effect: gain n coins, reminder: All three are yours.}
  read: {prize: 4, effect: gain coins equal to the prize of this card, text: Have four coins.}
  hides: {effect: work, text: Have two coins.}
  tells: {effect: work, text: Go to work.}
"""


@pytest.fixture
def changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fair").mkdir()
    Path("fair/pack.yaml").write_text(PACK)

    def compiled(change, name="ours", extends="fair"):
        heading = f"format: 2\nvariant: {name}\nextends: {extends}\n"
        Path(f"{name}.yaml").write_text(f"{heading}change: {change}\n")
        return compile_pack(f"{name}.yaml")

    return compiled


def flagged(result):
    result.require()
    stale = [one for one in result.diagnostics if one.code == "stale-words"]
    assert all((one.severity, one.line) == ("warning", 4) for one in stale)
    return sorted(" ".join(one.message.split()[1:4:2]).replace('"', "") for one in stale)


def card(result, id):
    return plain(Wording(result.pack).card(next(c for c in result.pack.cards if c.id == id)))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("{plain: {effect: gain 1 point}}", ["`reminder` plain", "`text` plain"]),
        ("{plain: {effect: gain 1 point, text: , reminder: }}", []),
        ("{plain: {effect: gain 1 point, reminder: From the box.}}", ["`text` plain"]),
        ("{plain: {count: 3, pile: B, name: Other}}", []),
        ("{named: {values: {n: 4}}}", []),
        ("{typed: {values: {n: 4}}}", ["`reminder` typed"]),
        ("{read: {prize: 5}}", ["`text` read"]),
        ("{phrases: {rest: gain 2 points}}", ["`reminder` rest", "`says` rest"]),
        ("{phrases: {work: gain 1 point}}", ["`text` hides"]),
        ("{values: {wage: 3}}", ["`says` worth", "`text` hides"]),
        ("{values: {wage: 3}, hides: {text: Have three coins.}}", ["`says` worth"]),
    ],
)
def test_what_is_flagged(changed, change, words):
    assert flagged(changed(change)) == words


def test_stale_words_give_way_and_sound_ones_stay(changed):
    result = changed("{values: {wage: 3}, plain: {effect: gain 1 point}, named: {values: {n: 4}}}")
    assert card(result, "plain") == "Gain 1 point."
    assert card(result, "named") == "Have 4.\nFrom the bank."
    assert (card(result, "hides"), card(result, "tells")) == ("Work.", "Go to work.")
    assert (result.pack.terms["worth"].says, result.pack.setup[0].says) == (
        "",
        "Take 3 coins each.",
    )


def test_a_variants_own_words_go_stale_under_a_later_one(changed):
    changed("{hides: {text: Have a wage of two.}}", name="first")
    later = changed("{phrases: {work: gain 1 point}}", extends="first.yaml")
    assert flagged(later) == ["`text` hides"]
    assert later.diagnostics[0].related[0].file == "first.yaml"
