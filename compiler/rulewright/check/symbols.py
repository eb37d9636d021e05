"""All that a pack declares, gathered before any of its rules is read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from rulewright.check import yaml_values
from rulewright.check.mistakes import Mistake, mistake, unknown
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, Span, has_errors
from rulewright.model.pack import (
    Marker,
    Module,
    Presence,
    Provenance,
    Resource,
    Slot,
    Sort,
    Value,
    sorts_inside,
)
from rulewright.source.nodes import Mapping
from rulewright.spelling import Speller
from rulewright.syntax.built_in_words import RESERVED
from rulewright.syntax.readings import Reading
from rulewright.syntax.vocabulary import Meaning, Vocabulary, key

Checked = TypeVar("Checked")

_DEEPEST_CHECK = 8  # definitions on the stack at once
NEEDS_A_NOTE = ("ruling", "stand-in", "unknown")


@dataclass
class Definition(Generic[Checked]):
    """A phrase or a term. Its body is checked when first needed, since that gives its type."""

    id: str
    word: str
    form: Literal["phrase", "noun", "attribute", "adjective", "relation"]
    slots: tuple[Slot, ...]
    node: Mapping
    span: Span
    check: Callable[[Any], Checked]
    state: Literal["waiting", "busy", "done"] = "waiting"
    checked: Checked | None = None


class _CheckFirst(Exception):
    def __init__(self, definition: Definition[Any]) -> None:
        self.definition = definition


@dataclass
class Symbols:
    document: Document
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    players: tuple[int, ...] = ()
    periods: tuple[str, ...] = ()
    modules: dict[str, Module] = field(default_factory=dict)
    values: dict[str, Value] = field(default_factory=dict)
    resources: dict[str, Resource] = field(default_factory=dict)
    markers: dict[str, Marker] = field(default_factory=dict)
    sorts: dict[str, Sort] = field(default_factory=dict)  # without their entries, until the end
    nodes: dict[str, Mapping] = field(default_factory=dict)  # each sort's declaration
    terms: dict[str, Definition[Any]] = field(default_factory=dict)
    phrases: dict[str, Definition[Any]] = field(default_factory=dict)
    per_player_cards: set[str] = field(default_factory=set)  # ids of cards in players' colours
    single_cards: set[str] = field(default_factory=set)  # ids of cards that have one copy
    readings: dict[object, list[Reading]] = field(default_factory=dict)  # of each sentence so far
    gives_advice: bool = True  # on a refused sentence, which takes far longer than reading it
    pending: int = 0  # definitions whose checks are under way, one inside another

    @property
    def root(self) -> Mapping:
        return self.document.root

    @property
    def defaults(self) -> Mapping:
        return yaml_values.mapping(self.root, "defaults")

    @contextmanager
    def recovering(self) -> Iterator[None]:
        try:
            yield
        except Mistake as problem:
            self.report(problem)
        except RecursionError:
            message = "rules here lie too deep inside one another"
            self.report(mistake("effect-too-large", message, self.root.span))

    @property
    def has_errors(self) -> bool:
        return has_errors(reversed(self.diagnostics))

    def report(self, problem: Mistake) -> None:
        if problem.diagnostic:
            self.diagnostics.append(problem.diagnostic)

    def has_capacity(self, sort: str) -> bool:
        """The capacity itself is checked only with the sort's entries."""
        return sort in self.nodes and "capacity" in self.nodes[sort].entries

    def speller(self, key: object, names: Iterable[str]) -> Speller:
        """For names that grow with the pack: they are gone through only for the first mistake."""
        if key not in self._spellers:
            self._spellers[key] = Speller(names)
        return self._spellers[key]

    @cached_property
    def _spellers(self) -> dict[object, Speller]:
        return {}

    def layer(self, span: Span) -> int:
        return self.document.layers.get(span.file, 0)

    def meaning(self, category: str, name: str, span: Span, sort: str = "") -> Meaning:
        layer = self.layer(span)
        return Meaning(category, name, sort, False, layer, span if layer else None)

    def resolve(self, definition: Definition[Checked]) -> Checked | None:
        """None if the definition has a mistake, or is being checked right now."""
        if definition.state == "waiting" and self.pending >= _DEEPEST_CHECK:
            raise _CheckFirst(definition)
        if definition.state == "waiting" and self.pending:
            self._check(definition)
        elif definition.state == "waiting":
            self._check_from_below(definition)
        return definition.checked

    def _check_from_below(self, definition: Definition[Any]) -> None:
        """A long chain is broken off, and taken up again when its far end is done."""
        put_aside = [definition]
        while put_aside:
            try:
                self._check(put_aside[-1])
                put_aside.pop()
            except _CheckFirst as deeper:
                put_aside[-1].state = "busy"  # so that a circle is still noticed
                put_aside.append(deeper.definition)

    def _check(self, definition: Definition[Any]) -> None:
        definition.state = "busy"
        self.pending += 1
        try:
            with self.recovering():
                definition.checked = definition.check(definition)
            definition.state = "done"
        except _CheckFirst:
            definition.state = "waiting"
            raise
        finally:
            self.pending -= 1

    def in_category(self, *categories: str) -> tuple[str, ...]:
        return tuple(name for name, sort in self.sorts.items() if sort.category in categories)

    def inside(self, holders: Iterable[str]) -> set[str]:
        return sorts_inside(self.sorts, holders)

    def provenance(self, node: Mapping, span: Span) -> Provenance:
        basis: Any = yaml_values.text(node, "basis") or None
        note = yaml_values.text(node, "note")
        fields: list[Any] = []
        for name, where, own in yaml_values.entries(node, "basis of"):
            fields.append((name, yaml_values.text(own, "basis"), yaml_values.text(own, "note")))
            self._expect_note(fields[-1][1], fields[-1][2], where)
        self._expect_note(basis, note, span)
        spans = (span, *(value.span for value in node.entries.values()))
        newest = self.document.variants.get(max(spans, key=self.layer).file, "")
        return Provenance(span, basis, note, self._changers.get(id(node), newest), tuple(fields))

    @cached_property
    def _changers(self) -> dict[int, str]:
        """The variant that last changed each entry, by the identity of its node."""
        return {
            id(yaml_values.mapping(self.root, section).entries.get(name)): variant
            for (section, name), variant in self.document.changed_by.items()
        }

    def _expect_note(self, basis: str | None, note: str, span: Span) -> None:
        if basis in NEEDS_A_NOTE and not note:
            message = f'this has the basis "{basis}", but no note to say why'
            hint = "add a `note:`"
            self.diagnostics.append(Diagnostic("missing-note", message, span, hint, "warning"))

    def presence(self, node: Mapping) -> Presence:
        for name in (*yaml_values.scalars(node, "module"), *yaml_values.scalars(node, "without")):
            if name.text not in self.modules:
                self.report(unknown("module", name.text, name.span, self.modules))
        without = tuple(name.text for name in yaml_values.scalars(node, "without"))
        least = yaml_values.number(node, "min players") or 0
        return Presence(yaml_values.text(node, "module"), without, least)

    def claim(self, name: str, span: Span, category: str, sort: str = "") -> None:
        """Refuses a name that the language, or another declaration, already uses."""
        if not any(letter.isalpha() for letter in name):
            raise mistake("name-clash", f'"{name}" cannot be a name', span, "give it a letter")
        rivals = [
            f'the {meaning.category} "{meaning.name}"'
            for meaning in self.vocabulary.meanings(name)
            if meaning.category in _NOUNS and category in _NOUNS
            if (meaning.category, meaning.name, meaning.sort) != (category, name, sort)
        ]
        for owner in ["the language"] if key(name) in RESERVED else rivals:
            message = f'the name "{name}" is already taken by {owner}'
            raise mistake("name-clash", message, span, "choose another name")


_NOUNS = {"resource", "marker", "value", "sort", "place", "track", "kind", "noun"}
