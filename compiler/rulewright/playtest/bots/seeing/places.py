"""What lies where, as one seat sees it. Only the places that have changed are read again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rulewright.playtest.bots.seeing.tokens import Printed, Tokens, rounded, valued
from rulewright.playtest.bots.seeing.viewpoint import Viewpoint, alike, figure
from rulewright.runtime.things import NOTHING, Thing

Supplies = Mapping[Thing, tuple[str, Thing]]  # the kind in each, and whose it is

_MOST_COUNTED = 12


class Places:
    def __init__(self, view: Viewpoint, supplies: Supplies) -> None:
        self.own: dict[Thing, bytes] = {}
        self.rest: dict[Thing, bytes] = {}
        self._view = view
        self._markers = view.box.markers
        self._supplies = supplies

    def read(self, holders: Iterable[Thing]) -> None:
        view, own, rest = self._view, self.own, self.rest
        me, near, far = view.me, view.lexicon.near, view.lexicon.far
        markers, supplies = self._markers, self._supplies
        for holder in holders:
            own.pop(holder, None)
            rest.pop(holder, None)
            if holder in supplies:
                kind, whose = supplies[holder]
                if whose is me or whose is NOTHING:
                    left = rounded(len(holder.contents))
                    rest[holder] = far[figure, view.names[whose], kind, left]
            elif holder.contents or holder.sort in markers:
                top = self._in_sight_on(holder)
                if top.owner is me:
                    own[holder] = self._tokens(holder, near)
                elif top and not (top.owner and holder.traits.category == "part"):
                    rest[holder] = self._tokens(holder, far)

    def _in_sight_on(self, thing: Thing) -> Thing:
        """The outermost thing that it lies in, or nothing if it is out of sight or of play."""
        while place := thing.place:
            seen_by = place.traits.seen_by
            if seen_by != "everyone" and (seen_by == "nobody" or place.owner is not self._view.me):
                return NOTHING
            thing = place
        return NOTHING if thing.traits.category == "reserve" else thing

    def _tokens(self, holder: Thing, tokens: Tokens) -> bytes:
        view, contents, seen_by = self._view, holder.contents, holder.traits.seen_by
        where, found = view.name(holder), []
        for attribute, marker in self._markers.get(holder.sort, ()):
            if marker.seen_by == "everyone" or holder.owner is view.me:
                found.append(
                    tokens[figure, where, attribute, view.value(getattr(holder, attribute))]
                )
        if seen_by == "everyone" or (seen_by == "owner" and holder.owner is view.me):
            counts: dict[tuple[Thing, Thing], int] = {}
            for thing in contents:
                if thing.home:
                    group = thing.kind, thing.colour
                    counts[group] = counts.get(group, 0) + 1
            printed, names = view.box.printed, view.names
            whole = holder.place.kind.id if holder.traits.category == "part" else ""
            for (kind, colour), count in counts.items():
                what = printed[kind.sort][kind.id]
                count = count if count < _MOST_COUNTED else _MOST_COUNTED
                found.append(tokens[_lying, where, whole, what, names[colour], count])
            if len(counts) < 2:
                return b"".join(found)
        found.append(tokens[figure, where, "size", rounded(len(contents))])
        return b"".join(found)


def _lying(where: str, whole: str, what: Printed, colour: str, count: int) -> Iterator[str]:
    for place in alike(where):
        yield from valued(f"{place}|{colour}{what.id}", count) if count > 1 else ()
        yield from what.features(place)
        yield from (f"{place}|any {what.sort} of {whose}" for whose in alike(colour))
    if whole:
        yield f"{where.partition('/')[0] if where[:1] == '+' else ''}|on {whole}"
