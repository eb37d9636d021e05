import pytest
from rulewright.diagnostics import nearest
from rulewright.spelling import Speller

KNOWN = [
    *("actions", "coins", "coin", "hold", "ship", "most", "whenever", "good", "wood", "store"),
    *("house", "berries", "Orléans", "colour", "does", "gain", "development track", "tax-a"),
    *("mine.yaml", "suffer for {count}", "discard", "rest", "late", "a", "in", "treasure"),
]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("cions", "coins"),
        ("Actons", "actions"),
        ("coims", "coins"),
        ("gian", "gain"),
        ("gaim", "gain"),
        ("agin", "gain"),
        ("wod", "wood"),
        ("rst", "rest"),
        ("doez", "does"),
        ("berrys", "berries"),
        ("orleans", "Orléans"),
        ("color", "colour"),
        ("iscard", "discard"),
        ("developement trak", "development track"),
        ("tax", "tax-a"),
        ("tax-x", "tax-a"),
        ("mine", "mine.yaml"),
        ("suffer {count}", "suffer for {count}"),
    ],
)
def test_a_slip_gets_the_word_that_was_meant(word, meant):
    assert nearest(word, KNOWN) == meant


@pytest.mark.parametrize(
    "word",
    [
        "gold",
        "Skip",
        "cost",
        "whoever",
        "wool",
        "stone",
        "horse",
        "food",
        "test",
        "plate",
        "pleasure",
        "at",
        "on",
        "x",
    ],
)
def test_another_word_gets_no_suggestion(word):
    assert nearest(word, KNOWN) is None


def test_among_thousands_of_like_names():
    speller = Speller(f"card-{number}" for number in range(5000))
    assert [speller.nearest(word) for word in ("crad-1234", "card-4321x")] == [
        "card-1234",
        "card-4321",
    ]
