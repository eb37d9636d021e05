"""Calimala through the public API: what its own examples cannot say, and docs/families.md."""

import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
import rulewright
import shipped_once
from click.testing import CliRunner
from rulewright import cli

PLAYERS = ["Ann", "Ben", "Cat", "Dan", "Eve"]
PUBLISHED = ["cerchi", "bardi", "peruzzi", "pazzi", "mozzi", "medici", "spini", "pulci", "scali"]

PAGE = (Path(__file__).parents[2] / "docs" / "families.md").read_text(encoding="utf-8")
(OWN_CARD,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
COMMANDS = re.findall(r"^\$ rulewright (.*)$", PAGE, re.MULTILINE)
POWERS = re.findall(r"^\| [^|]* \| `(.* .*)` \|$", PAGE, re.MULTILINE)


@pytest.fixture(scope="module")
def rules():
    return shipped_once.rules_of("calimala")


@pytest.fixture
def own_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "my-families.yaml"
    path.write_text(OWN_CARD, encoding="utf-8")
    return path


def answer_first(game, until=lambda question: False):
    """Gives each question its first option, and returns the questions."""
    asked = []
    while game.questions and not until(game.questions[0]):
        asked.append(game.questions[0])
        game.answer(asked[-1].player, asked[-1].options[0])
    return asked


def opening(game):
    """Plays up to the first placement, with no card played before it."""
    game.start()
    asked = answer_first(game, until=lambda question: "no" in question.options)
    game.answer("Ann", "no")
    return asked


def held(game, sort):
    """The ids of the cards of a sort that lie on the board, by their place."""
    return {
        place["name"]: ids
        for place in game.view("Ann")["places"]
        if (ids := [thing["id"] for thing in place.get("contents", ()) if thing["sort"] == sort])
    }


@pytest.mark.parametrize(
    ("sort", "places", "ids"),
    [
        ("Intrigue action", 4, ["artwork", "banking", "cardinal", "emperor"]),
        ("Banking tile", 6, [f"bank-{number}" for number in range(1, 7)]),
    ],
)
def test_intrigue_tiles_are_laid_once_each_at_random(rules, sort, places, ids):
    layouts = [held(rules.new_game(PLAYERS[:3], seed=seed), sort) for seed in range(8)]
    for layout in layouts:
        assert len(layout) == places
        assert sorted(id for (id,) in layout.values()) == ids
    assert len({str(layout) for layout in layouts}) > 4


def test_contribute_is_always_in_the_centre(rules):
    grids = [held(rules.new_game(PLAYERS[:3], seed=seed), "action tile") for seed in range(8)]
    assert all(len(grid) == 9 and grid["plot E"] == ["contribute-action"] for grid in grids)
    assert len({str(grid) for grid in grids}) == 8


@pytest.mark.parametrize("count", [3, 5])
def test_families_are_drafted_with_the_starting_cards(rules, count):
    game = rules.new_game(PLAYERS[:count], seed=1)
    picks = opening(game)[count:]  # after each has chosen among their scoring cards

    drafts = [question for question in picks if question.options[0] in PUBLISHED]
    assert [question.player for question in drafts] == PLAYERS[:count][::-1]
    assert [len(question.options) for question in drafts] == list(range(count + 1, 1, -1))
    assert [question.player for question in picks[:4:2]] == [q.player for q in drafts[:2]]
    assert picks[0].options == ("wood", "brick", "marble", "weave", "build")
    assert not held(game, "family")
    for question in drafts:
        assert game.figures(question.player)["family"] == question.labels[0]
        assert game.figures(question.player)["hand size"] == 1


@pytest.mark.parametrize(("count", "dealt", "lying_open"), [(3, 3, 1), (4, 2, 1), (5, 2, 0)])
def test_each_player_keeps_one_scoring_card(rules, count, dealt, lying_open):
    game = rules.new_game(PLAYERS[:count], seed=1)
    choices = opening(game)[:count]
    assert [len(question.options) for question in choices] == [dealt] * count
    assert [game.figures(q.player)["scoring cards"] for q in choices] == [
        question.labels[0].removesuffix(" (your secret pile)") for question in choices
    ]
    shown = held(game, "scoring card").get("scoring display", [])
    assert len(shown) == lying_open
    assert not set(shown) & {option for question in choices for option in question.options}


@pytest.mark.parametrize("family", PUBLISHED)
def test_an_unknown_family_alone_stops_and_shows_how_to_fill_it_in(rules, family):
    with pytest.raises(rulewright.UnknownRule, match=f"(?s){family.title()}.*change:.*{family}:"):
        rules.new_game(PLAYERS[:3], seed=1).play(family)


def test_a_whole_game_says_once_that_an_unknown_family_is_left_out(rules):
    game = rules.new_game(PLAYERS[:3], seed=1)
    game.start()
    answer_first(game)
    assert game.over
    notices = [line for line in game.view("Ann")["log"] if "left out" in line]
    assert len(notices) == 3
    for name in game.players:
        assert sum(game.figures(name)["family"] in line for line in notices) == 1


@pytest.mark.parametrize(
    ("pack", "family"), [("calimala", "medici"), ("house-families", "bifronti")]
)
def test_without_intrigue_a_family_is_refused_and_not_drafted(pack, family):
    game = shipped_once.rules_of(pack).new_game(PLAYERS[:3], seed=1, modules=[])
    with pytest.raises(ValueError, match="its module, intrigue, is off"):
        game.play(family)
    opening(game)
    assert [game.figures(name)["family"] for name in game.players] == ["", "", ""]


def test_with_no_open_space_any_may_be_used(rules):
    full = {"wood": 4, "brick": 4, "marble": 4, "workshops": 3, "cloth": 12}
    no_cubes = {"shipped": 36, "transported": 4}
    stuck = rules.new_game(PLAYERS[:3], seed=1, modules=[], given={"Ann": no_cubes})
    rich = rules.new_game(PLAYERS[:3], seed=1, modules=[], given={"Ann": full})
    opening(stuck)
    opening(rich)
    assert len(stuck.questions[0].options) == 12
    assert 4 <= len(rich.questions[0].options) < 12


def test_the_round_is_finished_when_the_council_fills(rules):
    # Always using the first space pushes a worker out on nearly every turn.
    game = rules.new_game(PLAYERS[:4], seed=2, modules=[])
    game.start()
    answer_first(game)
    log = game.view("Ann")["log"]
    placements = Counter(line.split()[0] for line in log if "from their stock to space" in line)
    (turns,) = {placements[name] for name in game.players}
    assert 5 <= turns < 12
    assert sum(game.figures(name)["council seats"] for name in game.players) == 15
    assert sum(line.startswith("Scoring tile:") for line in log) == 15


def test_an_owner_fills_in_a_family(own_card):
    rules = rulewright.load(own_card)
    given = {"Ann": {"family": "Medici", "wood": 2}, "Ben": {"wood": 2}}
    game = rules.new_game(PLAYERS[:3], seed=1, given=given)
    game.play("medici")
    game.play("build", by="Ann")
    game.play("build", by="Ben")
    shown = [[game.figures(n)[f] for f in ("marble", "ships", "points")] for n in ("Ann", "Ben")]
    assert shown == [[1, 1, 1], [0, 1, 0]]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_commands_on_the_page_run(own_card, command):
    result = CliRunner().invoke(cli.group, shlex.split(command))
    assert result.exit_code == 0, result.output
    assert ("Medici" in result.output) == command.endswith("medici")


def test_every_power_on_the_page_compiles(own_card):
    assert len(POWERS) == 10
    cards = "".join(
        f"    sample-{number}:\n      power: |\n        {power}\n"
        for number, power in enumerate(POWERS)
    )
    own_card.write_text(f"{OWN_CARD}add:\n  families:\n{cards}", encoding="utf-8")
    result = CliRunner().invoke(cli.group, ["check", str(own_card)])
    assert result.exit_code == 0, result.output


HOUSE_FAMILIES = """\
format: 2
variant: houses
extends: calimala
add:
  families:
    patron: {power: "Whenever you take the Artwork action, score 1 VP."}
    banker: {power: "whenever you take Banking:\\n  gain 1 point"}
    builder: {effect: Gain 1 wood and 1 brick.}
"""


def test_a_new_family_in_the_rulebooks_words(tmp_path):
    (tmp_path / "houses.yaml").write_text(HOUSE_FAMILIES, encoding="utf-8")
    houses = rulewright.load(tmp_path / "houses.yaml")

    def after(family, card):
        given = {"Ann": {"family": family, "marble": 2}}
        game = houses.new_game(PLAYERS[:3], 1, modules=["intrigue"], given=given)
        game.play(card, by="Ann")
        answer_first(game)
        return [game.figures("Ann")[name] for name in ("points", "wood", "brick")]

    assert after("patron", "artwork-action") == after("patron", "base-artwork") == [1, 0, 0]
    assert (after("banker", "banking"), after("patron", "banking")) == ([1, 0, 0], [0, 0, 0])
    assert after("builder", "builder") == [0, 1, 1]
