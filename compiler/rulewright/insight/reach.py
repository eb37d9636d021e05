"""What each rule relies on, so that a change can be followed to the cards that it reaches."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Entry, Pack
from rulewright.model.walk import walk

# ("phrase", id), ("term", id), ("value", name), ("default", name), ("sort", name),
# or (a sort's name, one of its fields).
Reliance = tuple[str, str]


class Reach:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def of(self, card: Entry) -> set[Reliance]:
        """All that a card relies on, through phrases, terms and the effects of rows too."""
        found = set(_relied_on(_rules_of(card)))
        found -= {("value", name) for name in card.named_values or ()}
        pending = list(found)
        while pending:
            fresh = self._direct.get(pending.pop(), set()) - found
            found |= fresh
            pending += fresh
        return found

    @cached_property
    def _direct(self) -> dict[Reliance, set[Reliance]]:
        pack = self._pack
        rules: dict[Reliance, object] = {}
        rules |= {("phrase", name): phrase.routine for name, phrase in pack.phrases.items()}
        rules |= {("term", name): term.formula for name, term in pack.terms.items()}
        for sort in pack.sorts.values():
            if sort.category in ("row", "track"):
                for name in ("effect", *sort.fields):
                    entries = [e for entry in sort.entries for e in (entry, *entry.parts)]
                    rules[sort.name, name] = [entry.effects.get(name) for entry in entries]
        return {key: set(_relied_on(rule)) for key, rule in rules.items()}


def _rules_of(card: Entry) -> list[object]:
    own = [*card.effects.values(), *card.values.values(), card.count, card.each_player]
    return [*own, *(_rules_of(part) for part in card.parts)]


def _relied_on(rules: object) -> Iterator[Reliance]:
    for node in walk(rules):
        match node:
            case st.Call(phrase=phrase):
                yield "phrase", phrase
            case ex.TermUse(term=term):
                yield "term", term
            case ex.Constant(name=name) | ex.ByPlayers(name=name) if name:
                yield "value", name
            case ex.Attribute(origin="field", holder=ex.Typed(type=holder), name=name):
                yield from ((sort, name) for sort in holder.sorts)
            case ex.Every(type=wanted):
                yield from (("sort", sort) for sort in wanted.sorts)
            case st.Play(card=card, part=part):
                yield from ((sort, part) for sort in card.type.sorts)
            case st.Advance(track=track):
                yield "track", track.id if isinstance(track, ex.Named) else ""
            case st.Transfer(shortfall=st.Shortfall(stated=False), resource=resource):
                yield "default", f"shortfall of {resource}"
            case st.Move(shortfall=st.Shortfall(stated=False), pieces=pieces):
                yield from (("default", f"shortfall of {sort}") for sort in pieces.type.sorts)
            case st.Award(ties=ties):
                yield from (("default", name) for name in ("rounding", "zero places"))
                if not ties.stated:
                    yield "default", "ties"
            case ex.Operation(operator="divided by"):
                yield "default", "rounding"
            case ex.Attribute(name="bid"):
                yield "default", "currency"
