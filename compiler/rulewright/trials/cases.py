"""Gathering a pack's examples."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from rulewright.backends.wording import Wording
from rulewright.english import slug
from rulewright.model.examples import Example
from rulewright.model.pack import Entry, Pack, Phrase, Presence, Rule, Term
from rulewright.model.routines import Formula
from rulewright.trials.table_choice import modules_for


@dataclass(frozen=True)
class Case:
    """An example, with the card, phrase, term or rule that it belongs to."""

    owner: str
    example: Example
    modules: tuple[str, ...]
    describe: Callable[[Formula], str] = field(compare=False, repr=False)

    @property
    def title(self) -> str:
        return f"{self.owner}: {self.example.name}" if self.example.name else self.owner


def cases_of(pack: Pack) -> list[Case]:
    presences = {card.id: card.presence for card in pack.cards}
    wording = cache(lambda: Wording(pack))  # only a failure needs it

    def describe(formula: Formula) -> str:
        names = "|".join(re.escape(player.name) for player in formula.parameters[1:])
        return re.sub(rf"\bthe (?=({names})\b)", "", wording().formula(formula))

    return [
        Case(owner.id, example, _modules(pack, example, owner.presence, presences), describe)
        for owner in _owners(pack)
        for example in owner.examples
    ]


def select(cases: Iterable[Case], wanted: str) -> list[Case]:
    """The examples of the owner with this id, or else of those that have these words in it."""
    words = slug(wanted)
    owners = [(slug(case.owner), case) for case in cases]
    exact = [case for owner, case in owners if owner == words]
    return exact or [case for owner, case in owners if {*words.split("-")} <= {*owner.split("-")}]


def untested(pack: Pack) -> list[str]:
    """The cards that do something, and have no example."""
    return [card.id for card in pack.cards if card.effects and not card.examples]


def _owners(pack: Pack) -> Iterator[Entry | Phrase | Term | Rule]:
    for sort in pack.sorts.values():
        for entry in sort.entries:
            yield from (entry, *entry.parts)
    yield from pack.phrases.values()
    yield from pack.terms.values()
    yield from (*pack.rules, *pack.setup)


def _modules(
    pack: Pack, example: Example, owner: Presence, cards: dict[str, Presence]
) -> tuple[str, ...]:
    if example.modules is not None:
        return example.modules
    played = [cards[step.card] for step in example.steps if step.card in cards]
    return tuple(modules_for(pack, owner, *played))
