"""Seeded random games of Calimala end, keep their pieces and secrets, and survive saving."""

from collections import Counter

import pytest
import rulewright
import shipped_once
from playing import NAMES, census, check_secrets, game_count, soak

SET_UPS = {
    "base": ("calimala", []),
    "intrigue": ("calimala", ["intrigue"]),
    "house-families": ("house-families", ["intrigue"]),
}
FAMILY_MEMBERS = {3: 12, 4: 10, 5: 8}
CONTRACTORS = {3: 3, 4: 2, 5: 2}
EACH_PLAYER = {"cube": 40, "ship": 3, "trade-house": 3, "workshop": 3}


def check_components(game):
    counted, players = census(game), len(game.players)
    for name in game.players:
        own = {id: count for (id, colour), count in counted.items() if colour == name}
        assert own == EACH_PLAYER | {"family-member": FAMILY_MEMBERS[players]}
    assert counted["contractor", ""] == CONTRACTORS[players] * players
    sorts = Counter({name: len(things) for name, things in game._table.every.items()})
    assert [sorts["action card"], sorts["scoring tile"], sorts["scoring card"]] == [45, 15, 10]


def check_limits(game):
    for name in game.players:
        figures = game.figures(name)
        room = 6 if figures["family"] == "Granaioli" else 4
        assert max(figures["wood"], figures["brick"], figures["marble"]) <= room
        assert figures["cloth"] <= 4 * figures["workshops"]
        left, right = figures["left marker"], figures["right marker"]
        assert -5 <= left <= right <= 5
        assert right - left <= (8 if figures["family"] == "Bifronti" else 5)


def check_hands(game):
    viewer, *others = game.players
    view, unseen = game.view(viewer), check_secrets(game, viewer)
    for other in others:
        assert not {"hand", "scoring cards"} & set(view["figures"][other])
        places = {place["name"]: place for place in view["areas"][other]["places"]}
        assert "contents" not in places["hand"]
        assert "contents" not in places["secret pile"]
        assert set(game._seat(other).secret_pile.contents) <= set(unseen)


def inspect(game):
    check_components(game)
    check_limits(game)
    check_hands(game)


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("set_up", SET_UPS)
def test_random_games(set_up, players):
    pack, modules = SET_UPS[set_up]
    for seed in range(players - 3, game_count(quick=6), 3):
        game = soak(shipped_once.rules_of(pack), players, seed, modules, inspect)

        points = {name: game.figures(name)["points"] for name in NAMES[:players]}
        (winner,) = game.winners
        assert points[winner] == max(points.values()) > 0
        log = game.view(winner)["log"]
        placements = Counter(line.split()[0] for line in log if "from their stock to space" in line)
        turns = {placements[name] for name in points}
        assert len(turns) == 1
        full = any(line.endswith("to seat 15.") for line in log)
        assert turns == {FAMILY_MEMBERS[players] + CONTRACTORS[players]} or full


def test_the_check_of_secrets_notices_a_log_that_tells(tmp_path):
    variant = tmp_path / "telling.yaml"
    variant.write_text(
        "format: 2\nvariant: telling\nextends: calimala\nchange:\n  phrases:\n"
        "    keep their scoring cards: announce their scoring cards\n",
        encoding="utf-8",
    )
    game = rulewright.load(variant).new_game(NAMES[:3], seed=1)
    game.start()
    with pytest.raises(AssertionError):
        check_secrets(game, "Ann")
