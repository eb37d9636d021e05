"""Mistakes that only show once the whole pack is checked."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from rulewright.check.lints import (
    floors,
    loose,
    loose_ends,
    modules,
    never,
    other_side,
    piles,
    sizes,
    subjects,
    timings,
    unused,
    waiting,
)
from rulewright.check.lints.outlines import Outline
from rulewright.check.lints.survey import Survey
from rulewright.check.lints.whereabouts import Tables
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.model.pack import Pack
from rulewright.model.routines import Routine


class Linter:
    """Called with one pack after another, it goes through only the rules that are new."""

    def __init__(self) -> None:
        self._survey: Survey | None = None
        self._tables: Tables | None = None
        self._too_deep: list[Diagnostic] = []
        self._loose_ends: dict[Outline, list[Diagnostic]] = {}

    def __call__(self, pack: Pack, document: Document) -> list[Diagnostic]:
        survey = Survey(pack, None if self._too_deep else self._survey)
        rules = (outline.rule for outline in survey.new_outlines)
        routines = (rule for rule in rules if isinstance(rule, Routine))
        self._survey = survey
        self._too_deep = [found for routine in routines for found in sizes.too_deep(routine)]
        too_large = [
            *self._too_deep,
            *sizes.long_chains(survey, document),
            *sizes.too_many_pieces(pack),
        ]
        return [*too_large, *piles.short_piles(survey)] or list(self._of_meaning(survey, document))

    def _of_single_cards(self, survey: Survey) -> Iterator[Diagnostic]:
        known = self._loose_ends
        self._loose_ends = {
            one: known[one] if one in known else loose_ends.of(one.rule.body)
            for one in (text.outline for text in survey.texts if text.entry)
            if isinstance(one.rule, Routine)
        }
        return chain(*self._loose_ends.values())

    def _of_meaning(self, survey: Survey, document: Document) -> Iterator[Diagnostic]:
        yield from floors.unstated_floors(survey, document)
        yield from modules.needs_of_absent_modules(survey, document)
        yield from unused.values(survey, document)
        yield from self._of_single_cards(survey)
        yield from timings.broken_timings(survey)
        yield from subjects.orders_to_one(survey.pack, document)
        yield from other_side.unheard(survey)
        yield from loose.pieces(survey)
        yield from never.on_no_table(survey.pack)
        yield from never.after_the_end(survey)
        tables = self._tables = Tables(survey, self._tables)
        apart = survey.set_apart(document)
        in_the_game = [t for t in survey.texts if not t.entry or t.entry.sort not in apart]
        if tables.anywhere.is_settled:
            yield from never.idle_effects(survey, in_the_game, tables)
            yield from never.empty_sources(survey, tables)
            yield from waiting.in_vain(survey, in_the_game, tables.sets, tables.anywhere)
