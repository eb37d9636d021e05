"""Finds every run of tags that Lark's tables accept. Runs that reach the same stack are merged."""

from __future__ import annotations

import heapq
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count, islice, takewhile
from math import inf
from typing import Any, cast

from lark.parsers.lalr_analysis import Shift

from rulewright.limits import MOST_READINGS, MOST_STACKS
from rulewright.syntax.parser import END, Goal, parse, start_of
from rulewright.syntax.tags import IDIOM, STEP, Detour, Lattice
from rulewright.syntax.tree import Word


class Stack:
    """The parser's states. Equal stacks are one object, which remembers where each tag leads."""

    __slots__ = ("_above", "_after", "_below", "_rows", "_state", "row")

    def __init__(self, rows: Any, state: int, below: Stack | None) -> None:
        self._rows, self._state, self._below = rows, state, below
        self.row: dict[str, Any] = rows[state]
        self._above: dict[int, Stack] = {}
        self._after: dict[str, Stack | None] = {}

    def after(self, tag: str) -> Stack | None:
        """None if the tag cannot come next."""
        if tag not in self._after:
            self._after[tag] = self._stepped(tag)
        return self._after[tag]

    def _stepped(self, tag: str) -> Stack | None:
        """Most reductions only replace the top state, so no stack is made for those on the way."""
        below: Any = self._below
        state = self._state
        while entry := self._rows[state].get(tag):
            action, target = entry
            if action is Shift or not target.expansion:
                below = below._with(state) if below else self
                if action is Shift:
                    return cast(Stack, below._with(target))
            for _ in target.expansion[1:]:
                below = below._below
            state = below.row[target.origin.name][1]
        is_whole = tag == END and below and not below._below and not self._rows[state]
        return below._with(state) if is_whole else None

    def _with(self, state: int) -> Stack:
        if state not in self._above:
            self._above[state] = Stack(self._rows, state, self)
        return self._above[state]


@lru_cache(maxsize=2)
def _empty_stack(goal: Goal, _generation: int) -> Stack:
    tables = start_of(goal).parse_conf
    return Stack(tables.states, tables.start_state, None)


_searches = count()
_SEARCHES_IN_A_GENERATION = 5000  # after which the stacks are let go, so that an editor stays small


class _Point:
    """A stack at a place in the sentence, with each word that leads to it from an earlier point."""

    __slots__ = ("cheapest", "ways")

    def __init__(self, cheapest: int) -> None:
        self.cheapest = cheapest
        self.ways: list[tuple[_Point, Word]] = []


_Places = list[dict[Stack, _Point]]  # by the number of the next word


class Reading:
    def __init__(self, goal: Goal, words: list[Word], cost: int) -> None:
        self._goal, self.cost = goal, cost
        self.words = [word for word in words if word.type != IDIOM]
        self.fillers = [word for word in words if word.type == IDIOM and not word.name]

    @cached_property
    def tree(self) -> Any:
        return parse(self._goal, self.words)


class Search:
    def __init__(self, lattice: Lattice, goal: Goal) -> None:
        self._goal = goal
        self.too_many = False
        self._ceiling = inf  # no reading that costs so much is looked for
        self.reached = 0  # the number of the first word that no reading could take
        start = _empty_stack(goal, next(_searches) // _SEARCHES_IN_A_GENERATION)
        places: _Places = [{} for _ in lattice.silent]
        places[0][start] = _Point(0)
        for number, here in enumerate(places):
            if not here:
                continue
            self.reached, self._here = number, here
            if len(here) > MOST_STACKS // 8:
                self._drop_the_unlikeliest(here)
            if len(here) > MOST_STACKS:
                self.too_many = True
                break
            for detour in lattice.detours.get(number, ()):
                _take(detour, here, places[detour.idiom.end])
            _step(lattice, number, places)
        self._ends = [point for stack, point in places[-1].items() if stack.after(END)]

    def _drop_the_unlikeliest(self, here: dict[Stack, _Point]) -> None:
        """Whole steps of cost go, so that no reading is found without its rivals."""
        steps = sorted(point.cheapest // STEP for point in here.values())
        self._ceiling = min(self._ceiling, STEP * max(steps[MOST_STACKS // 8], steps[0] + 1))
        for stack in [stack for stack, point in here.items() if point.cheapest >= self._ceiling]:
            del here[stack]

    def expected(self) -> set[str]:
        """The tags that could stand where reading stopped."""
        tags = ((stack, tag) for stack in self._here for tag in stack.row if tag.isupper())
        return {tag for stack, tag in tags if stack.after(tag)}

    def readings(self) -> list[Reading]:
        """The cheapest first, and one more than the limit if there are so many."""
        runs = takewhile(lambda reading: reading.cost < self._ceiling, self._runs())
        return [] if self.too_many else list(islice(runs, MOST_READINGS + 1))

    def _runs(self) -> Iterator[Reading]:
        # Backwards from the end, always on the run that is cheapest at best, and the longest such.
        order = count(0, -1)
        heap: list[Any] = [(end.cheapest, next(order), 0, end, None) for end in self._ends]
        heapq.heapify(heap)
        while heap:
            _, _, spent, point, tail = heapq.heappop(heap)
            while len(point.ways) == 1:
                ((point, word),) = point.ways
                spent, tail = spent + word.cost, (word, tail)
            for earlier, word in point.ways:
                cost = spent + word.cost
                heapq.heappush(
                    heap, (cost + earlier.cheapest, next(order), cost, earlier, (word, tail))
                )
            if not point.ways:
                words = []
                while tail:
                    word, tail = tail
                    words.append(word)
                yield Reading(self._goal, words, spent)


def _step(lattice: Lattice, number: int, places: _Places, idiom: Word | None = None) -> None:
    here = places[number]
    pending = list(here)
    for stack in pending:
        pending += _follow(stack, here[stack], lattice.silent[number], places, idiom)
    for stack, point in here.items() if number < len(lattice.spoken) else ():
        _follow(stack, point, lattice.spoken[number], places, idiom)


def _take(
    detour: Detour, here: dict[Stack, _Point], there: dict[Stack, _Point], outer: Word | None = None
) -> None:
    """Reads the plainer words that an idiom stands for."""
    idiom, plainer = detour
    idiom = idiom.but(start=outer.start, end=outer.end) if outer else idiom
    places: _Places = [*({} for _ in plainer.spoken), there]
    for stack, point in here.items():
        _reach(places[0], stack, point, idiom)
    for number in range(len(plainer.spoken)):
        for inner in plainer.detours.get(number, ()):
            _take(inner, places[number], places[inner.idiom.end], idiom)
        _step(plainer, number, places, idiom)


def _follow(
    stack: Stack, point: _Point, words: list[Word], places: _Places, idiom: Word | None
) -> list[Stack]:
    """Takes each word that can come next, and returns the stacks that are new."""
    fresh, row = [], stack.row
    for word in words:
        if word.type in row and (after := stack.after(word.type)):
            placed = word.but(start=idiom.start, end=idiom.end) if idiom else word
            if _reach(places[word.end], after, point, placed):
                fresh.append(after)
    return fresh


def _reach(there: dict[Stack, _Point], stack: Stack, point: _Point, word: Word) -> bool:
    cost, is_new = point.cheapest + word.cost, stack not in there
    reached = there[stack] = _Point(cost) if is_new else there[stack]
    reached.cheapest = min(reached.cheapest, cost)
    reached.ways.append((point, word))
    return is_new
