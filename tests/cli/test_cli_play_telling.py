"""What `play` and the log tell a person."""

import pytest
import rulewright
import shipped_once
from rulewright.runtime import log

NUMBERS = """\
format: 2
pack: rows
players: [2]
pieces: {cube: {each player: 3}}
tables: {towns: {row: town, holds: [cube], rows: {Ash: {}, Elm: {}}}}
kinds: {card: {starts in: deck, goes to: hand}}
cards: {a: {name: "101"}, b: {name: "34"}, c: {name: "10"}}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
setup: {deal: draw 3 cards}
game:
  play: |
    place 1 cube on Ash
    repeat 3 times:
      may return a card in their hand
"""
CARTS = """\
format: 2
pack: carts
players: [2]
pieces: {worker: {count: 3, each player: 1, starts in: hut}}
places: {hut: {of: player, holds: [worker]}, yard: {holds: [worker]}}
kinds: {cart: {holds: [worker]}, deed: {}}
carts: {dray: {name: Dray}}
deeds:
  load: {effect: "take 1 Dray\\nplace 1 neutral worker on the first Dray they have"}
  seize: {effect: take the first Dray that the next player has}
  hire: {effect: "place 2 neutral workers in your hut\\nmove all workers in your hut to the yard"}
"""


def game_of(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return rulewright.load(tmp_path / "pack.yaml").new_game(["Ann", "Ben"])


def test_play_shows_rows_and_sorts_numbers(cli, home):
    (home / "rows.yaml").write_text(NUMBERS, encoding="utf-8")
    said = " ".join(cli("play", "rows.yaml", "--bots", "random", typed=["2", "101"]).stdout.split())
    assert "towns: Ash (1 cube)" in said
    assert "your hand: 10, 34, 101" in said and "1 10 2 34 3 101 4 No" in said
    assert "Ann returns 34" in said and "Ann returns 101" in said


def test_a_line_names_the_owner_at_the_time(tmp_path):
    game = game_of(tmp_path, CARTS)
    game.play("load", by="Ann")
    game.play("seize", by="Ben")
    assert "Ann places 1 worker on their Dray." in game.view("Ben")["log"]


def test_personal_and_neutral_pieces_are_told_apart(tmp_path):
    game = game_of(tmp_path, CARTS)
    game.play("hire")
    assert "1 worker of their own and 2 workers" in game.view("Ben")["log"][-1]


def test_each_line_is_worded_once(tmp_path, monkeypatch):
    game, worded, read = game_of(tmp_path, CARTS), [], log.read
    monkeypatch.setattr(log, "read", lambda lines, by: worded.extend(lines) or read(lines, by))
    for card in ("load", "hire", "hire"):
        game.play(card)
        game.view("Ann")
    assert worded == game._table.log


def test_a_refused_bribe():
    given = {"Ben": {"coins": 4, "merchant": "Tours"}}
    game = shipped_once.rules_of("orleans").new_game(["Ann", "Ben"], 1, ["intrigue"], given)
    game.play("kidnapper")
    game.answer("Ben", "yes")
    game.answer("Ben", 2)
    assert (
        game.questions[0].prompt == "Accept the bribe from Ben (coins: 2, with any goods offered)?"
    )
    game.answer("Ann", "no")
    assert game.view("Ann")["log"][2:4] == ["Ben offers 2 coins.", "Ann refuses."]


@pytest.mark.parametrize(("last", "line"), [(1, "Cat wins the bid."), (2, "Nobody wins the bid.")])
def test_who_won_a_bid(last, line):
    game = shipped_once.rules_of("andromeda").new_game(["Ann", "Ben", "Cat"], 1)
    game.play("highrises")
    for player, bid in zip(game.players, (2, 2, last), strict=True):
        game.answer(player, bid)
    assert line in game.view("Ann")["log"]
