"""A rule that goes past a limit is stopped and named, and the game is left as it was."""

import json
from pathlib import Path

import pytest
from rulewright import BadSave, RuleError, limits
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PORT = (Path(__file__).parents[1] / "language" / "port.yaml").read_text(encoding="utf-8")
PHRASES = """phrases:
  dither: gain 1 fame, then waver
  waver: dither
  fork: |
    repeat 2 times:
      fork if the tide is 0
  split for {count}: |
    require count is more than 0
    split for count minus 1
    split for count minus 1
"""
ECHO = """\
during this game:
  after you gain fame:
    play this card
gain 1 fame"""
RUNAWAYS = {
    "an endless loop": ("repeat:\n  gain 1 fame", "steps"),
    "an idle loop": ("repeat until they are tired:\n  do nothing", "steps"),
    "a long loop": ("repeat 999999999 times:\n  do nothing", "steps"),
    "phrases that use each other": ("dither", "dither"),
    "a phrase that uses itself": ("fork", "fork"),
    "a phrase that doubles its work": ("split for 60", "split"),
    "a card that plays itself": ("play this card", "never ends"),
    "a cycle of hooks": (ECHO, "never ends"),
    "a cycle of periods": ("at round end:\n  play this card\nend the round", "never ends|steps"),
    "a resource that grows": ("repeat 99 times:\n  gain coins equal to coins", "a number"),
    "a marker that grows": (
        "repeat:\n  set the tide to (tide plus 2) times tide plus 2",
        "a number",
    ),
    "too many dice": (f"roll {limits.MOST_DICE + 1} dice", "dice"),
}


def game_with(effect):
    text = (
        PORT.replace("phrases:\n", PHRASES) + f"events:\n  whirl: {json.dumps({'effect': effect})}"
    )
    rules = rules_of(compile_text(text).require())
    return rules, rules.new_game(["Ann", "Ben"], seed=1)


@pytest.mark.parametrize("what", RUNAWAYS)
def test_a_runaway_rule(what, monkeypatch):
    monkeypatch.setattr("rulewright.runtime.budget.STEPS_BETWEEN_QUESTIONS", 5_000)
    effect, named = RUNAWAYS[what]
    _, game = game_with(f"roll the die\nmay:\n  gain 1 coin\n{effect}")
    if "this card" in effect:
        _, game = game_with(effect)
        attempt = lambda: game.play("whirl")  # noqa: E731
    else:
        game.play("whirl")
        attempt = lambda: game.answer("Ann", "yes")  # noqa: E731
    before = game.save(), game.view("Ann")
    with pytest.raises(RuleError, match=named) as stopped:
        attempt()
    assert "pack.yaml:" in str(stopped.value)
    assert (game.save(), game.view("Ann")) == before


def test_the_steps_between_questions_are_as_documented():
    _, game = game_with("repeat:\n  do nothing")
    with pytest.raises(RuleError, match=rf"(?i)whirl.*{limits.STEPS_BETWEEN_QUESTIONS:,} steps"):
        game.play("whirl")


@pytest.mark.parametrize(
    ("limit", "message"),
    [("budget.STEPS_IN_A_GAME", "50 steps"), ("game.MOVES_IN_A_GAME", "50 moves")],
)
def test_a_game_that_asks_for_ever(limit, message, monkeypatch):
    monkeypatch.setattr(f"rulewright.runtime.{limit}", 50)
    _, game = game_with("repeat:\n  may gain 1 coin")
    game.play("whirl")
    with pytest.raises(RuleError, match=f"(?i)whirl.*{message}"):
        for _ in range(60):
            game.answer("Ann", "no")


def test_a_save_that_is_too_large():
    rules, game = game_with("do nothing")
    with pytest.raises(BadSave, match=f"limit of {limits.LARGEST_SAVE:,}"):
        rules.restore(game.save() + " " * limits.LARGEST_SAVE)
