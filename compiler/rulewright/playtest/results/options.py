"""How often each option was taken, with those that were written but never even offered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.backends.wording import Wording
from rulewright.model.pack import Pack
from rulewright.model.routines import Routine
from rulewright.model.statements import Options
from rulewright.model.walk import find
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.results.measures import Measure, What
from rulewright.playtest.results.tally import Tally


@dataclass(frozen=True)
class OptionResult:
    """Only questions with several options count: a forced move is no choice."""

    question: str
    option: str
    offered: int
    taken: int


def options_of(pack: Pack, side: Side, tally: Tally) -> list[OptionResult]:
    """The least liked first."""
    offered = dict(tally.offered)
    labels = {label for _, label in offered}
    wording = Wording(pack)
    for routine in _routines_reached(pack, side, tally):
        for choice in find(routine.body, Options):
            for option in choice.options:
                label = option.label or wording.label(option.body)
                if label not in labels:
                    offered[wording.prompt(choice, None), label] = 0
    found = [OptionResult(*option, times, tally.taken[option]) for option, times in offered.items()]
    return sorted(
        found, key=lambda o: (o.taken / (o.offered or 1), -o.offered, o.question, o.option)
    )


def _routines_reached(pack: Pack, side: Side, tally: Tally) -> Iterator[Routine]:
    for card in pack.cards:
        for part, routine in card.effects.items():
            if tally.of(Measure(What.PLAYS, card.id, part)).total:
                yield routine
    if pack.game.play and tally.lengths:
        yield pack.game.play
        for phrase in pack.phrases.values():
            if phrase.presence.holds(frozenset(side.modules), len(side.players)):
                yield phrase.routine
