"""What the compiler knows of the whole pack, which lets each handler be as plain as it can be."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath
from typing import Protocol

from rulewright.backends.python.names import RESERVED, TABLE_ATTRIBUTES, THING_ATTRIBUTES, Namespace
from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Pack, Phrase, Sort, sorts_inside
from rulewright.model.routines import Formula, Routine
from rulewright.model.secrecy import Secrets
from rulewright.model.walk import walk

_TALL = 6  # calls nested this deep could multiply without bound, so they count their steps


class Captions(Protocol):
    """The words that handlers carry. They come from outside, since back ends share nothing."""

    def effect(self, entry: Entry, part: str) -> str: ...
    def routine(self, routine: Routine) -> str: ...
    def formula(self, formula: Formula) -> str: ...
    def label(self, block: m.Block) -> str: ...
    def prompt(self, statement: m.Statement, pick: e.Pick | None) -> str: ...


class Program:
    def __init__(self, pack: Pack, captions: Captions, scripts: list[Routine]) -> None:
        self.pack = pack
        self.captions = captions
        self.secrets = Secrets(pack.sorts, pack.resources, pack.markers, pack.terms, ("owner",))
        self.attributes = Namespace(THING_ATTRIBUTES)
        self.things = Namespace(TABLE_ATTRIBUTES)
        self.functions = Namespace(RESERVED)
        self.hooked: set[str] = set()
        self.forbidden: set[str] = set()
        self.treated: set[str] = set()
        self.played: set[str] = set()  # the effects that some rule plays, and so may need guards
        self.drop_outs = False
        self.asks: dict[str, bool] = {}  # by phrase, once its function is written
        self.guards: dict[str, str | None] = {}  # by phrase: its guard function, if it needs one
        self._name_everything()
        for node in walk([routine.body for routine in (*pack.routines, *scripts)]):
            self._survey(node)
        self.order, self.counting = self._order_definitions()

    def _name_everything(self) -> None:
        pack = self.pack
        self.attributes.add("position", "position")
        for name, resource in pack.resources.items():
            self.attributes.add(name, resource.plural, f"{resource.plural} held")
        for name in pack.markers:
            self.attributes.add(name, name, f"{name} marker")
        for sort in pack.sorts.values():
            for name in sort.fields:
                self.attributes.add(name, name, f"{name} field")
            if sort.category == "place" and sort.per_player:
                # Reserved on the table too, where the runtime looks for a place first.
                self.attributes.taken |= self.things.taken
                self.things.taken.add(
                    self.attributes.add(sort.name, sort.name, f"{sort.name} place")
                )
        for sort in pack.sorts.values():
            for entry in sort.entries:
                name = entry.name if sort.category == "track" else entry.id
                self.things.add((sort.name, entry.id), name, f"{name} {sort.name}")
        for id, term in pack.terms.items():
            name = f"is {term.word}" if term.form == "adjective" else term.word
            self.functions.add(("term", id), f"{name} of" if term.form == "attribute" else name)
        for id, phrase in pack.phrases.items():
            self.functions.add(("phrase", id), _phrase_name(phrase), f"do {_phrase_name(phrase)}")

    def _survey(self, node: object) -> None:
        if isinstance(node, m.Hook | m.Forbid):
            key = self.hook_key(node.pattern.verb, node.pattern.resource)
            self.hooked.add(key)
            if isinstance(node, m.Forbid):
                self.forbidden.add(key)
        elif isinstance(node, m.Treat):
            self.treated.add(node.pattern.verb)
        elif isinstance(node, m.Play):
            self.played.add(node.part)
        elif isinstance(node, m.Command) and node.verb == "drop out":
            self.drop_outs = True

    def _order_definitions(self) -> tuple[list[tuple[str, str]], set[tuple[str, str]]]:
        """Terms and phrases with each after those it uses, and those that must count steps."""
        bodies: dict[tuple[str, str], object] = {
            **{("term", id): term.formula for id, term in self.pack.terms.items()},
            **{("phrase", id): phrase.routine for id, phrase in self.pack.phrases.items()},
        }
        heights: dict[tuple[str, str], int] = {}
        uses = {key: list(_uses(body)) for key, body in bodies.items()}
        seen = set()
        pending = [(key, False) for key in reversed(bodies)]
        while pending:
            key, ready = pending.pop()
            if ready:  # a use without a height yet is a cycle
                heights[key] = 1 + max((heights.get(use, _TALL) for use in uses[key]), default=0)
            elif key not in seen:
                seen.add(key)
                pending += [(key, True), *((use, False) for use in reversed(uses[key]))]
        return list(heights), {key for key, height in heights.items() if height > _TALL}

    def hook_key(self, verb: str, resource: str = "") -> str:
        if resource:
            return f"{verb} {self.pack.resources[resource].plural}"
        if verb in self.pack.phrases:
            return self.functions["phrase", verb].capitalize()  # no built-in's key has a capital
        return verb

    def place(self, name: str) -> str:
        """The attribute by which the runtime finds a place."""
        if not name:
            return ""
        return (
            self.attributes[name] if self.pack.sorts[name].per_player else self.things[name, name]
        )

    def distinct(self, sort: Sort) -> bool:
        """Whether copies of one kind can come to differ."""
        return bool(sort.holds) or any(
            one.holder == sort.name for one in self.pack.markers.values()
        )

    def inside(self, holders: tuple[str, ...]) -> set[str]:
        return sorts_inside(self.pack.sorts, holders)


def _phrase_name(phrase: Phrase) -> str:
    slots = (f"{slot.preposition} {slot.unit or slot.name}" for slot in phrase.slots)
    return f"{phrase.verb} {' '.join(slots)}"


def _uses(body: object) -> Iterator[tuple[str, str]]:
    for node in walk(body):
        if isinstance(node, e.TermUse):
            yield "term", node.term
        elif isinstance(node, m.Call):
            yield "phrase", node.phrase


def source_line(span: Span) -> str:
    """Only the file's own name, so that the code does not depend on where the pack lies."""
    return f"{PurePath(span.file.replace(chr(92), '/')).name}:{span.line}"
