"""What the checker spells out as several nodes is printed in a card's few words, which compile."""

import json
from pathlib import Path

import pytest
from rulewright.backends.wording import Wording, plain
from rulewright.pipeline import compile_text

HERE = Path(__file__).parent
FAIR = (HERE.parents[2] / "docs" / "fair.yaml").read_text(encoding="utf-8")
CASES = dict(
    case.split("\n> ") for case in (HERE / "stock.txt").read_text("utf-8").strip().split("\n\n")
)


@pytest.fixture(scope="module")
def generated():
    effects = [*CASES, *CASES.values()]
    cards = (f"  rule-{n}: {{effect: {json.dumps(one)}}}\n" for n, one in enumerate(effects))
    pack = compile_text(FAIR.partition("\nevents:")[0] + "\nevents:\n" + "".join(cards)).require()
    wording = Wording(pack)
    texts = (wording.generated(card.effects["effect"]) for card in pack.sorts["event"].entries)
    return dict(zip(effects, map(plain, texts), strict=True))


@pytest.mark.parametrize(("typed", "text"), CASES.items(), ids=list(CASES))
def test_it_is_printed_so_and_that_text_is_understood_alike(generated, typed, text):
    assert generated[typed] == text
    assert generated[text] == text
