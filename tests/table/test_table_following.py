"""What lets a game be followed without its log: the trail, the recap and the score pad."""

import pytest

HEAD = """
format: 2
pack: fair
players: [2]
resources: {coin: {}}
pieces: {gem: {count: 9}}
"""
ROUND = """
markers: {busy: {is: flag}}
game: {play: open the fair}
phrases:
  open the fair: |
    pay the toll
    go shopping
  pay the toll: |
    each player gains 2 coins
    become busy
    pay 1 coin, or as much as they can
    become not busy
  go shopping: stroll
  stroll: haggle
  haggle:
    does: |
      may gain 1 coin
      may gain 1 gem
      may gain 2 gems
    text: Ask nicely.
print: {phases: [pay the toll, go shopping], hide: [stroll]}
"""


@pytest.fixture
def table_of(client, tmp_path):
    def table_of(rules):
        (tmp_path / "pack.yaml").write_text(HEAD + rules)
        return client(tmp_path)

    return table_of


def titles(table, pages):
    index = table.post("box").json["index"]
    return [index[page]["title"] for page in pages]


def told(episodes):
    return [{row["player"]: row["effects"] for row in one["rows"]} for one in episodes]


def pad(table):
    found = table.state["pad"]
    return [(row["title"], row["amounts"]) for row in found["rows"]], found["totals"]


def test_a_question_says_which_rules_led_to_it(table_of):
    table = table_of(ROUND)
    question = table.state["question"]
    assert titles(table, question["trail"]) == ["Open the fair", "Go shopping", "Haggle"]
    assert titles(table, table.post("box").json["phases"]) == ["Pay the toll", "Go shopping"]
    assert question["help"] == "Ask nicely."


def test_the_recap_has_each_players_gains_and_losses_until_something_else_happens(table_of):
    table = table_of(ROUND)
    gain, loss = ({"resource": "coins", "n": n} for n in (2, -1))
    toll = [{"Ann": [gain, loss], "Ben": [gain]}]
    assert told(table.state["news"]) == toll
    table.move("answer", option="no")
    assert told(table.state["news"]) == toll
    table.move("answer", option="yes")
    assert told(table.state["earlier"]) == toll
    assert told(table.state["news"]) == [{"Ann": [{"kind": "gem/gem", "n": 1}]}]


def test_the_recap_does_not_name_a_card_that_another_player_draws(table_of):
    table = table_of("""
kinds: {card: {}}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
cards: {ace: {count: 2, effect: gain 1 coin}}
game:
  play: |
    move all cards in the supply to the deck
    each player draws 1 card from the deck to their hand
""")
    (rows,) = told(table.state["news"])
    assert rows == {"Ann": [{"kind": "card/ace", "n": 1}], "Ben": [{"sort": "card", "n": 1}]}


def test_a_card_that_moves_a_players_own_pieces_says_where_they_end_up(table_of):
    table = table_of("""
kinds: {card: {}}
places:
  pouch: {of: player, holds: [gem]}
  tray: {of: player, holds: [gem]}
  vault: {of: player, holds: [gem]}
cards:
  sift:
    name: Sift
    effect: |
      move 3 gems from their pouch to their tray
      move 2 gems from their tray to their vault
setup: {stock: {does: place 3 gems on their pouch}}
""")
    table.move("play", card="sift", part="effect", by="Ann")
    moves = [{"kind": "gem/gem", "n": n, "to": to} for n, to in ((1, "tray"), (2, "vault"))]
    assert told(table.state["news"]) == [{"Ann": moves}]


def test_a_card_that_does_nothing_is_put_down_to_a_player_only_if_they_can_hold_it(table_of):
    table = table_of("""
kinds: {card: {}, omen: {}}
places: {hand: {of: player, holds: [card]}}
cards: {idle: {effect: do nothing}}
omens: {calm: {effect: do nothing}}
""")
    for card, player in (("idle", "Ann"), ("calm", None)):
        table.move("play", card=card, part="effect", by="Ann")
        assert [one["by"] for one in table.state["news"]] == [player]


def test_a_piece_with_the_id_of_a_card_is_still_followed(table_of):
    table = table_of("""
kinds: {card: {}}
cards: {gem: {name: Mine, effect: gain 1 coin}}
game: {play: gain 2 gems}
""")
    assert told(table.state["news"]) == [{"Ann": [{"kind": "gem/gem", "n": 2}]}]
    assert table.state["supply"] == [{"kind": "gem/gem", "n": 7, "change": -2}]


def test_a_score_that_is_a_sum_is_split_into_its_parts(table_of):
    table = table_of("""
terms: {worth: coins plus 3 times gems minus 1}
game:
  play: |
    may gain 2 gems
    each player gains 4 coins
  score: worth
""")
    assert table.state["pad"] is None
    table.move("answer", option="yes")
    rows, totals = pad(table)
    assert [amounts for _, amounts in rows] == [[4, 4], [6, 0], [-1, -1]]
    assert (rows[0][0], totals) == ("your coins", [9, 3])


def test_a_score_that_is_a_resource_is_split_by_what_paid_it(table_of):
    table = table_of("""
setup: {purse: {does: each player gains 1 coin}}
phrases:
  work: each player gains 3 coins
  tip: pay 2 coins to the next player, or as much as they can
game:
  play: |
    work
    tip
    work
  score: coins
""")
    assert pad(table) == ([("work", [6, 6]), ("tip", [-2, 2]), ("all else", [1, 1])], [5, 9])


def test_a_small_card_has_the_colour_and_the_corners_that_it_prints_with(table_of):
    table = table_of("""
kinds: {spell: {fields: {school: [fire, frost], cost: number}}}
spells:
  bolt: {school: fire, cost: 3, effect: gain 1 coin}
  rime: {school: frost, cost: 1}
print:
  corners: cut
  kinds:
    spell: {colour by: school, colours: {fire: "#aa2200", frost: "#0044aa"}, top left: cost}
""")
    box = table.post("box").json
    bolt, rime = (box["kinds"][f"spell/{id}"] for id in ("bolt", "rime"))
    assert (box["corners"], bolt["colour"], rime["colour"]) == ("cut", "#aa2200", "#0044aa")
    assert bolt["stats"] == [{"words": "3", "label": "Cost", "icons": []}]
    assert (bolt["gist"], rime["gist"]) == ("Gain 1 coin.", "school: frost; cost: 1")
