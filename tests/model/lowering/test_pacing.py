"""Whatever multiplies without end is stopped and named, and nothing else is."""

import pytest
from rulewright import RuleError


def chain(first, further, length=15):
    """Definitions w0, w1 and so on, in which `{0}` is the one before."""
    return {"w0": first, **{f"w{n}": further.format(f"w{n - 1}") for n in range(1, length)}}


def nested(form, innermost, depth):
    for _ in range(depth):
        innermost = form.format(innermost)
    return innermost


TERMS = chain("coins", " minus ".join(["{0}"] * 6))
TREATED = "".join(
    f"  treat your w{n} as {' plus '.join([f'w{n - 1}'] * 6)}\n" for n in range(1, 15)
)
ROOMS = chain(1, " plus ".join(["the room of the {0}"] * 6))
BOXES = {name: {"holds": ["card"], "capacity": room} for name, room in ROOMS.items()}
CHEAPER = "number of (cards in the deck whose cost is at most {0})"
LOOPS = "".join("  " * depth + "for each good in the supply:\n" for depth in range(7))
FANS = {
    "phrases": ("w29", {"phrases": chain("gain 1 coin", "{0}\n{0}\n{0}", 30)}),
    "terms": ("gain coins equal to w14", {"terms": TERMS}),
    "filters": (
        "gain coins equal to " + nested(CHEAPER, "coins", 4),
        {"cards": {"pawn": {"count": 100, "cost": 0}}},
    ),
    "filters in terms": (
        "gain coins equal to w14",
        {"terms": chain("coins", CHEAPER)},
    ),
    "rankings": (
        "gain coins equal to w14",
        {"terms": chain("coins", "number of players with the highest {0} then {0} then {0}")},
    ),
    "loops": (LOOPS + "  " * 7 + "gain 1 coin", {}),
    "guards": (
        "may w29",
        {
            "phrases": chain(
                "require coins is 99",
                "choose:\n  - {0}\n  - {0}, then gain 1 coin\n  - pay 0 coins, then {0}",
                30,
            )
        },
    ),
    "choices in a guard": (
        "may:\n" + "  choose a card in the deck\n" * 12 + "  require coins is 99",
        {},
    ),
    "replaced terms": (
        f"during this game:\n{TREATED}gain coins equal to w14",
        {"terms": chain("coins", "coins")},
    ),
    "capacities": ("draw 1 card to the w14", {"places": BOXES}),
    "hooks": (
        "during this game:\n" + "  after you gain coins:\n    gain 1 coin\n" * 30 + "gain 1 coin",
        {},
    ),
    "a slow endless loop": ("repeat:\n  gain coins equal to w6", {"terms": TERMS}),
    "lists": (
        "gain coins equal to total w14",
        {"terms": chain("1/2/3", " and ".join(["{0}"] * 9))},
    ),
}


@pytest.fixture(autouse=True)
def with_little_time(monkeypatch):
    monkeypatch.setattr("rulewright.runtime.budget.SECONDS_BETWEEN_QUESTIONS", 0.01)


@pytest.mark.parametrize("what", FANS)
def test_a_rule_that_multiplies(what, played):
    effect, sections = FANS[what]
    with pytest.raises(RuleError, match=r"was stopped: .*limit") as stopped:
        played(effect, **sections)
    assert "Trial (pack.yaml:" in str(stopped.value)


@pytest.mark.parametrize("read", ["figures", "view"])
def test_a_figure_that_multiplies(read, played):
    game = played("gain 1 coin", terms=TERMS, figures={"vast": "w14"})
    with pytest.raises(RuleError, match=r"was stopped: .* through vast \(pack.yaml:"):
        getattr(game, read)("Ann")


@pytest.mark.parametrize(
    ("limit", "action", "message"),
    [
        ("MOST_REMEMBERED", "announce cards in the deck", "50 things"),
        (
            "MOST_REMEMBERED",
            "let the lot be cards in the deck\n  at game end:\n    show the lot to you",
            "50 things",
        ),
        ("LONGEST_LOG", "gain 1 coin", "50 lines"),
    ],
)
def test_what_a_game_keeps_is_limited(limit, action, message, played, monkeypatch):
    monkeypatch.setattr(f"rulewright.runtime.budget.{limit}", 50)
    monkeypatch.setattr("rulewright.runtime.budget._GLANCE", 0)
    monkeypatch.setattr("rulewright.runtime.budget.SECONDS_BETWEEN_QUESTIONS", 60)
    with pytest.raises(RuleError, match=message):
        played(f"repeat 60 times:\n  {action}")


def test_time_between_calls_does_not_count(played, figure, monkeypatch):
    game = played("repeat 30 times:\n  may gain 1 coin")
    clock = iter(range(10**6))
    monkeypatch.setattr("rulewright.runtime.budget._GLANCE", 0)
    monkeypatch.setattr("rulewright.runtime.budget.SECONDS_BETWEEN_QUESTIONS", 5)
    monkeypatch.setattr("rulewright.runtime.budget.thread_time", lambda: next(clock))
    for _ in range(30):
        game.answer("Ann", "yes")
    assert figure(game, "coins") == [30, 0, 0]


def test_a_test_that_doubles_as_it_is_read_is_refused(compiled):
    card = nested(
        "the first card in the deck where ({}) is Ace or King or Jack or it",
        "the first card in the deck",
        7,
    )
    assert [one.code for one in compiled(f"let the pick be {card}").diagnostics] == [
        "effect-too-large"
    ]


@pytest.mark.parametrize(
    ("effect", "code"),
    [
        (
            "gain 1 coin if " + "there is no card in the deck where " * 16 + "coins is 99",
            "effect-too-large",
        ),
        ("gain coins equal to number of (cards in the deck where coins is 0)", "idle-word"),
    ],
    ids=["too many readings", "a filter that looks elsewhere"],
)
def test_filters_that_are_refused_before_they_can_multiply(effect, code, compiled):
    assert [one.code for one in compiled(effect).diagnostics] == [code]


@pytest.mark.parametrize(
    ("prices", "coins"),
    [
        ("  pay 1 coin\n" + "  pay coins equal to that many plus that many minus 1\n" * 60, 61),
        ("  pay 1 coin\n" * 500, 500),
    ],
    ids=["each resting on the last", "very many"],
)
def test_a_long_price_is_added_up(prices, coins, played, monkeypatch):
    monkeypatch.setattr("rulewright.runtime.budget.SECONDS_BETWEEN_QUESTIONS", 60)
    effect = f"may:\n{prices}  gain 1 star"
    assert played(effect, given={"Ann": {"coins": coins}}).questions
    assert not played(effect, given={"Ann": {"coins": coins - 1}}).questions
