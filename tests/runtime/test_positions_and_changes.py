"""Positions, the changes between them, and copies of a game."""

import copy
import json
import pickle
import subprocess
import sys
from random import Random

import pytest
import shipped_once

PLAYERS = ["Ann", "Ben", "Cat"]
GAMES = [
    ("starter", None),
    ("calimala", None),
    ("orleans", None),
    ("orleans", ["intrigue", "events"]),
]


def apply(position, changes):
    """As docs/embedding.md says that a program may."""
    for change in changes:
        match change:
            case {"type": "move", "what": what, "amount": amount, "from": source, "to": goal}:
                for _ in range(amount):
                    if source != "supply":
                        pile = position["places"][source]
                        del pile[len(pile) - 1 - pile[::-1].index(what)]
                    if goal != "supply":
                        position["places"][goal].append(what)
            case {"type": "transfer", "what": what, "amount": amount}:
                for who, sign in ((change["from"], -1), (change["to"], 1)):
                    if who != "supply":
                        position["figures"][who][what] += sign * amount
            case {"type": "step"}:
                position["figures"][change["player"]][change["what"]] = change["to"]
            case {"type": "set", "marker": marker}:
                position["markers"][change["holder"]][marker] = change["value"]
            case {"type": "set", "figure": figure}:
                position["figures"][change["holder"]][figure] = change["value"]
            case {"type": "order"}:
                position["places"][change["place"]] = change["contents"]
            case {"type": "seating"}:
                position.update(turn_order=change["turn_order"], dropped_out=change["dropped_out"])
            case {"type": "effects"}:
                position["effects"] = change["effects"]


def answer_at_random(game, chance):
    question = game.questions[0]
    game.answer(question.player, chance.choice(question.options))


def played_for(rules, answers, seed=1, modules=None):
    game, chance = rules.new_game(PLAYERS, seed, modules), Random(seed)
    game.start()
    while game.questions and answers:
        answer_at_random(game, chance)
        answers -= 1
    return game


def moves(game, player=None):
    keys = ("what", "amount", "from", "to", "cause")
    return [tuple(one[key] for key in keys) for one in game.changes(player) if "what" in one]


@pytest.mark.parametrize(("pack", "modules"), GAMES)
def test_changes_lead_from_each_position_of_a_game_to_the_next(load, pack, modules):
    rules, chance = load(pack), Random(3)
    game = rules.new_game(PLAYERS, 3, modules)
    position, read, answers = game.position(), len(game.changes()), 0
    game.start()
    while True:
        if answers % 40 == 0 or game.over:
            changes = json.loads(json.dumps(game.changes(since=read)))
            assert all(change["type"] and change["cause"] for change in changes)
            apply(position, changes)
            read += len(changes)
            assert position == game.position()
        if answers % 200 == 40:
            assert rules.new_game(PLAYERS, 9, modules, position=position).position() == position
            figures = {player: game.figures(player) for player in PLAYERS}
            given = rules.new_game(PLAYERS, 9, modules, given=figures).figures("Ben")
            assert {name for name in given if given[name] != figures["Ben"][name]} <= {
                "council seats"  # which can only be read, and no other figure decides
            }
        if game.over:
            break
        answer_at_random(game, chance)
        answers += 1
    assert changes[-1] == {"type": "end", "cause": "game", "winners": list(game.winners)}


@pytest.mark.parametrize("name", ["starter", "andromeda", "calimala", "orleans"])
def test_changes_lead_from_one_position_to_the_next_for_every_card(load, name):
    pack, rules, chance = shipped_once.pack_of(name), load(name), Random(1)
    by_modules = {}
    for card in pack.cards:
        by_modules.setdefault(tuple(pack.modules_for(card.presence)), []).append(card)
    players = [*PLAYERS, "Dan"]
    for modules, cards in by_modules.items():
        game = rules.new_game(players, 1, modules)
        position, read = game.position(), len(game.changes())
        for card in cards:
            fields = pack.sorts[card.sort].fields
            for part in (part for part in card.effects if fields[part].role == "effect"):
                game.play(card.id, chance.choice(players), part)
                while game.questions:
                    answer_at_random(game, chance)
                changes = game.changes(since=read)
                assert card.id in (change["cause"] for change in changes)
                apply(position, changes)
                read += len(changes)
                assert position == game.position(), card.id
        assert rules.new_game(players, 2, modules, position=position).position() == position


def test_a_change_says_what_moved_and_why(load):
    game = load("starter").new_game(PLAYERS, 1)
    game.play("beg", by="Ben")
    assert game.changes()[0] == {
        **{"type": "play", "cause": "beg", "player": "Ben", "card": "beg", "part": "effect"},
        "text": "Ben resolves Beg.",
    }
    assert moves(game) == [("berries", 1, "Cat", "Ben", "beg"), ("berries", 1, "Ann", "Ben", "beg")]
    game.undo()
    assert game.changes() == []


