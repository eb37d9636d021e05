"""Sentences do what they say. The cases are in meanings/, with results worked out by hand.

A case is a title after `=`, an effect, and steps after `>`. Ann, Ben and Cat start with 5 coins.
Those in meanings/fair/ are played on docs/fair.yaml, with a die that always shows 4, and the others
on port.yaml.

    given coins 5 0, hand - Gem+Mill   figures, Ann's first; `-` is no cards
    deck Gem Mill                      the whole deck, from the top
    by Ben, modules storms, format 2   who plays the card, and at what table
    Ann salt of salt herring           her answer, and all that she was offered
    do Ben Gain 1 wool.                he plays another card
    finish, expect ..., winners Ann
    refused ambiguous, warned assumed  what `check` says
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from rulewright.loading import rules_of
from rulewright.trials.answers import option_for

PLAYERS = ["Ann", "Ben", "Cat"]
SETTINGS = ("given", "deck", "by", "modules", "format", "warned")


class Case(NamedTuple):
    pack: str
    effect: str
    steps: list

    def setting(self, name):
        return dict(self.steps).get(name, "")

    @property
    def stacking(self):
        cards = reversed(self.setting("deck").split())
        lines = (f"put a {card} from the supply on the deck" for card in cards)
        return "\n".join(["move all cards in the deck to the supply", *lines])

    @property
    def effects(self):
        others = [rest.partition(" ")[2] for step, rest in self.steps if step == "do"]
        return [self.effect, *others, *[self.stacking] * bool(self.setting("deck"))]


def case_in(file, text):
    steps = [line.partition(" ")[::2] for line in re.findall(r"(?m)^> (.*)", text)]
    pack = "fair" if file.parent.name == "fair" else f"port {dict(steps).get('format', 1)}"
    return Case(pack, re.sub(r"(?m)^>.*\n", "", text), steps)


WRITTEN = [
    (f"{file.stem}: {title}", case_in(file, text))
    for file in sorted(Path(__file__).with_name("meanings").rglob("*.txt"))
    for title, text in re.findall(r"(?m)^= (.*)\n((?:.+\n)+)", file.read_text("utf-8"))
]
REFUSED = {title: case for title, case in WRITTEN if case.setting("refused")}
PLAYED = {title: case for title, case in WRITTEN if not case.setting("refused")}


def effects_for(pack, cases):
    found = (effect for case in cases.values() if case.pack == pack for effect in case.effects)
    return list(dict.fromkeys(found))


def codes(diagnostics, severity):
    return [one.code for one in diagnostics if one.severity == severity]


def value(word):
    named = {"true": True, "false": False, "-": ""}
    return int(word) if word.lstrip("-").isdigit() else named.get(word, word.replace("+", ", "))


def for_each_player(figures):
    """`coins 5 0 2, salt 1` as (player, figure, value): Ann's first, then Ben's, then Cat's."""
    for figure, *values in map(str.split, filter(None, figures.split(", "))):
        yield from ((who, figure, value(one)) for who, one in zip(PLAYERS, values, strict=False))


@pytest.fixture(scope="module")
def refusals(compiled):
    return cache(lambda pack: compiled(pack, effects_for(pack, REFUSED))[1])


@pytest.fixture(scope="module")
def tables(compiled):
    """By pack: its rules, each effect's card, and what `check` says of each effect."""

    @cache
    def table(pack):
        effects = effects_for(pack, PLAYED)
        compilation, said = compiled(pack, effects)
        if compilation.pack is None:  # a sentence that is refused fails only its own case
            effects = [effect for effect in effects if not codes(said[effect], "error")]
            compilation, _ = compiled(pack, effects)
        cards = {effect: f"card-{number}" for number, effect in enumerate(effects)}
        return rules_of(compilation.require()), cards, said

    return table


def test_no_case_hides_another():
    assert len(REFUSED | PLAYED) == len(WRITTEN)


@pytest.mark.parametrize("title", REFUSED)
def test_refusal(title, refusals):
    case = REFUSED[title]
    assert codes(refusals(case.pack)[case.effect], "error") == case.setting("refused").split()


@pytest.mark.parametrize("title", PLAYED)
def test_meaning(title, tables):
    case = PLAYED[title]
    rules, cards, said = tables(case.pack)
    assert case.setting("expect")
    assert [one for effect in case.effects for one in said[effect] if one.severity == "error"] == []
    if case.pack == "fair":
        assert codes(said[case.effect], "warning") == case.setting("warned").split()
    given = {}
    for who, figure, amount in for_each_player(case.setting("given")):
        given.setdefault(who, {})[figure] = amount
    game = rules.new_game(PLAYERS, seed=1, given=given, modules=case.setting("modules").split())
    if case.setting("deck"):
        game.play(cards[case.stacking])
    game.play(cards[case.effect], by=case.setting("by") or None)
    for step, rest in case.steps:
        if step in PLAYERS:
            answer, _, offered = rest.partition(" of ")
            (question,) = (one for one in game.questions if one.player == step)
            assert not offered or list(question.options) == list(map(value, offered.split()))
            game.answer(step, option_for(question, value(answer)))
        elif step == "do":
            player, _, effect = rest.partition(" ")
            game.play(cards[effect], by=player)
        elif step == "finish":
            game.finish()
        elif step == "winners":
            assert list(game.winners) == rest.split()
        elif step == "expect":
            expected = list(for_each_player(rest))
            assert [(w, f, game.figures(w)[f]) for w, f, _ in expected] == expected
        else:
            assert step in SETTINGS
    assert game.questions == ()
