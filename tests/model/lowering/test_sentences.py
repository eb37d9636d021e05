"""One sentence takes effect whole before its `after` hooks, which are told what really happened."""

import pytest


def lasting(*hooks):
    """`after you gain coins: gain 1 star`, for the rest of the game."""
    blocks = (hook.replace(": ", ":\n    ", 1).replace("; ", "\n    ") for hook in hooks)
    return "during this game:\n" + "".join(f"  {block}\n" for block in blocks)


DEFEAT = lasting("after a player loses life if they have no life: they drop out; end the game")


@pytest.mark.parametrize("format", [1, 2])
def test_a_blow_to_all_lands_on_all(played, figure, format):
    game = played(DEFEAT + "each player loses 3 life", format=format)
    assert figure(game, "life") == [0, 0, 0]


@pytest.mark.parametrize(
    ("ending", "life", "winners"),
    [
        ("they drop out; end the game", (3, 3, 3), ()),
        ("they drop out; end the game", (3, 4, 3), ("Ben",)),
        ("they drop out; the first player wins if the number of players is 1", (3, 3, 3), ()),
        ("they drop out; the first player wins if the number of players is 1", (3, 3, 4), ("Cat",)),
        ("they win", (3, 4, 3), ("Ann", "Cat")),
    ],
)
def test_no_seat_decides_a_game_that_one_sentence_ends(ending, life, winners, played):
    hook = lasting(f"after a player loses life if they have no life: {ending}")
    given = {who: {"life": one} for who, one in zip(("Ann", "Ben", "Cat"), life, strict=True)}
    game = played(hook + "each player loses 3 life", given=given, game={"score": "coins"})
    assert (game.over, game.winners) == (True, winners)


def test_a_block_is_taken_player_by_player(played, figure):
    assert figure(played(DEFEAT + "each player:\n  lose 3 life"), "life") == [0, 3, 3]


def test_a_phrase_is_a_rule_of_its_own(played, figure):
    game = played(DEFEAT + "each player suffers", phrases={"suffer": "lose 3 life"})
    assert figure(game, "life") == [0, 3, 3]


@pytest.mark.parametrize(
    ("hook", "sentence", "stars"),
    [
        ("after you gain coins: gain 1 star per gem", "gain 1 coin and 2 gems", 2),
        ("after you gain coins: gain 1 star per gem", "gain 1 coin, then gain 2 gems", 0),
        ("after you gain life: gain 1 star per life", "take 1 life from each other player", 10),
        ("after you gain a good: gain 1 star per good", "gain 2 wood and 1 stone", 9),
        ("after you draw a card: gain 1 star per card in your hand", "draw 3 cards", 9),
        ("when you draw a card: gain 1 star per card in the deck", "draw 2 cards", 18),
        (
            "after you advance on the fame track: gain stars equal to the next player's fame track",
            "each player advances 2 on the fame track",
            2,
        ),
        (
            "after you gain coins: gain stars equal to the next player's coins",
            "award 4/2 coins by life, ignoring zero",
            4,
        ),
    ],
)
def test_what_a_hook_finds(played, figure, hook, sentence, stars):
    assert figure(played(lasting(hook) + sentence), "stars")[0] == stars


def test_an_offer_to_each_is_one_sentence(played, figure):
    hook = lasting("after you gain coins: gain stars equal to the previous player's coins")
    assert figure(played(hook + "each player may gain 2 coins", *["yes"] * 3), "stars")[0] == 2


CROWS = {
    "crow": {
        "name": "Crow",
        "count": 3,
        "power": "when a player removes a bird:\n  you gain 1 star",
    }
}


@pytest.mark.parametrize(
    ("yards", "sentence", "stars"),
    [
        (["Crow, Crow"], "remove all birds in your yard", [4, 0, 0]),
        (["Crow", "Crow", "Crow"], "each player removes all birds in their yard", [3, 3, 3]),
        (["Crow, Crow"], "remove 1 Crow in your yard and 1 Crow in your yard", [4, 0, 0]),
        (["Crow, Crow"], "repeat 2 times:\n  remove 1 Crow in your yard", [3, 0, 0]),
    ],
)
def test_cards_that_leave_together_see_each_other_go(played, figure, yards, sentence, stars):
    given = {who: {"birds": yard} for who, yard in zip(["Ann", "Ben", "Cat"], yards, strict=False)}
    assert figure(played(sentence, given=given, birds=CROWS), "stars") == stars


def test_a_card_that_spends_itself_does_so_once(played, figure):
    ward = {
        "name": "Ward",
        "power": "when a player loses life:\n  remove this card\n  you gain 1 star",
    }
    game = played(
        "each player loses 1 life", given={"Ann": {"birds": "Ward"}}, birds={"ward": ward}
    )
    assert figure(game, "stars") == [1, 0, 0]


@pytest.mark.parametrize(
    ("event", "sentence", "stars"),
    [
        ("lose life", "lose 9 life", 3),
        ("pay coins", "gain 2 coins\npay 5 coins", 2),
        ("gain gems", "gain 9 gems", 5),
        ("gain life", "take 9 life from the next player", 3),
        ("advance on the fame track", "advance 9 on the fame track", 4),
        (
            "move back on the fame track",
            "advance 1 on the fame track\nmove back 3 on the fame track",
            1,
        ),
        ("lose at least 4 life", "lose 9 life", 0),
    ],
)
def test_that_many_is_what_really_moved(played, figure, event, sentence, stars):
    game = played(lasting(f"after you {event}: gain that many stars") + sentence)
    assert figure(game, "stars")[0] == stars


