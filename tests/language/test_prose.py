"""A rule that is typed as prose is printed as it was typed, and any other gets generated text."""

from textwrap import indent

import pytest
from rulewright.backends.wording import Wording, plain
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PACK = """\
format: 2
pack: inn
players: [2, 3]
values: {toll: 3, tip: 1, purse: {2: 12, 3: 10}, prizes: 5/3, die: 1/2/3/4/5/6}
resources: {coin: {}, star: {}}
defaults: {ties: get the full prize, zero places: false}
phrases:
  rest: Gain 1 star.
  dine: {does: Lose 1 coin., says: eat at the inn}
kinds: {card: {}}
cards:
"""
AS_TYPED = [
    "Earn two extra coins, then rest.",
    "+2 coins",
    "Roll a die. On a 6, collect 1 star!",
    "Earn 1 coin.\nEarn 1 star.",
    "Choose one:\n- Earn 1 coin.\n- Rest.",
]
FINISHED = {
    "Earn 2 coins  # was 3": "Earn 2 coins.",
    "Earn {toll} coins.": "Earn 3 coins.",
    "Earn toll coins.": "Earn 3 coins.",
    "Earn {tip} coins.": "Earn 1 coin.",
    "Earn {purse} coins.": "Earn 12/10 (with 2/3 players) coins.",
    "Award prizes stars by coins.": "Award 5/3 stars by coins.",
    "Choose one:\n  - Earn 1 coin\n  - Rest": "Choose one:\n- Earn 1 coin.\n- Rest.",
}
GENERATED = {
    "earn two coins": "Earn 2 coins.",
    "If you have no stars:\n  Earn 2 coins.": "If you have no stars, earn 2 coins.",
    "Choose another player as the host. The host earns 1 coin.": (
        "Choose another player. They earn 1 coin."
    ),
    "Dine.": "Eat at the inn.",
}
CASES = {effect: effect for effect in AS_TYPED} | FINISHED | GENERATED


def texts(pack, effects):
    cards = (
        f"  card-{number}:\n    effect: |\n{indent(effect, ' ' * 6)}\n"
        for number, effect in enumerate(effects)
    )
    compiled = compile_text(pack + "".join(cards)).require()
    wording = Wording(compiled)
    return [plain(wording.effect(card)) for card in compiled.cards]


@pytest.fixture(scope="module")
def printed():
    return dict(zip(CASES, texts(PACK, CASES), strict=True))


@pytest.mark.parametrize("effect", CASES)
def test_what_is_printed(effect, printed):
    assert printed[effect] == CASES[effect]


def test_format_1_has_only_generated_text():
    assert texts(PACK.replace("format: 2", "format: 1"), ["Earn two coins."]) == ["Earn 2 coins."]


def test_one_of_several_choices_says_which_it_is(compiled):
    compilation, _ = compiled("fair", ["Lose 2 goods."])
    given = {"Ann": {"wood": 2, "stone": 2}}
    game = rules_of(compilation.require()).new_game(["Ann", "Ben"], seed=1, given=given)
    game.play("card-0")
    assert game.questions[0].progress == "1 of 2"
    game.answer("Ann", "wood")
    assert game.view("Ann")["questions"][0]["progress"] == "2 of 2"
