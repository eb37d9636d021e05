"""Whether two compilations of one pack play alike.

Equal models do. Others are played side by side: each example, each card, and some whole games.
That can show a difference, and cannot prove that there is none.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from rulewright import trials
from rulewright.loading import rules_of
from rulewright.model.fingerprint import fingerprint
from rulewright.model.pack import Pack, Presence
from rulewright.runtime import RuleError, Rules, saves

_SEEDS = range(3)
_ANSWERS_IN_A_GAME = 3_000
_ANSWERS_FOR_A_CARD = 30

_Table = tuple[int, list[str]]  # how many play, and the modules


def difference(before: Pack, after: Pack) -> str | None:
    """The first thing that is found to play differently."""
    is_the_same = fingerprint(before) == fingerprint(after)
    if is_the_same and fingerprint(list(before.examples)) == fingerprint(list(after.examples)):
        return None
    old, new = rules_of(before, examples=True), rules_of(after, examples=True)
    for owner in _passing(before, old) - _passing(after, new):
        return f'an example of "{owner}"'
    if is_the_same:
        return None
    presences = {card.id: card.presence for card in after.cards}
    for card in before.cards:
        if presences.get(card.id) != card.presence:
            return f'"{card.id}"'
    for title, table, move, answers in _trials(before):
        for seed in _SEEDS:
            if _course(old, table, seed, move, answers) != _course(new, table, seed, move, answers):
                return title
    return None


def _passing(pack: Pack, rules: Rules) -> Counter[str]:
    cases = trials.cases_of(pack)
    outcomes = zip(cases, trials.run_cases(rules, cases), strict=True)
    return Counter(case.owner for case, failure in outcomes if not failure)


def _trials(pack: Pack) -> Iterator[tuple[str, _Table, saves.Move, int]]:
    for card in pack.cards:
        players = max(trials.player_counts(pack, card), default=max(pack.players))
        table = players, trials.modules_for(pack, card.presence)
        for part in card.effects:
            yield f'"{card.id}"', table, ("play", card.id, None, part), _ANSWERS_FOR_A_CARD
    chosen = (trials.modules_for(pack, Presence(module)) for module in ("", *pack.modules))
    for modules in dict.fromkeys(map(tuple, [*chosen, []])):
        for players in sorted({min(pack.players), max(pack.players)}):
            title = f"a whole game of {players} with {', '.join(modules) or 'no modules'}"
            move = ("start",) if pack.game.play else ("finish",)
            yield title, (players, list(modules)), move, _ANSWERS_IN_A_GAME


def _course(rules: Rules, table: _Table, seed: int, move: saves.Move, answers: int) -> list[Any]:
    """The questions that random answers lead to, and where they end."""
    (players, modules), chance = table, Random(seed)
    course: list[Any] = []
    try:
        game = rules.new_game([f"Player {seat}" for seat in range(players)], seed, modules)
        game._replay([move])
        while game.questions and len(course) < answers:
            question = game.questions[0]
            course.append((question.player, question.options))
            game.answer(question.player, question.options[chance.randrange(len(question.options))])
    except (ValueError, RuleError) as refusal:
        return [*course, type(refusal)]
    return [*course, game._digest()]