def test_a_player_is_told_only_what_they_may_see(load):
    position = {"places": {"deck": ["beg", "swap", "pry"], "Ann/hand": ["windfall", "windfall"]}}
    game = load("starter").new_game(PLAYERS, 1, position=position)
    game.play("spring-clean")
    game.answer("Ann", "windfall")
    game.answer("Ann", "windfall")
    draws = [("pry", 1, "deck", "Ann/hand"), ("swap", 1, "deck", "Ann/hand")]
    assert [move[:4] for move in moves(game, "Ann")[-2:]] == draws
    assert [move[:4] for move in moves(game, "Ben")] == [
        ("windfall", 2, "Ann/hand", "discard-pile"),
        ("berries", 2, "supply", "Ann"),
        ("card", 2, "deck", "Ann/hand"),
    ]


def test_secret_steps_are_told_when_all_are_done_and_a_list_only_grows(load):
    game, chance = played_for(load("orleans"), 0), Random(1)
    told, was_withheld = [], False
    for _ in range(60):
        answer_at_random(game, chance)
        told += game.changes("Cat", since=len(told))
        planned = [move for move in moves(game) if move[2] == "Ann/market"]
        if planned and game.questions[0].id.startswith("plan") and not was_withheld:
            assert not [move for move in moves(game, "Cat") if move[2] == "Ann/market"]
            was_withheld = True
    assert was_withheld and told == game.changes("Cat")
    assert planned[0] in moves(game, "Cat")
    assert told == copy.copy(game).changes("Cat")


def test_what_a_receiver_has_no_room_for_goes_to_the_supply(rules_from):
    rules = rules_from("""
players: [2]
resources: {coin: {start: 4, limit: 5}}
kinds: {card: {}}
cards: {toll: {effect: each other player pays you 3 coins or all they have}}
""")
    game = rules.new_game(["Ann", "Ben"])
    game.play("toll")
    assert moves(game) == [
        ("coins", 3, "Ben", "Ann", "toll"),
        ("coins", 2, "Ann", "supply", "toll"),
    ]


LASTING = """
players: [2]
periods: [round]
resources: {coin: {}, point: {}}
kinds: {card: {}, charm: {fields: {power: lasting effect}}}
cards:
  wage: {effect: gain 1 coin}
  dusk: {effect: end the round}
  pact:
    effect: |
      choose a number from 1 to 9 as the stake
      during this round, after you gain coins, gain {the stake} points
charms:
  luck: {power: 'after you gain coins, once: gain 10 points'}
"""


def test_a_position_carries_the_effects_in_force(rules_from):
    rules = rules_from(LASTING)
    game = rules.new_game(["Ann", "Ben"], position={"places": {"Ann": ["luck"]}})
    game.play("wage")
    game.play("pact", by="Ben")
    game.answer("Ben", 7)
    position = json.loads(json.dumps(game.position()))
    game = rules.new_game(["Ann", "Ben"], position=position)
    for card, player in (("wage", "Ann"), ("wage", "Ben"), ("dusk", "Ann"), ("wage", "Ben")):
        game.play(card, by=player)
    assert [game.figures(player)["points"] for player in game.players] == [10, 7]
    assert rules.restore(game.save()).position() == game.position()


def test_a_power_goes_with_its_card_when_a_program_moves_that(rules_from):
    rules = rules_from(LASTING)
    position = rules.new_game(["Ann", "Ben"], position={"places": {"Ann": ["luck"]}}).position()
    position["places"].update(Ann=[], Ben=["luck"])
    game = rules.new_game(["Ann", "Ben"], position=position)
    game.play("wage", by="Ann")
    game.play("wage", by="Ben")
    assert [game.figures(player)["points"] for player in game.players] == [0, 10]


def test_an_altered_effect_is_refused(load):
    game = load("starter").new_game(PLAYERS, 1)
    game.play("bargain")
    position = game.position()
    position["effects"][0]["with"]["replace"]["keeps"]["you"] = 5
    with pytest.raises(ValueError, match="effect 1 cannot be in force: it has been altered"):
        load("starter").new_game(PLAYERS, position=position)


