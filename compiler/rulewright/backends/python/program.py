"""The Python names of everything in a pack, and the words that its handlers carry."""

from __future__ import annotations

from pathlib import PurePath
from typing import Protocol, assert_never

from rulewright.backends.python.names import RESERVED, TABLE_ATTRIBUTES, THING_ATTRIBUTES, Namespace
from rulewright.diagnostics import Span
from rulewright.model.lowering import core as c
from rulewright.model.pack import Entry, Pack, Phrase
from rulewright.model.routines import Formula, Routine


class Captions(Protocol):
    """The words that handlers carry. They come from outside, since back ends share nothing."""

    def effect(self, entry: Entry, part: str) -> str: ...
    def card(self, entry: Entry) -> str: ...
    def routine(self, routine: Routine) -> str: ...
    def formula(self, formula: Formula) -> str: ...
    def caption(self, about: c.Prompt | c.Label) -> str: ...


class Program:
    def __init__(self, pack: Pack, captions: Captions) -> None:
        self.pack = pack
        self.captions = captions
        self.attributes = Namespace(THING_ATTRIBUTES)
        self.things = Namespace(TABLE_ATTRIBUTES)
        self.functions = Namespace(RESERVED)
        self.asks: dict[str, bool] = {}  # by phrase, once its function is written
        self.partings: list[str] = []  # the ids of the questions that ask what to give up
        self._name_everything()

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

    def known_as(self, name: c.Name) -> str:
        """The text by which the runtime knows it."""
        match name.of:
            case "counter":
                return self.attributes[name.name]
            case "term":
                return self.functions["term", name.name]
            case "action" if name.resource:
                return f"{name.name} {self.pack.resources[name.resource].plural}"
            case "action" if name.name in self.pack.phrases:
                return self.functions["phrase", name.name].capitalize()  # as no built-in verb is
            case "action":
                return name.name
            case _:
                assert_never(name.of)

    def place(self, name: str) -> str:
        """The attribute by which the runtime finds a place."""
        if not name:
            return ""
        return (
            self.attributes[name] if self.pack.sorts[name].per_player else self.things[name, name]
        )


def _phrase_name(phrase: Phrase) -> str:
    slots = (f"{slot.preposition} {slot.unit or slot.name}" for slot in phrase.slots)
    return f"{phrase.verb} {' '.join(slots)}"


def source_line(span: Span) -> str:
    """Only the file's own name, so that the code does not depend on where the pack lies."""
    return f"{PurePath(span.file.replace(chr(92), '/')).name}:{span.line}"
