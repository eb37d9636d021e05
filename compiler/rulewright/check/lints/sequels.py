"""What can still happen, after some statement of a whole game, before a period ends."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from rulewright.check.lints.outlines import ENDING, Site, Use
from rulewright.check.lints.survey import ANY_TIME, PLAY, SETUP, Survey, Text, hooks_on
from rulewright.check.lints.whereabouts import destinations
from rulewright.model import expressions as e
from rulewright.model import statements as m

Point = tuple[Text, Site]
MOST_STARTERS = 50  # a rule that is reached in more ways may happen at any time
_LEAVES: Use = ("leave", "")


class Sequels:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._holds_only_one = cache(self._is_kept_to_one)
        self._after: dict[tuple[Site, str], set[Use]] = {}

    def after(self, point: Point, period: str) -> set[Use]:
        """Through the rest of its rule, and of each rule that may have led to it."""
        if (point[1], period) not in self._after:
            found, pending, seen = {ANY_TIME}, [point], set()
            for text, site in pending:
                if self.rest_of_rule(site, period, found) and text.started_by not in seen:
                    seen.add(text.started_by)
                    pending += self._starters(text, found)[: MOST_STARTERS + 1]
                if len(pending) > MOST_STARTERS:
                    found.update((SETUP, PLAY, ENDING))
                    break
            self._after[point[1], period] = found
        return self._after[point[1], period]

    def rest_of_rule(self, start: Site, period: str, found: set[Use]) -> bool:
        """Adds to `found`. Whether the rule can finish with the period still going."""
        is_certain = True
        found.update(map(hooks_on, start.own))
        for site in start.outwards:
            if site is not start and isinstance(site.statement, m.Hook | m.Later):
                found.update((PLAY, ENDING))  # there is no telling when its body runs
                return False
            if site is not start and self._repeats(site.statement):
                found |= site.uses
                is_certain &= _LEAVES not in site.uses
            elif site is start and not isinstance(site.statement, m.Call | m.Play):
                found |= site.uses  # a phrase that is tested is followed by the blocks of its test
                is_certain &= _LEAVES not in site.uses
            for later in site.block[site.index + 1 :]:
                found |= later.uses
                if is_certain and self._ends(later, period):
                    return False
                is_certain &= not _may_leave(later)
        return True

    def _starters(self, text: Text, found: set[Use]) -> list[Point]:
        use = text.started_by
        if use in (PLAY, ENDING):
            found.add(ENDING)
        elif (
            use == SETUP
            or use not in self.starters
            or (text.entry and text.entry.id not in self._ids)
        ):
            found.update((SETUP, PLAY, ENDING))
        return self.starters.get(use, [])

    @cached_property
    def _ids(self) -> set[str]:
        """Not the parts: a track's spaces are resolved without being played."""
        return {entry.id for sort in self._survey.pack.sorts.values() for entry in sort.entries}

    @cached_property
    def starters(self) -> dict[Use, list[Point]]:
        """Where each phrase is performed, and each effect played."""
        found = defaultdict(list)
        for text in self._survey.texts:
            for site in text.outline.starting:
                for use in site.own:
                    if use[0].startswith(("phrase", "effect ")):
                        found[use].append((text, site))
        return dict(found)

    def _ends(self, site: Site, period: str, depth: int = 0) -> bool:
        """Whether the statement is sure to end the period, itself or in a phrase."""
        statement = site.statement
        if isinstance(statement, m.Command):
            return ("end", period) in site.own
        if not isinstance(statement, m.Call) or ("phrase", statement.phrase) in self._replaced:
            return False
        sites = self._survey.phrases[statement.phrase].sites
        for inner in sites[0].block if sites and depth < 2 else ():
            if self._ends(inner, period, depth + 1):
                return True
            if _may_leave(inner):
                break
        return False

    @cached_property
    def _replaced(self) -> set[Use]:
        """The actions that may be forbidden, or have something done instead."""
        return {
            use
            for _, site in self._survey.lasting
            if isinstance(site.statement, m.Forbid)
            or (isinstance(site.statement, m.Hook) and site.statement.timing == "instead of")
            for use in self._survey.awaited_by(site.statement)
        }

    def _repeats(self, statement: m.Statement) -> bool:
        if isinstance(statement, m.ForEach):
            source = statement.source
            while isinstance(source, e.Filter):
                source = source.source
            place = source.place if isinstance(source, e.Contents) else None
            if isinstance(place, e.Named) and self._holds_only_one(place):
                return False
            return statement.source.type.many and not statement.single
        return isinstance(statement, m.Repeat) or (
            isinstance(statement, m.May) and statement.repeatedly
        )

    def _is_kept_to_one(self, place: e.Named) -> bool:
        """It has room for one, or is cleared whenever one is put there."""
        sorts = self._survey.pack.sorts
        sort = sorts[place.sort]
        if any(sorts[held].holds for held in sort.holds):
            return False
        if sort.capacity and isinstance(sort.capacity.value, e.Constant):
            return sort.capacity.value.value == 1
        if sort.refills_from or any(one.starts_in == sort.name for one in sorts.values()):
            return False
        return all(_replaces_all(site, place, sort.holds) for site in self._moves_to(sort.name))

    def _moves_to(self, place: str) -> Iterator[Site]:
        sorts = self._survey.pack.sorts
        held_sorts = set(sorts[place].holds)
        for text in self._survey.texts:
            for site in text.outline.handling if held_sorts & text.outline.handled_sorts else ():
                if isinstance(move := site.statement, m.Move):
                    held = (name for name in move.pieces.type.sorts if name in sorts[place].holds)
                    if any(place in destinations(move, sorts[name]) for name in held):
                        yield site


def _may_leave(site: Site) -> bool:
    return _LEAVES in site.uses or (
        m.leads(site.statement) and not isinstance(site.statement, m.Let)
    )


def _replaces_all(site: Site, place: e.Named, held: tuple[str, ...]) -> bool:
    match site.block[site.index - 1].statement if site.index else None, site.statement:
        case (
            m.Move(pieces=e.Contents() as old, amount=m.Amount(mode="all")),
            m.Move(amount=m.Amount(number=e.Constant(value=1))),
        ):
            return old.place == place and set(held) <= set(old.type.sorts)
    return False
