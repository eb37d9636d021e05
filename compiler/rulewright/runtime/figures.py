"""Reading a player's figures, and setting them for `given`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from rulewright.english import fold, series
from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.runtime import naming
from rulewright.runtime.layout import Figure
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing

Given = Mapping[str, Mapping[str, Any]]


def read(table: Table, player: Thing, secrets: bool = True) -> dict[str, int | str]:
    return {
        name: _shown(figure, figure.read(table, player))
        for name, figure in table.layout.figures.items()
        if secrets or not figure.secret
    }


def _shown(figure: Figure, value: Any) -> int | str:
    if figure.shape == "number":
        return int(value)
    if figure.shape == "flag":
        return bool(value)
    if figure.shape == "names":
        return ", ".join(sorted(thing.name for thing in value))
    return naming.value(value)


def give(table: Table, given: Given) -> None:
    """Sets figures without setting anything off. Raises ValueError, saying what is allowed.

    Among all of a player's figures, those that can only be read are passed over.
    """
    seats = {seat.name: seat for seat in table.seats}
    known = table.layout.figures
    settable = [name for name, f in known.items() if f.counter or f.track or f.pieces]
    for who, values in given.items():
        if who not in seats:
            raise ValueError(f"{who!r} is not playing; the players are {series(list(seats))}")
        for name in values:
            if name not in settable and values.keys() != known.keys():
                problem = "can only be read" if name in known else "is not a figure"
                raise ValueError(f"{name!r} {problem}; you can set {series(settable)}")
    try:
        _set_all(table, settable, given)
    except ValueError:
        whole = [seats[who] for who, values in given.items() if values.keys() == known.keys()]
        if not whole:
            raise
        _start_afresh(table, whole, settable, given)


def _set_all(table: Table, settable: list[str], given: Given, afresh: bool = False) -> None:
    """In seat order and declared order, so that the order of a mapping's keys never matters."""
    for seat in table.seats:
        values = given.get(seat.name, {})
        for name in (name for name in settable if name in values):
            try:
                _set(table, seat, table.layout.figures[name], values[name], afresh)
            except ValueError as problem:
                wanted = values[name]
                raise ValueError(f"{seat.name}'s {name} cannot be {wanted!r}: {problem}") from None


def _start_afresh(table: Table, players: list[Thing], settable: list[str], given: Given) -> None:
    """Figures from the middle of a game may need pieces that setup has dealt or put elsewhere."""
    counted = [one for one in table.layout.figures.values() if one.pieces]
    wanted = " ".join(str(one) for player in players for one in given[player.name].values())
    for seat, figure in product(table.seats, counted):
        assert figure.pieces
        for piece in list(figure.pieces(table, seat)):
            if seat in players or (figure.shape == "names" and piece.name in wanted):
                table.relocate(piece, piece.home)
    _set_all(table, settable, given, afresh=True)


def _set(table: Table, player: Thing, figure: Figure, value: Any, afresh: bool) -> None:
    if figure.track:
        track = getattr(table, figure.track)
        player.positions[track] = _number(value, track.start, track.end)
    elif figure.counter:
        setattr(player, figure.counter, _counter_value(table, figure, value))
    elif figure.shape == "names":
        _set_named_pieces(table, player, figure, value)
    else:
        _set_count(table, player, figure, _number(value, 0, LARGEST_NUMBER_IN_PLAY), afresh)


