"""What formulas need beyond Python's own comprehensions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, islice
from typing import Any, TypeVar

from rulewright.limits import LONGEST_LIST
from rulewright.runtime.errors import Runaway
from rulewright.runtime.things import NOTHING, Thing

Item = TypeVar("Item")
Measure = Callable[[Thing], tuple[int, ...]]  # greater is better


def first(items: Iterable[Any]) -> Any:
    return next(iter(items), NOTHING)


def last(items: Sequence[Any]) -> Any:
    return items[-1] if items else NOTHING


def sole(items: Sequence[Any]) -> Any:
    return items[0] if len(items) == 1 else NOTHING


def leading(count: int, items: Sequence[Item]) -> list[Item]:
    return list(items)[: max(count, 0)]


def trailing(count: int, items: Sequence[Item]) -> list[Item]:
    return list(items)[-count:] if count > 0 else []


def if_of(thing: Thing, *sorts: str) -> Thing:
    return thing if thing.sort in sorts else NOTHING


def present(item: Item) -> list[Item]:
    return [item] if item else []


def distinct(items: Iterable[Item]) -> list[Item]:
    return [item for item in dict.fromkeys(items) if item]


def bounded(numbers: Iterable[int]) -> list[int]:
    listed = list(islice(numbers, LONGEST_LIST + 1))
    if len(listed) > LONGEST_LIST:
        raise Runaway(f"a list passed the limit of {LONGEST_LIST:,} numbers")
    return listed


def within(place: Thing, *sorts: str) -> list[Thing]:
    found = []
    for thing in place.contents:
        if thing.sort in sorts:
            found.append(thing)
        if thing.contents:
            found += within(thing, *sorts)
    return found


def supply(kind: Thing, player: Thing) -> list[Thing]:
    """The pieces of a kind that this player could take from the supply."""
    place: Thing = player.supplies[kind] if kind.coloured else kind.home
    return place.contents


def one_each(kinds: Iterable[Thing], pieces: Iterable[Thing]) -> list[Thing]:
    wanted, found = Counter(kinds), []
    for piece in pieces:
        if wanted[piece.kind]:
            wanted[piece.kind] -= 1
            found.append(piece)
    return found


def enough(*demands: tuple[int, Sequence[Thing]]) -> bool:
    """Whether several payments can all be made, though some pieces would do for more than one."""
    largest = 4 if len(demands) <= 20 else 1  # or the groups would be too many to try
    return all(
        len({piece for _, pieces in group for piece in pieces}) >= sum(n for n, _ in group)
        for size in {*range(1, min(len(demands), largest) + 1), len(demands)}
        for group in combinations(demands, size)
    )


def seat(players: Sequence[Thing], player: Thing) -> int:
    return players.index(player) + 1 if player in players else 0


def position(player: Thing, track: Thing) -> int:
    return player.positions.get(track, 0) if player else 0


def entry(numbers: Sequence[int], index: int) -> int:
    return numbers[min(index, len(numbers)) - 1] if numbers and index > 0 else 0


def divide(dividend: int, divisor: int, round_up: bool = False) -> int:
    if not divisor:
        return 0
    return -(-dividend // divisor) if round_up else dividend // divisor


def remainder(dividend: int, divisor: int) -> int:
    return dividend % divisor if divisor else 0


def ranked(things: Iterable[Thing], measure: Measure) -> list[Thing]:
    return sorted(things, key=measure, reverse=True)


def best(
    things: Iterable[Thing], measure: Measure, skip_zero: bool = False, unique: bool = False
) -> list[Thing]:
    groups: dict[tuple[int, ...], list[Thing]] = {}
    for thing in things:
        score = measure(thing)
        if not skip_zero or score[0] > 0:
            groups.setdefault(score, []).append(thing)
    if unique:
        amounts = Counter(score[0] for score, tied in groups.items() for _ in tied)
        groups = {score: tied for score, tied in groups.items() if amounts[score[0]] == 1}
    return groups[max(groups)] if groups else []


def prizes(
    amounts: Sequence[int],
    players: Iterable[Thing],
    measure: Measure,
    ties: str,
    zero_places: bool = False,
    round_up: bool = False,
) -> dict[Thing, int]:
    """What each player who takes a place has won. Those who tie use up a place each."""
    groups: dict[tuple[int, ...], list[Thing]] = {}
    for order, player in enumerate(players):
        score = measure(player)
        if score[0] or zero_places:
            groups.setdefault((*score, -order * (ties == "turn order")), []).append(player)
    won: dict[Thing, int] = {}
    place = 0
    for score in sorted(groups, reverse=True):
        tied = groups[score]
        pot = amounts[place : place + len(tied)]
        place += len(tied)
        if pot and not (ties == "nothing" and len(tied) > 1):
            share = divide(sum(pot), len(tied), round_up) if ties == "share" else pot[0]
            won.update(dict.fromkeys(tied, share))
    return won
