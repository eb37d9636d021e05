"""Cards that nobody can see, and cards that have been discarded."""

import pytest


@pytest.mark.parametrize(
    "move",
    [
        "move 2 cards from the deck to your hand",
        "take 2 cards from the deck",
        "take the top 2 cards of the deck",
        "repeat 2 times:\n  take the top card of the deck",
        "discard 2 cards from the deck\ntake them",
        "remove 2 cards from the deck\ntake them",
    ],
)
@pytest.mark.parametrize("before", ["", "move all cards in the deck to the heap\n"])
def test_unseen_cards_go_as_drawn_ones_do(played, figure, before, move):
    drawn = played(before + "draw 2 cards")
    assert figure(played(before + move, format=1), "hand") == figure(drawn, "hand")
    assert figure(drawn, "deck")[0] == 7


def test_only_the_number_of_unseen_cards_is_asked(played, figure):
    game = played("take up to 3 cards from the deck")
    assert game.questions[0].options == range(4)
    game.answer("Ann", 2)
    assert figure(game, "deck")[0] == 7


def test_a_price_in_unseen_cards_counts_the_discards(played, figure):
    effect = (
        "move all cards in the deck to the heap\nremove {} cards from the deck to:\n  gain 1 star"
    )
    assert [figure(played(effect.format(n)), "stars")[0] for n in (9, 10)] == [1, 0]


def test_a_described_card_is_searched_for(played):
    game = played("take 1 card whose cost is at least 2 from the deck")
    assert game.questions[0].options == ("jack", "king")


@pytest.mark.parametrize(
    ("step", "deck"),
    [
        ("remove 4 cards from the deck", 5),
        ("remove 2 cards whose cost is at least 2 from the deck", 7),
        ("thin the deck", 5),
        ("move all cards in the deck to the sack\nmove 3 cards from the sack to the deck", 3),
    ],
)
def test_setup_takes_unseen_cards_without_a_question(played, figure, step, deck):
    game = played(
        "do nothing",
        setup={"thinning": step},
        phrases={"thin the deck": "remove 4 cards from the deck"},
        places={"sack": {"holds": ["card"], "seen by": "nobody"}},
    )
    assert figure(game, "deck")[0] == deck


def with_a_bell(kind):
    return {
        "places": {
            "roost": {"of": "player", "holds": ["bird"], "pile": True},
            "flock": {
                "of": "player",
                "holds": ["bird"],
                "seen by": "nobody",
                "refills from": "cage",
            },
            "cage": {"of": "player", "holds": ["bird"]},
        },
        "kinds": {"bird": {"fields": {"power": "lasting effect"}, "returns to": "roost", **kind}},
        "birds": {"bell": {"name": "Bell", "power": "after you gain coins:\n  gain 1 star"}},
    }


@pytest.mark.parametrize("discard", ["discard Bell", "move Bell to your cage"])
@pytest.mark.parametrize(
    ("format", "kind", "stars"),
    [
        (2, {}, 0),
        (1, {}, 1),
        (2, {"lasts when discarded": True}, 1),
        (1, {"lasts when discarded": False}, 0),
    ],
)
def test_a_discarded_card_has_left_play(played, figure, discard, format, kind, stars):
    effect = f"move Bell to your yard\n{discard}\ngain 1 coin"
    assert figure(played(effect, format=format, **with_a_bell(kind)), "stars")[0] == stars


def test_a_card_that_comes_back_is_in_play_again(played, figure):
    effect = "move Bell to your roost\ngain 1 coin\nmove Bell to your yard\ngain 1 coin"
    assert figure(played(effect, **with_a_bell({})), "stars")[0] == 1


def test_format_1_is_told_how_to_spell_its_reading(compiled):
    (warning,) = compiled("do nothing", format=1, **with_a_bell({})).diagnostics
    assert (warning.code, warning.severity) == ("old-reading", "warning")
    assert (warning.edit.key, warning.edit.value) == ("lasts when discarded", True)
    spelt_out = with_a_bell({"lasts when discarded": True})
    assert not compiled("do nothing", format=1, **spelt_out).diagnostics
    assert not compiled("do nothing", format=1).diagnostics
