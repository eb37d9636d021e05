"""In format 2, players who pass to a neighbour in one sentence do so at once."""

import pytest


def each(name, *amounts):
    return {who: {name: one} for who, one in zip(["Ann", "Ben", "Cat"], amounts, strict=True)}


COINS, HANDS = each("coins", 7, 0, 2), each("hand", "Ace", "King", "Jack")


@pytest.mark.parametrize(
    ("effect", "format", "coins"),
    [
        ("each player gives 5 coins to the next player", 2, [4, 5, 0]),
        ("each player gives 5 coins to the next player", 1, [7, 0, 2]),
        ("each player:\n  give 5 coins to the next player", 2, [7, 0, 2]),
        ("each player gives all coins to the previous player", 2, [0, 2, 7]),
        ("each player gives 5 coins and 5 coins to the next player", 2, [2, 7, 0]),
        ("each player pays 5 coins to the next player, going below zero", 2, [7, 0, 2]),
        ("each player gives 1 coin to the next player if they have no coins", 2, [7, 0, 2]),
        (
            "each player gives coins equal to the next player's coins to the previous player",
            2,
            [7, 2, 0],
        ),
    ],
)
def test_each_gives_from_what_they_had(played, figure, effect, format, coins):
    assert figure(played(effect, given=COINS, format=format), "coins") == coins


@pytest.mark.parametrize(
    "effect",
    [
        "each player moves 1 card from their hand to the next player's hand",
        "each player gives all cards in their hand to the next player",
        "each player gives 1 card in their hand and 1 card in their hand to the next player",
        "each player moves 1 card in their hand and 1 card in their hand to the next player",
        "each player moves 1 card from their hand to the next player's hand at random",
    ],
)
def test_nobody_passes_on_what_they_are_given(played, figure, effect):
    assert figure(played(effect, given=HANDS), "hand") == ["Jack", "Ace", "King"]


def test_nobody_sees_what_is_coming_before_they_choose(played, figure):
    given = each("hand", "Ace, Jack", "King, King", "Jack")
    effect = "each player moves 1 card from their hand to the next player's hand"
    game = played(effect, "ace", given=given)
    assert (game.questions[0].player, game.questions[0].options) == ("Ben", ("king",))
    assert "Ace" not in str(game.view("Ben"))
    game.answer("Ben", "king")
    assert figure(game, "hand") == ["Jack, Jack", "Ace, King", "King"]


def test_a_secret_pass_asks_everyone_at_once(played, figure):
    effect = "each player secretly moves 1 card from their hand to the next player's hand"
    game = played(effect, given=HANDS)
    assert [question.options for question in game.questions] == [("ace",), ("king",), ("jack",)]
    for question in game.questions:
        game.answer(question.player, question.options[0])
    assert figure(game, "hand") == ["Jack", "Ace", "King"]


def test_what_leaves_makes_room_for_what_comes(played, figure):
    assert figure(
        played("each player gives 2 gems to the next player", given=each("gems", 5, 5, 5)), "gems"
    ) == [5, 5, 5]
    fill = "place 2 wood in your cart\neach other player places 2 stone in their cart\n"
    game = played(fill + "each player moves all goods in their cart to the next player's cart")
    assert (figure(game, "wood"), figure(game, "stone")) == ([0, 2, 0], [2, 0, 2])


def test_what_finds_no_room_stays(played, figure):
    fill = "place 2 wood in your cart\neach other player places 2 stone in their cart\n"
    passing = "each player moves all wood in their cart to the next player's cart"
    game = played(fill + passing + ", then gains that many stars")
    assert [figure(game, name) for name in ("wood", "cart", "stars")] == [
        [2, 0, 0],
        [2, 2, 2],
        [0, 0, 0],
    ]


@pytest.mark.parametrize(
    ("ending", "stars"),
    [
        (", then gains stars equal to their coins", [4, 5, 0]),
        (", then gains that many stars", [5, 0, 2]),
        (", else gains stars equal to missing plus their coins", [0, 10, 3]),
    ],
)
def test_what_follows_waits_until_all_has_arrived(played, figure, ending, stars):
    game = played(f"each player pays 5 coins to the next player{ending}", given=COINS)
    assert figure(game, "stars") == stars


def test_each_may_pass_only_what_they_had(played, figure):
    game = played("each player may give 2 coins to the next player", "yes", "yes", given=COINS)
    assert figure(game, "coins") == [7, 2, 0]


def test_hooks_and_bans_hold(played, figure):
    rules = "during this game:\n  you may not pay coins\n  after a player pays coins:\n"
    game = played(
        f"{rules}    they gain that many stars\neach player gives 5 coins to the next player",
        given=COINS,
    )
    assert (figure(game, "coins"), figure(game, "stars")) == ([9, 0, 0], [0, 0, 2])


def test_a_card_is_not_offered_twice(played, figure):
    effect = "each player moves 1 card in their hand and 1 card in their hand to the next player"
    game = played(effect, "ace", given={"Ann": {"hand": "Ace, King, Jack"}})
    assert set(game.questions[0].options) == {"king", "jack"}
