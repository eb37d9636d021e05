import re
import textwrap
from pathlib import Path

import pytest
import rulewright
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import bot_names

STALL = """
format: 2
pack: stall
players: [2]
resources: {coin: {start: 3}, favour: {seen by: owner}}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
kinds:
  card: {starts in: hand, goes to: hand, fields: {effect: effect, cost: number}}
cards:
  axe: {each player: 1, cost: 1, effect: Gain 1 coin.}
  bow: {each player: 1, cost: 2, effect: Gain 2 coins.}
  cry: {name: Wait Until Dark, each player: 1, cost: 3, effect: Gain 3 coins.}
game:
  play: |
    play a card from your hand
    discard a card from your hand
    choose:
      - "Rest": gain 1 favour
      - "Go fishing": gain 1 coin
    choose a number from 1 to 100
    gain it coins
  score: coins
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stall.yaml").write_text(STALL)

    def variant(text):
        head = "format: 2\nvariant: mine\nextends: stall.yaml\n"
        (tmp_path / "mine.yaml").write_text(head + textwrap.dedent(text))
        return compile_pack("mine.yaml")

    return variant


def plan(*lines):
    does = textwrap.indent("\n".join(lines), " " * 6)
    return f"strategies:\n  plan:\n    otherwise: random\n    does: |\n{does}\n"


def answers(name="plan"):
    """All that the strategy ever says to each of the four questions."""
    rules, bot = rulewright.load("mine.yaml"), rulewright.bot("mine.yaml", name)
    said = [set() for _ in range(4)]
    for seed in range(25):
        (game := rules.new_game(["Ann", "Ben"], seed)).start()
        for one in said:
            one.add(answer := bot.choose(game, game.questions[0]))
            game.answer("Ann", answer)
    return said


@pytest.mark.parametrize(
    ("lines", "question", "expected"),
    [
        (["prefer the Bow"], 0, {"bow"}),
        (["Avoid the Bow."], 0, {"axe", "cry"}),
        (["prefer the Bow"], 1, {"axe", "cry"}),  # what it prefers, it does not give up
        (["avoid the Bow"], 1, {"bow"}),
        (["prefer the Bow while your coins is under 3"], 0, {"axe", "bow", "cry"}),
        (["prefer the Bow unless you have at least 4 coins"], 0, {"bow"}),
        (["While you have no favours, prefer the Axe. Prefer the Bow."], 0, {"axe"}),
        (["prefer the Axe or the Bow", "avoid the Axe", "prefer Wait Until Dark"], 0, {"bow"}),
        (["prefer Wait Until Dark when you have 3 coins"], 0, {"cry"}),
        (["prefer cards whose cost is at least 2"], 0, {"bow", "cry"}),
        (["prefer the cards with the lowest cost in your hand"], 0, {"axe"}),
        (["avoid cards"], 0, {"axe", "bow", "cry"}),
        (['prefer "Rest"'], 2, {"rest"}),
        (["prefer to go fishing"], 2, {"go-fishing"}),
        (["prefer the number 50"], 3, {50}),
        (["prefer the number 500"], 3, {100}),
        (["prefer the lowest number"], 3, {1}),
    ],
)
def test_what_a_line_means(write, lines, question, expected):
    write(plan(*lines)).require()
    assert answers()[question] == expected


@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("prefer the Castle", 18, "Castle"),
        ('prefer "Sleep"', 14, 'there is no option "sleep"'),
        ("prefer the Bow while your gold is under 2", 33, "gold"),
        ("favor the Bow", 7, '"favor"'),
        ("prefer", 7, "say what to prefer"),
        ("prefer the Bow while", 22, "a test must follow"),
        ("prefer coins", 14, "something to choose"),
        ("prefer the Bow while the next player has a favour", 28, "could not see"),
        ("prefer the Bow while the top card of the deck is an Axe", 28, "could not see"),
    ],
)
def test_a_mistake_has_its_place(write, line, column, message):
    (problem,) = (one for one in write(plan(line)).diagnostics if one.severity == "error")
    assert (problem.span.file, problem.span.line, problem.span.column) == ("mine.yaml", 8, column)
    assert message in problem.message


def test_a_strategy_cannot_take_a_bots_name(write):
    (problem,) = write("strategies: {Random: prefer the Bow}").diagnostics
    assert problem.message == '--bots could not ask for "Random"'


@pytest.mark.parametrize(
    "text",
    [
        "strategies: {Bow first: prefer the Bow}",
        "add: {strategies: {Bow first: [prefer the Bow, avoid the Axe]}}",
    ],
)
def test_short_forms_leave_the_rest_to_the_learner(write, text):
    assert not write(text).require().strategies[0].at_random
    assert answers("bow first")[0] == {"bow"}


def test_a_strategy_is_no_change_of_rules(write):
    write(plan("prefer the Bow"))
    base, mine = rulewright.load("stall.yaml")._layout, rulewright.load("mine.yaml")._layout
    assert (base.fingerprint, base.identity.source) == (mine.fingerprint, mine.identity.source)


def test_a_kind_of_card_may_still_be_called_a_strategy(write):
    pack = write("""
        add:
          kinds: {strategy: {}}
          strategies: {ambush: {each player: 1, effect: Gain 1 coin.}}
    """).require()
    assert "ambush" in [card.id for card in pack.cards] and not pack.strategies


def test_the_examples_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    Path("plans.yaml").write_text(blocks["yaml"], encoding="utf-8")
    compilation = compile_pack("plans.yaml")
    assert not compilation.diagnostics
    asked = re.search(r"--bots (\S+)", blocks["sh"])[1].split(",")
    assert set(asked) <= set(bot_names(compilation.require()))
    exec(blocks["python"], {})
