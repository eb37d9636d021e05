"""Where each card can ever lie in a game, and which can be played.

Every move is taken to happen, in any order, until nothing new comes of them. So "never" is sure,
and "maybe" is all that the rest means. Pieces are followed only by their sort.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from rulewright.check.lints.outlines import Site, call_in, handled_by, moves_in
from rulewright.check.lints.selections import ANY, Selection, Selections
from rulewright.check.lints.survey import Survey, Text
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Presence, Sort, sorts_inside

# Besides these, a location is the name of a sort that holds things.
SUPPLY, IN_FRONT, OUT = "supply", "player", "out of the game"

_MOST_PASSES = 30
_MOST_TABLES = 8
_Names = dict[int, Selection]  # by the number of a variable


class Tables:
    """The whereabouts under each set of modules, worked out when first asked for."""

    def __init__(self, survey: Survey, earlier: Tables | None = None) -> None:
        self.pack = survey.pack
        self.sets = Selections(survey)
        followed = {
            name for name, sort in self.pack.sorts.items() if sort.category in ("card", "row")
        }
        self.texts = [t for t in survey.texts if not followed.isdisjoint(t.outline.handled_sorts)]
        self.steps = {
            text.outline: [
                (site, handled_by(site.statement))
                for site in text.outline.handling
                if not followed.isdisjoint(site.handled_sorts)
            ]
            for text in self.texts
        }
        self.piece_routes = {
            (name, location)
            for move in survey.moves
            for name in move.pieces.type.sorts
            if name not in followed
            for location in destinations(move, self.pack.sorts[name])
        }
        # Most keystrokes change nothing that this rests on.
        self._basis = (self.sets.basis, self.piece_routes, list(self.steps))
        is_same = (
            earlier and earlier.pack.terms is self.pack.terms and earlier._basis == self._basis
        )
        self._found: dict[frozenset[str] | None, Whereabouts] = (
            earlier._found if earlier and is_same else {}
        )

    @property
    def anywhere(self) -> Whereabouts:
        """With the things of every module on one table."""
        return self._under(None)

    def with_modules(self, modules: frozenset[str]) -> Whereabouts:
        is_worth_it = self.pack.modules and (
            modules in self._found or len(self._found) < _MOST_TABLES
        )
        return self._under(modules if is_worth_it else None)

    def _under(self, modules: frozenset[str] | None) -> Whereabouts:
        if modules not in self._found:
            self._found[modules] = Whereabouts(self, modules)
        return self._found[modules]


class Whereabouts:
    def __init__(self, tables: Tables, modules: frozenset[str] | None) -> None:
        self._pack, self._sets, self._modules = tables.pack, tables.sets, modules
        self.at: dict[str, Selection] = defaultdict(int)
        self.played: dict[str, Selection] = defaultdict(int)  # by effect
        self.meant: dict[Site, Selection] = {}  # the cards or rows that each play can be about
        self._arguments: dict[tuple[str, int], Selection] = defaultdict(int)
        self._locations = cache(self._locations_in)
        self._present = self._sets.where(lambda entry: self._is_there(entry.presence))
        self._coloured = self._sets.where(lambda entry: entry.each_player)
        self._movable = [s for s in self._pack.sorts.values() if s.category in ("card", "piece")]
        self._rows = ~self._sets.of_sorts(tuple(sort.name for sort in self._movable))
        self._unbox()
        for name, location in tables.piece_routes:
            self._put(name, ANY, location)
        self.is_settled = self._settle(tables)

    def _is_there(self, presence: Presence) -> bool:
        return self._modules is None or presence.holds(self._modules, presence.min_players)

    def _unbox(self) -> None:
        neutral = self._sets.where(lambda entry: entry.count)
        for sort in self._movable:
            things = self._sets.of_sorts((sort.name,)) & self._present
            start = self._pack.sorts.get(sort.starts_in)
            self.at[start.name if start else SUPPLY] |= things
            if start and start.per_player:
                self.at[SUPPLY] |= things & neutral
            if not self._pack.game.play:  # its cards are played on any position that is given
                holders = (s.name for s in self._pack.sorts.values() if sort.name in s.holds)
                for location in (*holders, sort.goes_to or IN_FRONT, sort.returns_to or SUPPLY):
                    self.at[location] |= things

    def _settle(self, tables: Tables) -> bool:
        texts = [text for text in tables.texts if self._is_there(text.presence)]
        refilled = [place for place in self._pack.sorts.values() if place.refills_from]
        for _ in range(_MOST_PASSES):
            before = self._progress()
            for place in refilled:
                self.at[place.name] |= self.at[place.refills_from] & self._sets.of_sorts(
                    place.holds
                )
            for text in texts:
                self._follow(text, tables.steps[text.outline])
            if self._progress() == before:
                return True
        return False

    def _progress(self) -> int:
        return sum(self.at.values()) + sum(self._arguments.values())  # bits are only ever added

    def _follow(self, text: Text, steps: list[tuple[Site, tuple[e.Expression, ...]]]) -> None:
        names: _Names = {}
        verb, name = text.started_by
        for place, parameter in enumerate(text.outline.rule.parameters[1:]):
            if verb == "phrase":
                names[parameter.number] = self._arguments[name, place]
            elif text.entry:
                names[parameter.number] = self._sets.of(text.entry.sort, text.entry.id) or ANY
        for site, handled in steps:
            for pick in site.picks:
                names[pick.variable.number] = self._among(pick, site, names)
            statement = site.statement
            found = [self._among(one, site, names) for one in handled]
            if isinstance(statement, m.ForEach | m.Let):
                names[statement.variable.number] = found[0]
            elif isinstance(statement, m.Play):
                self.meant[site] = found[0]
                self.played[statement.part] |= found[0]
            elif moves := moves_in(statement):
                for move, things in zip(moves, found, strict=True):
                    for sort in move.pieces.type.sorts:
                        for location in destinations(move, self._pack.sorts[sort]):
                            self._put(sort, things, location)
                    if move.result:
                        names[move.result.number] = things
            elif call := call_in(statement):
                for place, argument in enumerate(found):
                    self._arguments[call.phrase, place] |= argument

    def _among(self, things: e.Expression, site: Site, names: _Names) -> Selection:
        found = self.possible(things, names)
        subject = things.variable if isinstance(things, e.Local) else None
        for test, outcome in site.guards if found else ():
            found &= self._sets.split(test, subject, self._modules)[not outcome]
        return found

    def possible(self, things: e.Expression, names: _Names) -> Selection:
        """All that an expression may come to mean."""
        found = ANY
        match things:
            case e.Local():
                found = names.get(things.variable.number, ANY)
            case e.Named():
                found = self._sets.of(things.sort, things.id)
            case e.Copies():
                found = self.possible(things.kind, names)
            case e.InSupply():
                found = self.at[SUPPLY] & (
                    self.possible(things.kind, names) if things.kind else ANY
                )
            case e.Owned():
                found = self._within((IN_FRONT,))
            case e.Contents():
                found = self._within(things.place.type.sorts)
            case e.Filter():
                found = self._sets.split(things.test, things.variable, self._modules)[0]
                found &= self.possible(things.source, names)
            case e.Best() | e.Ranked() | e.Select() | e.Pick():
                found = self.possible(things.source, names)
            case e.Operation(operator="except" | "one each"):
                found = self.possible(things.left, names)
            case e.Union():
                found = 0
                for part in things.parts:
                    found |= self.possible(part, names)
        return found & self._sets.of_sorts(things.type.sorts) & self._present

    def _within(self, holders: tuple[str, ...]) -> Selection:
        found = self._rows | (self._coloured if IN_FRONT in holders else 0)
        for location in self._locations(holders):
            found |= self.at[location]
        return found

    def _locations_in(self, holders: tuple[str, ...]) -> set[str]:
        sorts = self._pack.sorts
        owned = (
            name for name, sort in sorts.items() if IN_FRONT in holders and _can_be_owned(sort)
        )
        return {*holders, *sorts_inside(sorts, holders), *owned}

    def _put(self, sort: str, things: Selection, location: str) -> None:
        holder = self._pack.sorts.get(location)
        if location in (SUPPLY, IN_FRONT, OUT) or (holder and sort in holder.holds):
            self.at[location] |= things & self._sets.of_sorts((sort,))

    def face_up(self) -> Selection:
        """All that a player can have where everyone sees it."""
        found = self.at[IN_FRONT]
        for name, sort in self._pack.sorts.items():
            if sort.seen_by == "everyone":
                found |= self.at[name] & (ANY if _can_be_owned(sort) else self._coloured)
        return found


def destinations(move: m.Move, sort: Sort) -> list[str]:
    gained = sort.goes_to or IN_FRONT
    if move.destination:
        return [gained if name == IN_FRONT else name for name in move.destination.type.sorts]
    if move.verb == "remove":
        return [OUT]
    return [gained if move.verb in ("gain", "draw") else sort.returns_to or SUPPLY]


def _can_be_owned(sort: Sort) -> bool:
    return sort.per_player or sort.category in ("card", "piece", "part")