def _number(value: Any, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        top = f" to {highest}" if highest < LARGEST_NUMBER_IN_PLAY else ""
        bottom = f" from {lowest}" if lowest > -LARGEST_NUMBER_IN_PLAY else ""
        raise ValueError(f"it must be a whole number{bottom}{top}")
    return value


def _counter_value(table: Table, figure: Figure, value: Any) -> Any:
    counter = table.layout.counters[figure.counter]
    if figure.shape == "number":
        highest = LARGEST_NUMBER_IN_PLAY if counter.limit is None else counter.limit
        return _number(value, 0 if counter.plural else -LARGEST_NUMBER_IN_PLAY, highest)
    if figure.shape == "flag":
        if not isinstance(value, bool):
            raise ValueError("it must be true or false")
        return value
    return NOTHING if value == "none" else _named(table, figure, str(value), figure.of_kinds)


def _named(table: Table, figure: Figure, name: str, kinds: bool) -> Thing:
    by_sort = {**table.every, "player": table.seats} if not kinds else table.kinds
    things = [thing for sort in figure.sorts for thing in by_sort[sort]]
    for thing in things:
        if fold(name) in (fold(thing.name), fold(thing.id)):
            return thing
    names = list(dict.fromkeys(thing.name for thing in things))
    raise ValueError(f"it must be one of {series(names, 'or')}")


def _spare(table: Table, player: Thing, figure: Figure) -> Iterator[Thing]:
    """Pieces that no player has, those in the supply first."""
    free = [
        piece
        for sort in figure.sorts
        for piece in table.every[sort]
        if not piece.owner and (not piece.colour or piece.colour is player)
    ]
    return iter(sorted(free, key=lambda piece: piece.place is not piece.home))


def _own(piece: Thing) -> bool:
    """Whether it is one of a player's own few among neutral pieces, which never leave them."""
    return bool(piece.colour) and not piece.traits.per_player


def _add(table: Table, player: Thing, figure: Figure, piece: Thing) -> bool:
    """Puts a piece where the figure counts it, if there is such a place with room."""
    assert figure.pieces
    if figure.fills:
        places = [
            place
            for place in figure.fills(table, player)
            if piece.sort in place.traits.holds and table.room(place)
        ]
    else:
        place = table.place_for(player, piece.traits.goes_to) if piece.traits.goes_to else player
        places = [place] if table.room(place) else []
    # A space that could take a stack is stacked on only when no space is empty.
    places.sort(key=lambda place: place.traits.capacity is not None and bool(place.contents))
    source, index = piece.place, piece.place.contents.index(piece)
    for place in places:
        table.relocate(piece, place)
        if piece in figure.pieces(table, player):
            return True
        table.relocate(piece, source)
        source.contents.insert(index, source.contents.pop())
    return False


def _set_count(table: Table, player: Thing, figure: Figure, wanted: int, afresh: bool) -> None:
    assert figure.pieces
    held = list(figure.pieces(table, player))
    kept = [piece for piece in held if _own(piece)]  # the last to be moved
    for piece in [*kept, *(piece for piece in held if piece not in kept)][wanted:]:
        if piece not in kept:
            table.relocate(piece, piece.home)
        elif piece.traits.goes_to:
            table.relocate(piece, table.place_for(player, piece.traits.goes_to))
    if len(figure.pieces(table, player)) > wanted:
        raise ValueError(f"the least is {len(kept)}")
    count = min(len(held), wanted)
    unfit = set()
    for piece in sorted(_spare(table, player, figure), key=lambda one: afresh and not _own(one)):
        if count < wanted and piece.kind not in unfit:
            if _add(table, player, figure, piece):
                count += 1
            else:
                unfit.add(piece.kind)
    if count < wanted:
        raise ValueError(f"there are pieces and room for {count} at most")


def _listed(table: Table, figure: Figure, value: Any) -> list[str]:
    """A name may have commas of its own."""
    if isinstance(value, list | tuple):
        return list(filter(None, (str(name).strip() for name in value)))
    known = {fold(kind.name) for sort in figure.sorts for kind in table.kinds[sort]}
    longest = max((name.count(",") + 1 for name in known), default=1)
    words, names = [word.strip() for word in str(value).split(",") if word.strip()], []
    while words:
        size = next((n for n in range(longest, 1, -1) if fold(", ".join(words[:n])) in known), 1)
        names.append(", ".join(words[:size]))
        del words[:size]
    return names


def _set_named_pieces(table: Table, player: Thing, figure: Figure, value: Any) -> None:
    assert figure.pieces
    for piece in list(figure.pieces(table, player)):
        table.relocate(piece, piece.home)
    for name in _listed(table, figure, value):
        kind = _named(table, figure, name, kinds=True)
        copies = (piece for piece in _spare(table, player, figure) if piece.kind is kind)
        if not any(_add(table, player, figure, piece) for piece in copies):
            raise ValueError(f"there is no spare {kind.name}, or no room for it")
