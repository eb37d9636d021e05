from random import Random

import numpy as np
import pytest
import shipped_once
from rulewright.loading import rules_of
from rulewright.playtest.bots.seeing.eyes import eyes_on
from rulewright.playtest.bots.seeing.options import answers_to
from rulewright.runtime import Question
from rulewright.runtime.things import NOTHING, shows


def seen(game):
    """The features of the first open question: of the table as bags, and of each option."""
    eyes = eyes_on(game)
    near, far, options = (
        [tuple(describe(*rest)) for describe, *rest in (tokens.facts[n] for n in numbers)]
        for tokens, packed in zip(eyes.box.lexicon, eyes.look(game.questions[0]), strict=True)
        for numbers in [np.frombuffer(packed, np.int32)]
    )
    return sorted(near), sorted(far), options


def started(rules, names, seed):
    game = rules.new_game(names, seed)
    game.start()
    return game


def answer_at_random(game, random):
    question = game.questions[0]
    game.answer(question.player, random.choice(question.options))


SECRETS = """
    add:
      resources:
        favour: {seen by: owner}
      markers:
        mark: {is: number, of: shelf}
      pieces:
        bun: {each player: 3}
      places:
        tin: {holds: [bun], of: player, seen by: owner}
      tables:
        shelves: {row: shelf, holds: [bun], rows: {High: {}, Low: {}}}
    game:
      play: |
        each player secretly:
          may gain 5 favours
          may gain 5 coins
          may place 1 bun in their tin
          roll the die
          choose a shelf
          place 1 bun on it
          set the mark of the shelf to 3
          choose any player
        each player:
          choose anyone's tin
"""


@pytest.mark.parametrize("from_the_start", [True, False])
def test_what_is_done_in_secret_is_not_seen(variant, from_the_start):
    rules = rules_of(variant(SECRETS))

    def bens(anns_answers, seed):
        game, found, anns = rules.new_game(["Ann", "Ben"], seed), [], iter(anns_answers)
        if from_the_start:
            eyes_on(game)
        game.start()
        while game.questions:
            question = game.questions[0]
            if question.player == "Ben":
                game._table.random = lambda: 0.5  # his own die falls alike
                found.append(seen(game))
            index = next(anns, 0) if question.player == "Ann" else 0
            game.answer(question.player, question.options[index])
        return found

    one, other = bens([0, 0, 0, 0], seed=1), bens([1, 1, 1, 1], seed=2)
    assert len(one) == 6
    assert one[:5] == other[:5]
    assert "+0|rolled=4" in {feature for token in one[3][0] for feature in token}
    assert one[5] != other[5], "coins and shelves are there to see afterwards"
    assert bens([1, 0, 0, 0], seed=1) == one, "favours never are"


REMOVALS = """
    add:
      places:
        sleeve: {holds: [perk], of: player, seen by: owner}
        counter: {holds: [perk]}
    game:
      play: |
        remove the Apron in the deck
        move the Bowl in the deck to your sleeve
        remove the perks in your sleeve
        move the Cap in the deck to the counter
        remove the perks in the counter
        each player:
          may gain 1 coin
"""


def test_a_seat_remembers_just_the_cards_that_it_saw_leave_the_game(variant):
    game, remembered = started(rules_of(variant(REMOVALS)), ["Ann", "Ben"], 1), []
    while game.questions:
        features = (feature for token in seen(game)[0] for feature in token)
        remembered.append({one for one in features if one.startswith("gone") and "|perk" in one})
        game.answer(game.questions[0].player, "no")
    anns, bens = remembered
    assert anns == {"gone from +0|perk bowl", "gone from |perk cap"}
    assert bens == {"gone from |perk cap"}
    assert len(game._table.out_of_game.contents) == 3


def swap_hidden_things(game, random):
    """Exchanges things of one sort among the places that the player asked cannot see into."""
    question, table, swaps = game.questions[0], game._table, 0
    offered = () if isinstance(question.options, range) else question._meanings.values()
    for things in table.every.values():
        hidden = [one for one in things if one.home and not shows(one.place, question._asked)]
        hidden = [one for one in hidden if one not in offered and not one.colour]
        places = [one.place for one in hidden]
        random.shuffle(hidden)
        for thing, place in zip(hidden, places, strict=True):
            swaps += thing.place is not place
            table.relocate(thing, place)
    return swaps


@pytest.fixture(scope="module", params=["starter", "calimala", "orleans"])
def shipped(request):
    return shipped_once.rules_of(request.param)


def test_games_that_differ_only_in_hidden_things_give_the_same_tokens(shipped):
    random, swaps = Random(1), 0
    game = started(shipped, ["Ann", "Ben", "Cat"], 1)
    for number in range(300):
        if game.over:
            break
        if number % 15 == 0:
            before = seen(game)
            swaps += swap_hidden_things(game, random)
            assert seen(game) == before
        answer_at_random(game, random)
    assert swaps > 20


def test_a_table_watched_all_along_looks_as_it_does_to_a_newcomer(shipped):
    random, game = Random(2), started(shipped, ["Ann", "Ben", "Cat"], 2)
    for number in range(250):
        if game.over:
            break
        now = seen(game)
        if number % 23 == 0:
            assert seen(shipped.restore(game.save())) == now
        answer_at_random(game, random)


def test_names_make_no_difference(shipped):
    games = [started(shipped, names, 3) for names in (["Ann", "Ben", "Cat"], ["Zoe", "X y", "Ann"])]
    for number in range(60):
        assert seen(games[0]) == seen(games[1])
        for game in games:
            answer_at_random(game, Random(number))


def test_a_long_range_is_thinned_and_keeps_its_ends():
    few, many = (answers_to(Question(NOTHING, "", n)) for n in (range(2, 20), range(-3, 10**9)))
    assert list(few) == list(range(2, 20))
    assert len(many) == 32 and (many[0], many[15], many[-1]) == (-3, 12, 10**9 - 1)
