"""Moves along a track, which may be a circle, and which pieces go when hooks come between."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rulewright.runtime.things import Thing


def is_circular(track: Thing) -> bool:
    return bool(getattr(track, "is_circular", False))


def _length(track: Thing) -> int:
    return int(track.end - track.start + 1)


def moved(track: Thing, start: int, steps: int) -> int:
    """Where so many steps lead. Those below zero go back."""
    if is_circular(track):
        return int(track.start + (start + steps - track.start) % _length(track))
    return int(max(min(start + steps, track.end), track.start))


def reached(track: Thing, start: int, steps: int) -> Iterator[Thing]:
    """The marked spaces that a move forward comes to, in order, on every lap."""
    laps = (start + steps - track.start) // _length(track) if is_circular(track) else 0
    for lap in range(laps + 1) if track.contents else ():
        for space in track.contents:
            if start < space.position + lap * _length(track) <= start + steps:
                yield space


def steps_to(player: Thing, track: Thing, goals: Iterable[int], backwards: bool = False) -> int:
    """To the first goal that the player would come to, or 0. One's own space is a lap away."""
    if not player or track not in player.positions:
        return 0
    here, way = player.positions[track], -1 if backwards else 1
    distances = [(goal - here) * way for goal in goals if track.start <= goal <= track.end]
    if is_circular(track):
        distances = [distance % _length(track) or _length(track) for distance in distances]
    return min((distance for distance in distances if distance > 0), default=0)


class OffTheTop(list[Thing]):
    """Pieces about to be drawn. They stand for whatever is on top when the time comes."""


def are_on_top(sources: Mapping[Thing, Thing]) -> bool:
    """Whether these pieces, each with its place, are the top ones of a pile."""
    return all(
        at.traits.pile and one in at.contents[-len(sources) :] for one, at in sources.items()
    )


def still_there(
    pieces: list[Thing], sources: Mapping[Thing, Thing], any_will_do: bool
) -> list[Thing]:
    """A hook before an action may take its pieces. Others from the same place then go instead."""
    found = [piece for piece in pieces if piece.place is sources[piece]]
    for gone in (piece for piece in pieces if piece.place is not sources[piece]):
        left = (one for one in reversed(sources[gone].contents) if one not in found)
        alike = (
            one for one in left if any_will_do or (one.kind, one.colour) == (gone.kind, gone.colour)
        )
        found += islice(alike, 1)
    return found
