"""Cards in the manner of well-known games, none of which the language was designed around."""

from pathlib import Path

import pytest
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack, compile_text

PACKS = sorted((Path(__file__).parent / "borrowed").glob("*.yaml"))


def test_ten_games_are_borrowed_from():
    assert len(PACKS) >= 10


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.stem)
def test_the_cards_can_be_written_and_play_as_they_should(path):
    compilation = compile_pack(path)
    assert compilation.diagnostics == ()
    pack = compilation.require()
    rules, cases = rules_of(pack, examples=True), trials.cases_of(pack)
    assert cases
    assert [failure for case in cases if (failure := trials.run_case(rules, case))] == []
    assert trials.untested(pack) == []


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).with_name("fans").glob("*.yaml")), ids=lambda file: file.stem
)
def test_fan_cards_play_as_they_were_first_typed(file):
    pack = compile_pack(file).require()
    own = {card.id for card in pack.cards if card.provenance.variant}
    cases = [case for case in trials.cases_of(pack) if case.owner in own]
    rules = rules_of(pack, examples=True)
    assert {case.owner for case in cases} == own
    assert [failure for case in cases if (failure := trials.run_case(rules, case))] == []


SECTIONS = {"calimala": ("families", ""), "orleans": ("characters", ", spaces: [knight]")}
ORLEANS = {
    "Hire 2 different followers.": "wrong-shape",
    "Draw 2 followers.": "wrong-shape",
    "Move your merchant along a road, taking 1 good from it.": "wrong-shape",
    "Each player draws a card.": "wrong-shape",
    "This round, whenever you move your merchant, gain 1 coin.": "assumed",
}
CALIMALA = {
    "You may pay 1 marble to build a ship.": "assumed",
    "Gain 3 wood and marble in any combination.": "wrong-shape",
    "Swap ships with another player.": "wrong-shape",
    "Gain 1 wood and 1 brick for each ship you have.": "wrong-shape",
    "This turn, trade houses cost 1 brick more.": "assumed",
    "Take 1 of your cloth from Lisbon.": "assumed",
    "Gain 1 point for each cube you have left.": "assumed",
    "Discard a Ship.": "assumed",
    "Gain 1 artwork.": "wrong-shape",
    "Gain 1 point for each of your churches.": "wrong-type",
    "Gain 1 trade house.": "assumed",
    "Gain 1 point for each cloth in London.": "assumed",
    "This turn, whenever a player scores a church, gain 1 point.": "assumed",
}


@pytest.mark.parametrize(("pack", "doubtful"), [("orleans", ORLEANS), ("calimala", CALIMALA)])
def test_a_fan_card_that_would_play_otherwise_than_it_reads_is_not_passed_in_silence(
    pack, doubtful
):
    section, more = SECTIONS[pack]

    def said(texts):
        cards = "".join(
            f"    fan-{n}: {{effect: '{text}'{more}}}\n" for n, text in enumerate(texts)
        )
        found = compile_text(f"format: 2\nvariant: v\nextends: {pack}\nadd:\n  {section}:\n{cards}")
        return {texts[one.line - 6]: one.code for one in found.diagnostics}

    warned = [text for text, code in doubtful.items() if code == "assumed"]
    assert said(list(doubtful)) | said(warned) == doubtful
