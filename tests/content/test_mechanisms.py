"""What a card game may need, but would overload the starter game, each in a game of its own."""

import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PACK = """
format: 1
pack: last-one-standing
players: [4]
resources: {life: {plural: lives, start: 1}, coin: {start: 6}}
kinds: {card: {}}
phrases:
  take a turn: |
    announce "Turn:" and you
    may play a card in the supply
  lead a round: each player takes a turn
game:
  play: |
    repeat 2 times:
      the player with the lowest turn order leads a round
  score: coins
  winners: players with the highest coins
cards:
  hurry: {effect: go first}
  about-turn: {effect: reverse the turn order}
  strike:
    effect: |
      choose another player as the target
      the target loses 1 life
      each player with no lives drops out
      win if the number of players is 1
  tithe: {effect: "each other player pays 1 coin to you, or all they have"}
  tonic:
    effect: |
      pay any number of coins
      gain 2 times that many lives
"""


@pytest.fixture(scope="module")
def rules():
    return rules_of(compile_text(PACK).require())


def played(rules, *answers):
    """A game in which these answers are given first, and every later card is declined."""
    game = rules.new_game(["Ann", "Ben", "Cat", "Dan"], seed=1)
    game.start()
    for answer in answers:
        game.answer(game.questions[0].player, answer)
    while game.questions:
        game.answer(game.questions[0].player, "no")
    return game


def turns(game):
    lines = game.view("Ann")["log"]
    return " ".join(line.removeprefix("Turn: ") for line in lines if line.startswith("Turn: "))


def test_the_usual_order(rules):
    assert turns(played(rules)) == "Ann Ben Cat Dan Ann Ben Cat Dan"


def test_going_first_changes_the_next_round_and_not_this_one(rules):
    game = played(rules, "no", "no", "hurry")
    assert turns(game) == "Ann Ben Cat Dan Cat Dan Ann Ben"
    assert game.view("Ben")["turn_order"] == ["Cat", "Dan", "Ann", "Ben"]


def test_the_order_can_be_reversed(rules):
    assert turns(played(rules, "no", "about-turn")) == "Ann Ben Cat Dan Ann Dan Cat Ben"


def test_a_player_who_is_knocked_out_misses_even_this_round(rules):
    assert turns(played(rules, "strike", "Cat")) == "Ann Ben Dan Ann Ben Dan"


def test_a_player_who_is_knocked_out_pays_nothing_and_cannot_win(rules):
    game = played(rules, "tithe", "strike", "Ann", "tithe")
    coins = [game.figures(player)["coins"] for player in game.players]
    assert coins == [9, 4, 7, 4]
    assert game.winners == ("Cat",)


def test_the_last_player_standing_wins_at_once(rules):
    game = played(rules, "strike", "Ben", "strike", "Dan", "strike")
    assert (game.winners, turns(game)) == (("Ann",), "Ann Cat Ann")


def test_any_number_of_a_resource_and_that_many(rules):
    game = rules.new_game(["Ann", "Ben", "Cat", "Dan"])
    game.play("tonic")
    assert game.questions[0].options == range(7)
    game.answer("Ann", 2)
    assert game.figures("Ann") == {"coins": 4, "lives": 5}