@pytest.mark.parametrize(
    ("pack", "position", "reason"),
    [
        ("starter", [1], "JSON-ready data"),
        ("starter", {"places": {"deck": {"beg"}}}, "JSON-ready data"),
        ("starter", {"hands": {}}, "it has 'hands'; its keys are turn_order"),
        ("starter", {"places": []}, "places must be a mapping"),
        ("starter", {"places": {"lawm": []}}, "no place 'lawm'; did you mean 'lawn'"),
        ("starter", {"places": {"lawn": ["fork"]}}, "no card or piece 'fork'"),
        ("starter", {"places": {"lawn": [["key"]]}}, "no card or piece"),
        ("starter", {"places": {"hedge": ["key"] * 17}}, "17 of 'key', and the game has 16"),
        ("starter", {"places": {"lawn": ["key"] * 5}}, "'lawn' holds 5, with room for 4"),
        ("starter", {"places": {"lawn": ["beg"]}}, "'lawn', which holds no cards"),
        ("starter", {"places": {"Ann": ["key"]}}, "trinkets go to 'Ann/nest'"),
        ("starter", {"figures": {"Zed": {}}}, "'Zed' is not playing"),
        ("starter", {"figures": {"Ann": {"gold": 1}}}, "no resource or track 'gold'"),
        ("starter", {"figures": {"Ann": {"berries": -1}}}, "a whole number from 0"),
        ("starter", {"figures": {"Ann": {"berries": 1.5}}}, "a whole number from 0"),
        ("starter", {"markers": {"game": {"rounds left": "x"}}}, "must be a whole number"),
        ("starter", {"turn_order": ["Ann", "Ann", "Ben"]}, "each player once"),
        ("starter", {"effects": [3]}, "effect 1 cannot be in force"),
        ("orleans", {"figures": {"Ann": {"farmers track": 9}}}, "from 0 to 8"),
        ("orleans", {"markers": {"Ann": {"merchant": "wine"}}}, "no town of this game"),
        ("calimala", {"places": {"Ann/wood-warehouse": ["Ann/cube"] * 5}}, "with room for 4"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(load, pack, position, reason):
    with pytest.raises(ValueError, match=reason):
        load(pack).new_game(PLAYERS, position=position)


def test_a_player_with_the_name_of_a_place_is_told_apart(load):
    game = load("starter").new_game(["deck", "supply"], 1)
    assert game.position()["turn_order"] == ["deck player", "supply player"]
    again = load("starter").new_game(game.players, position=game.position())
    assert again.position() == game.position()


def test_a_game_is_copied_and_pickled_in_the_middle_of_a_question(load):
    game = played_for(load("starter"), 7)
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.view("Ben") == game.view("Ben")
        answer_at_random(twin, Random(1))
        assert twin.save() != game.save()
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).save(), end='')"
    run = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(game), stdout=-1)
    assert run.stdout.decode() == game.save()
    assert pickle.loads(pickle.dumps(load("starter"))).restore(game.save()).save() == game.save()


def test_the_cards_are_listed(load):
    beg = load("starter").cards["beg"]
    assert (beg.id, beg.name, beg.kind) == ("beg", "Beg", "card")
    assert beg.text == "Each other player pays you 1 berry (or all they have)."
    fields = load("orleans").cards["farm-house"].fields
    assert fields["works"] == "when full"
    assert [space["need"] for space in fields["spaces"]] == ["boatman", "craftsman"]


def test_a_question_is_known_by_the_line_that_asks_it(rules_from):
    rules = rules_from("""
players: [2]
resources: {coin: {start: 3}}
kinds: {card: {}}
cards:
  gift:
    effect: |
      each player may gain 1 coin
      each player may gain 1 coin
      each player secretly bids coins
""")
    game, ids = rules.new_game(["Ann", "Ben"]), []
    game.play("gift")
    while game.questions:
        ids.append(game.questions[0].id)
        answer_at_random(game, Random(1))
    assert ids[0::2] == ids[1::2] and len(set(ids)) == 3


def test_figures_with_commas_in_their_names_are_accepted_as_given(rules_from):
    rules = rules_from("""
players: [1]
places: {hand: {of: player, holds: [card]}}
kinds: {card: {goes to: hand}}
cards: {a: {name: 'Hope, Lost'}, b: {name: Hope}}
figures: {hand: cards in their hand}
""")
    figures = rules.new_game(["Ann"], position={"places": {"Ann/hand": ["a", "b"]}}).figures("Ann")
    assert rules.new_game(["Ann"], given={"Ann": figures}).figures("Ann") == figures


def test_a_position_carries_caps_appointments_and_what_is_used_for_the_round(rules_from):
    rules = rules_from("""
players: [2]
periods: [round]
resources: {coin: {}, point: {}}
kinds: {card: {}}
cards:
  wage: {effect: gain 2 coins}
  dusk: {effect: end the round}
  pact:
    effect: |
      for the rest of the game, after you gain coins, once per round: gain 1 point
      for the rest of the game, you may not have more than 5 coins
      at the end of the next round, gain 10 points
""")
    game, seen = rules.new_game(["Ann", "Ben"]), []
    for card in ("pact", "wage", "wage", "dusk", "wage", "dusk"):
        game = rules.new_game(["Ann", "Ben"], position=game.position())
        game.play(card)
        seen.append(tuple(game.figures("Ann").values()))
    assert seen == [(0, 0), (2, 1), (4, 1), (4, 1), (5, 2), (5, 12)]
