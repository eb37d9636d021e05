"""Cards in the manner of well-known games, none of which the language was designed around."""

from pathlib import Path

import pytest
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack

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
