"""A long handler is split along its rule's parts, and plays the same."""

import ast

from rulewright.loading import handlers_source, rules_of
from rulewright.pipeline import compile_text

GAINS = "".join(f"{' ' * 14}gain {{the stake}} coins\n" for _ in range(24))
PACK = f"""
format: 2
pack: long
players: [1]
resources: {{coin: {{}}}}
kinds: {{card: {{}}}}
cards:
  feast:
    effect: |
      choose a number from 1 to 3 as the stake
      repeat 3 times:
        choose:
          - "Eat":
{GAINS}              may gain 1000 coins
          - "Leave":
{GAINS}              stop
"""


def test_an_option_becomes_a_function_unless_it_stops_the_loop_around_it():
    pack = compile_text(PACK).require()
    module = ast.parse(handlers_source(pack))
    names = [one.name for one in module.body if isinstance(one, ast.FunctionDef)]
    assert [name for name in names if "feast" in name] == ["feast_effect", "feast_effect_eat"]

    game = rules_of(pack).new_game(["Ann"])
    game.play("feast")
    game.answer("Ann", 2)
    game.answer("Ann", "eat")
    assert game.questions[0].id == "feast_effect/3"
    game.answer("Ann", "yes")
    game.answer("Ann", "leave")
    assert not game.questions and game.figures("Ann")["coins"] == 48 + 1000 + 48
    assert {change["cause"] for change in game.changes()} == {"feast"}
