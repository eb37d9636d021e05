"""What each rule relies on, so that a change can be followed to the cards that it reaches."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import assert_never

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
        if isinstance(node, ex.Expression):
            yield from _read_by(node)
        elif isinstance(node, st.Statement):
            yield from _used_by(node)


def _read_by(node: ex.Expression) -> Iterator[Reliance]:
    match node:
        case ex.TermUse(term=term):
            yield "term", term
        case ex.Constant(name=name) | ex.ByPlayers(name=name):
            if name:
                yield "value", name
        case ex.Attribute(holder=holder, name=name):
            if node.origin == "field" and holder is not None:
                yield from ((sort, name) for sort in holder.type.sorts)
            elif name == "bid":
                yield "default", "currency"
        case ex.Every(type=wanted):
            yield from (("sort", sort) for sort in wanted.sorts)
        case ex.Operation(operator=operator):
            if operator == "divided by":
                yield "default", "rounding"
        case ex.Local() | ex.Named() | ex.InUse() | ex.Position() | ex.Aggregate() | ex.Per():
            pass
        case ex.Players() | ex.Owned() | ex.Contents() | ex.InSupply() | ex.Copies() | ex.Union():
            pass
        case ex.Filter() | ex.Best() | ex.Ranked() | ex.Select() | ex.Each() | ex.Pick():
            pass
        case ex.Compare() | ex.Relation() | ex.IsSort() | ex.Exists() | ex.Not() | ex.Logic():
            pass
        case ex.Can() | ex.Succeeds() | ex.Dice():
            pass
        case _:
            assert_never(node)


def _used_by(node: st.Statement) -> Iterator[Reliance]:
    match node:
        case st.Call(phrase=phrase):
            yield "phrase", phrase
        case st.Play(card=card, part=part):
            yield from ((sort, part) for sort in card.type.sorts)
        case st.Advance(track=track):
            yield "track", track.id if isinstance(track, ex.Named) else ""
        case st.Transfer(shortfall=shortfall) | st.Move(shortfall=shortfall):
            paid = (node.resource,) if isinstance(node, st.Transfer) else node.pieces.type.sorts
            if shortfall is not None and not shortfall.stated:
                yield from (("default", f"shortfall of {name}") for name in paid)
        case st.Award(ties=ties):
            yield from (("default", name) for name in ("rounding", "zero places"))
            if not ties.stated:
                yield "default", "ties"
        case st.Assign() | st.Bid() | st.Offer() | st.Command():
            pass
        case _ if isinstance(node, st.Control | st.Choice | st.Lasting):
            pass
        case _:
            assert_never(node)
