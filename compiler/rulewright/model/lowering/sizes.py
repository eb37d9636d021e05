"""How long a list can be, going by what is in the box."""

from __future__ import annotations

from collections import Counter
from math import inf, prod

from rulewright.limits import LONGEST_LIST
from rulewright.model import expressions as e
from rulewright.model.lowering import core as c
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.pack import Pack, Sort, sorts_inside
from rulewright.model.types import Type

# Each gives no more than there is in its first argument.
_NO_LONGER = (P.COPY, P.SPREAD, P.RANKED, P.BEST, P.PACED)


class Sizes:
    def __init__(self, pack: Pack) -> None:
        self._sorts = pack.sorts
        players = max(pack.players)
        self._things: Counter[str] = Counter(player=players)
        self._kinds: Counter[str] = Counter()
        self._in_one: Counter[str] = Counter()  # the most parts of each sort that one thing has
        self._longest_field = 0  # which may name one thing many times
        for sort in pack.sorts.values():
            for entry in sort.entries:
                if sort.category in ("card", "piece"):
                    copies = _most(entry.count) + _most(entry.each_player) * players
                else:
                    copies = players if sort.per_player else 1
                self._things[sort.name] += copies
                self._kinds[sort.name] += 1
                self._in_one |= Counter(part.sort for part in entry.parts)
                for part in entry.parts:
                    self._things[part.sort] += copies
                    self._kinds[part.sort] += 1
                for owner in (entry, *entry.parts):
                    longest = max(map(_members, owner.values.values()), default=0)
                    self._longest_field = max(self._longest_field, longest)
        self._box = self._things.total()
        self._stocked = {sort.starts_in for sort in pack.sorts.values()}

    def longest(self, value: c.Value) -> float:
        if isinstance(value, c.Constant) and isinstance(value.value, tuple):
            return len(value.value)
        if isinstance(value, c.Read) and value.type.base == "number":
            return self._longest_field
        if isinstance(value, c.Collect):
            return self.built(value) if len(value.loops) == 1 else self.of(value.type)
        if isinstance(value, c.Apply):
            arguments = value.arguments
            match value.primitive:
                case P.LIST | P.TUPLE:
                    return self.built(value)
                case P.PRESENT:
                    return 1
                case P.PREFIX | P.AT_RANDOM | P.UNSEEN | P.LEADING | P.TRAILING:
                    things, count = arguments if value.primitive is P.PREFIX else arguments[::-1]
                    fixed = count.value if isinstance(count, c.Constant) else None
                    return min(self.longest(things), fixed if isinstance(fixed, int) else inf)
                case P.CONTENTS if holders := arguments[0].type.sorts:
                    there = sum(
                        self._in_one.get(sort, self._things[sort]) for sort in value.type.sorts
                    )
                    return min(there, max(map(self._room_in, holders)))
                case primitive if primitive in _NO_LONGER:
                    return self.longest(arguments[0])
        may_repeat = isinstance(value, c.Read | c.Local | c.Use)
        return max(self.of(value.type), self._longest_field if may_repeat else 0)

    def built(self, value: c.Collect | c.Apply) -> float:
        """Going by its parts alone."""
        if isinstance(value, c.Collect):
            return prod(self.longest(loop.source) for loop in value.loops)
        return sum(self.longest(one) if _is_spread(one) else 1 for one in value.arguments)

    def of(self, type: Type) -> float:
        if type.base not in ("thing", "kind"):
            return LONGEST_LIST
        counts = self._things if type.base == "thing" else self._kinds
        return sum(counts[sort] for sort in type.sorts) if type.sorts else self._box

    def inside(self, holder: Type) -> float:
        """How many things can lie in one of these, at any depth."""
        if not holder.sorts or not all(sort in self._sorts for sort in holder.sorts):
            return self._box
        return sum(self._things[sort] for sort in sorts_inside(self._sorts, holder.sorts))

    def _room_in(self, name: str) -> float:
        sort = self._sorts.get(name)
        if sort is None or sort.capacity is None or self._can_overflow(sort):
            return inf
        capacity = sort.capacity.value
        return _most(capacity) if isinstance(capacity, e.Constant | e.ByPlayers) else inf

    def _can_overflow(self, place: Sort) -> bool:
        fixtures = any(self._sorts[held].category not in ("card", "piece") for held in place.holds)
        return fixtures or bool(place.refills_from) or place.name in self._stocked


def _is_spread(value: c.Value) -> bool:
    return isinstance(value, c.Apply) and value.primitive is P.SPREAD


def _members(value: e.Expression) -> int:
    if isinstance(value, e.Union):
        return len(value.parts)
    fixed = value.value if isinstance(value, e.Constant) else None
    return len(fixed) if isinstance(fixed, tuple) else 0


def _most(count: e.Expression | None) -> int:
    if isinstance(count, e.ByPlayers):
        return max(0, *(number for _, number in count.numbers))
    fixed = count.value if isinstance(count, e.Constant) else 0
    return max(fixed, 0) if isinstance(fixed, int) else 0