@pytest.mark.parametrize(
    ("event", "sentence", "stars"),
    [
        ("lose coins", "lose 2 coins", 0),
        ("place a good", "place 2 wood in your cart\nplace 1 stone in your cart", 2),
        ("gain a card", "gain 1 wood", 0),
        ("gain a card whose cost is 1", "gain 1 wood", 0),
        ("play a card whose cost is 1", "play Idle", 0),
    ],
)
def test_what_did_not_happen_sets_nothing_off(played, figure, event, sentence, stars):
    effect = lasting(f"after you {event}: gain 1 star") + sentence
    game = played(effect, kinds={"omen": {}}, omens={"idle": {"effect": "do nothing"}})
    assert figure(game, "stars")[0] == stars


def test_a_ban_on_a_destination_lets_the_usual_one_be(played, figure):
    game = played("during this game:\n  nobody may gain a good to a cart\nmay gain 1 wood", "yes")
    assert figure(game, "wood")[0] == 1


@pytest.mark.parametrize(
    ("body", "answers", "stars"),
    [
        ("they resist", ["yes"], 1),
        ("they resist", ["no"], 0),
        ("the next player resists", ["yes"], 1),
        ("they struggle", ["yes"], 1),
        ("they resist; they gain 1 gem", ["yes"], 1),
        ("they resist; succeed", ["no"], 1),
        ("they gain 1 gem", [], 0),
    ],
)
def test_a_replacement_has_the_success_of_the_action_it_takes(played, figure, body, answers, stars):
    effect = lasting(f"instead of you resisting: {body}") + "gain 1 star if you resist"
    given = {"Ann": {"coins": 1}, "Ben": {"coins": 1}}
    game = played(effect, *answers, given=given, phrases={"struggle": "resist"})
    assert figure(game, "stars")[0] == stars


@pytest.mark.parametrize(
    ("hook", "sentence", "stars"),
    [
        ("gaining coins: gain coins equal to that many times 2", "gain 2 coins", 4),
        ("gaining coins: the next player gains that many coins", "gain 2 coins", 0),
        ("drawing a card: draw 2 cards", "draw 2 cards", 4),
    ],
)
def test_a_replacement_gives_what_it_really_took(played, figure, hook, sentence, stars):
    game = played(lasting(f"instead of you {hook}") + f"{sentence}\ngain that many stars")
    assert figure(game, "stars")[0] == stars


def test_a_replaced_payment_falls_short_once(played, figure):
    hook = lasting("instead of you paying coins: pay 2 coins, else lose 1 life")
    assert figure(played(hook + "pay 3 coins, else lose 1 life"), "life")[0] == 2


HAND = {"Ann": {"hand": "Ace, Ace, King"}}


@pytest.mark.parametrize(
    ("hook", "sentence", "old", "new"),
    [
        ("after you draw cards: gain 1 star", "draw 3 cards", 3, 1),
        ("after you draw a card: gain 1 star", "draw 3 cards", 3, 3),
        ("when you discard cards: gain 1 star", "discard all cards in your hand", 3, 1),
        (
            "after you discard cards that are Ace: gain 1 star",
            "discard all cards in your hand",
            2,
            1,
        ),
        ("after you gain goods: gain 1 star", "gain 2 wood and 1 stone", 3, 1),
        ("after a player draws cards: you gain 1 star", "each player draws 2 cards", 6, 3),
        ("after you reveal an Ace: gain 1 star", "reveal the cards in your hand", 2, 2),
        ("after you reveal a Jack: gain 1 star", "reveal the cards in your hand", 0, 0),
        ("after you reveal cards: gain 1 star", "reveal the cards in your hand", 1, 1),
        ("after you reveal: gain 1 star", "reveal the cards in your hand", 1, 1),
    ],
)
def test_how_often_a_hook_fires_in_each_format(played, figure, hook, sentence, old, new):
    games = (played(lasting(hook) + sentence, given=HAND, format=format) for format in (1, 2))
    assert [figure(game, "stars")[0] for game in games] == [old, new]


@pytest.mark.parametrize(
    ("hook", "stars", "hand"),
    [
        ("after you discard cards: gain that many stars", 3, ""),
        ("after you discard cards whose cost is 1: gain that many stars", 2, ""),
        ("when you discard cards: gain stars equal to the total cost of them", 4, ""),
        ("after you discard cards if that many is at least 3: gain 1 star", 1, ""),
        ("after you discard cards if that many is at least 4: gain 1 star", 0, ""),
        ("after you discard cards that are King: take them", 0, "King"),
        ("instead of you discarding cards that are Ace: gain that many stars", 2, "Ace, Ace"),
    ],
)
def test_a_hook_for_all_is_told_of_those_that_fit(played, figure, hook, stars, hand):
    game = played(lasting(hook) + "discard all cards in your hand", given=HAND)
    assert (figure(game, "stars")[0], figure(game, "hand")[0]) == (stars, hand)


@pytest.mark.parametrize(
    ("timing", "answers", "carts"),
    [("when", 2, 2), ("after", 2, 2), ("instead of", 0, 0)],
)
def test_pieces_that_go_one_by_one_are_still_one_action(played, figure, timing, answers, carts):
    hook = lasting(f"{timing} you place goods: gain that many stars; gain 1 coin")
    game = played(
        hook + "place 2 wood in a stall",
        *["north"] * answers,
        tables={"stalls": {"holds": ["good"], "rows": {"North": {}, "South": {}}}},
        figures={"north": "goods in North"},
    )
    assert [figure(game, name)[0] for name in ("stars", "coins", "north")] == [2, 1, carts]


def test_a_ban_on_showing_a_card_spares_the_others(played):
    ban = "during this game:\n  nobody may reveal an Ace\n"
    log = played(ban + "reveal the cards in your hand", given=HAND).view("Ben")["log"]
    assert log[-1] == "Ann shows King to Ann, Ben and Cat."
