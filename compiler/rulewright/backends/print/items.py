"""Each thing in a pack as an item to look up. The sheet and the player aid arrange them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.backends.print import bases, colours
from rulewright.backends.print.bases import Claim
from rulewright.backends.print.content import Grid, Item, Note, Passage, Runs
from rulewright.backends.print.edition import Edition
from rulewright.backends.print.fields import Fields, capital, fact, joined, label, on_one_line
from rulewright.backends.print.look import Icon
from rulewright.backends.print.pictures import Picture
from rulewright.backends.wording.text import Line, Run, Text
from rulewright.diagnostics import Span
from rulewright.english import series
from rulewright.model.expressions import Expression
from rulewright.model.pack import Entry, Field, Module, Phrase, Presence, Rule, Sort, Term
from rulewright.model.routines import Routine

_WIDEST_GRID = 48  # characters in the longest words of a table's columns, and the gaps between


class _Row(NamedTuple):
    name: Run
    cells: list[Runs]
    claims: list[Claim]


class Items:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._pack = edition.pack
        self._wording = edition.wording
        self._fields = Fields(edition)
        self._sources = bases.Sources(edition.pack)

    def entry(self, entry: Entry, skip: Iterable[str] = ()) -> Item:
        """A card, or a row with rules of its own."""
        fields, kind = self._fields, self._edition.look.kinds.get(entry.sort)
        tags, facts = [], []
        for field in fields.given(entry, {*skip, *(kind.hide if kind else ())}):
            if tag := fields.tag(entry, field):
                tags.append(tag)
            else:
                facts.append(fact(label(field), fields.value(entry, field)))
        if kind and (count := self._edition.count(entry)) > 1:
            tags.append(f"{count} copies")
        item = _item(entry.name, entry.provenance.span, self._sources.of_entry(entry))
        return replace(
            item,
            icon=self._icon(self._edition.look.icon(entry.id), kind.colour if kind else None),
            tags=self._tags(replace(entry.presence, module=""), tags),
            facts=tuple(facts),
            passages=fields.passages(entry),
        )

    def phrase(self, phrase: Phrase) -> Item:
        title, text = self._wording.phrase_title(phrase), self._wording.phrase(phrase)
        return self._rule(title, text, phrase, phrase.routine)

    def term(self, term: Term) -> Item:
        title, text = self._wording.term_title(term), self._wording.term(term)
        return replace(self._rule(title, text, term, term.formula), run_in=True)

    def rule(self, rule: Rule) -> Item:
        return self._rule(rule.name, self._wording.rule(rule), rule, rule.routine)

    def routine(self, title: str, routine: Routine | None) -> list[Item]:
        if routine is None:
            return []
        return [Item(title, routine.span, (Passage(self._wording.routine(routine)),))]

    def outcome(self) -> list[Item]:
        game = self._pack.game
        return [
            Item(title, formula.span, _said(self._wording.formula(formula)), run_in=True)
            for title, formula in (("Score", game.score), ("Winner", game.winners))
            if formula
        ]

    def defaults(self) -> list[Item]:
        text = self._wording.defaults()
        title = "Unless a rule says otherwise"
        return [Item(title, self._edition.span, (Passage(text),))] if text else []

    def module(self, module: Module) -> Item:
        modules = self._pack.modules
        sentences = [module.about.strip()] + [
            f"{lead} {series([modules[other].name for other in others])}."
            for lead, others in (("Needs", module.needs), ("Not with", module.excludes))
            if others
        ]
        item = _item(module.name, module.provenance.span, self._sources.of(module.provenance))
        text = " ".join(filter(None, sentences))
        return replace(
            item, passages=_said(text), run_in=True, tags="(optional)" * (not module.default)
        )

    def components(self) -> list[Item]:
        """What there is in the common supply, and what each player starts with."""
        rows = [
            _Row(
                self._name(r.plural, r.name),
                [(), self._amount(r.start)],
                self._sources.of(r.provenance),
            )
            for r in self._pack.resources.values()
            if self._amount(r.start)
        ]
        for sort in self._pack.sorts.values():
            rows += [
                _Row(
                    self._name(piece.plural or piece.name, piece.id),
                    [self._amount(piece.count), self._amount(piece.each_player)],
                    self._sources.of_entry(piece),
                )
                for piece in self._shown(sort.entries)
                if sort.category == "piece"
            ]
        return self._table("Components", self._edition.span, ["", "In all", "Each player"], rows)

    def values(self) -> list[Item]:
        rows = [
            _Row(self._name(name), [self._words(value.value)], self._sources.of(value.provenance))
            for name, value in self._pack.values.items()
            if self._edition.selection.wants(name)
        ]
        return self._table("Prizes and numbers", self._edition.span, ["", "Value"], rows)

    def table(self, sort: Sort) -> list[Item]:
        """A sort's entries: as one table if that fits a column, and otherwise one by one."""
        wants = self._edition.selection.wants
        entries = [e for e in self._shown(sort.entries) if wants(sort.name, sort.plural, e.id)]
        if sort.category == "track":
            return [item for track in entries for item in self._track(track)]
        if any(entry.effects for entry in entries) or sort.category == "card":
            return [self.entry(entry) for entry in entries]
        fields = [field for field in sort.fields.values() if "effect" not in field.role]
        rows = [
            _Row(
                self._name(entry.name, entry.id),
                [self._fields.value(entry, field) for field in fields],
                self._sources.of_entry(entry),
            )
            for entry in entries
        ]
        header = [capital(sort.name), *map(label, fields)]
        return self._table(capital(sort.plural), sort.provenance.span, header, rows)

    def _track(self, track: Entry) -> list[Item]:
        """Its marked spaces, each known by its first field, which is its position."""
        title = capital(track.name) + " track" * (not track.name.endswith("track"))
        ends = (
            self._wording.value(track.values[end]) for end in ("from", "to") if end in track.values
        )
        length = f"spaces {' to '.join(ends)}" if "to" in track.values else ""
        if not track.parts:
            item = _item(title, track.provenance.span, self._sources.of_entry(track))
            return [replace(item, passages=_said(length), run_in=True)] if length else []
        position, *fields = self._pack.sorts[track.parts[0].sort].fields.values()
        rows = [
            _Row(
                Run(self._fields.words(space, position.name)),
                [self._cell(space, field) for field in fields],
                self._sources.of_entry(track),
            )
            for space in self._shown(track.parts)
        ]
        table = self._table(title, track.provenance.span, ["Space", *map(label, fields)], rows)
        return [replace(item, tags=length) for item in table]

    def _cell(self, entry: Entry, field: Field) -> Runs:
        if "effect" in field.role:
            return on_one_line(self._wording.effect(entry, field.name))
        return self._fields.value(entry, field)

    def _table(self, title: str, span: Span, header: list[str], rows: list[_Row]) -> list[Item]:
        if not rows:
            return []
        shared = [claim for claim in rows[0].claims if all(claim in row.claims for row in rows)]
        claims, lines = list(shared), []
        for row in rows:
            own = [claim for claim in row.claims if claim not in shared]
            claims += [claim._replace(part=row.name.text) for claim in own]
            marks = [Run(f" [{mark}]", strong=True) for mark in bases.marks(own)]
            lines.append([(row.name, *marks), *row.cells])
        item = replace(_item(title, span, claims), marks=bases.marks(shared))
        used = [column for column in range(len(header)) if any(line[column] for line in lines)]
        if len(used) == 1:
            names = Line((*joined(line[0] for line in lines), Run(".")))
            return [replace(item, passages=(Passage((names,)),), run_in=True)]
        grid = Grid(
            tuple(header[column] for column in used),
            tuple(tuple(line[column] for column in used) for line in lines),
        )
        if _least_width(grid) <= _WIDEST_GRID:
            return [replace(item, grid=grid)]
        return [replace(item, facts=tuple(_row_as_line(grid.header, row) for row in grid.rows))]

    def _rule(self, title: str, text: Text, rule: Phrase | Term | Rule, body: object) -> Item:
        item = _item(capital(title), rule.provenance.span, self._sources.of(rule.provenance, body))
        return replace(item, passages=(Passage(text),), tags=self._tags(rule.presence))

    def _tags(self, presence: Presence, tags: Sequence[str] = ()) -> str:
        modules, said = self._pack.modules, list(tags)
        if self._edition.selection.modules is None:
            said += [f"with {modules[presence.module].name}"] if presence.module else []
            said += [f"without {modules[module].name}" for module in presence.without]
        if players := self._fields.players(presence):
            said.append(f"{players} players")
        return " \u00b7 ".join(said)

    def _shown(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if self._edition.selection.shows(entry.presence)]

    def _icon(self, icon: Icon | None, colour: str | None) -> Picture | None:
        ink = colours.readable(colour or self._edition.look.general.colour, colours.WHITE)
        return icon.on(colours.WHITE, ink) if icon else None

    def _name(self, name: str, icon: str = "") -> Run:
        return Run(capital(name), icon=icon)

    def _words(self, value: Expression) -> Runs:
        return (Run(self._wording.value(value, self._edition.selection.players)),)

    def _amount(self, count: Expression | None) -> Runs:
        words = self._words(count) if count else ()
        return () if words == (Run("0"),) else words


def _item(title: str, span: Span, claims: Sequence[Claim]) -> Item:
    return Item(
        title,
        span,
        marks=bases.marks(claims),
        notes=tuple(map(Note, bases.footnotes(claims))),
        secondary=any(claim.basis == "secondary" for claim in claims),
    )


def _said(words: str) -> tuple[Passage, ...]:
    sentence = capital(words) + "." * (words[-1:] not in ".!?")
    return (Passage((Line((Run(sentence),)),)),)


def _least_width(grid: Grid) -> int:
    columns = zip(*grid.rows, strict=True)
    texts = (
        " ".join([heading, *(run.text for cell in cells for run in cell)])
        for heading, cells in zip(grid.header, columns, strict=True)
    )
    return sum(max(map(len, text.replace("-", " ").split()), default=0) + 2 for text in texts)


def _row_as_line(header: Sequence[str], row: Sequence[Runs]) -> Line:
    cells = zip(header[1:], row[1:], strict=True)
    said = joined(((Run(f"{heading.lower()} "), *cell) for heading, cell in cells if cell), "; ")
    return Line((*(replace(run, strong=True) for run in row[0]), Run(": "), *said))
