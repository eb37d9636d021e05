"""One token for each answer that a question allows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from rulewright.playtest.bots.seeing.tokens import Fact, Printed, Tokens, rounded, valued
from rulewright.playtest.bots.seeing.viewpoint import Viewpoint, alike
from rulewright.runtime import Question
from rulewright.runtime.things import Thing, shows

Looks = tuple[tuple[str, int | str], ...]  # how a thing stands just now

_EXACT_NUMBERS, _SPREAD_NUMBERS = 16, 15
_MANY = 4  # pieces, beyond which it does not count
_MOST_STEPS = 6  # between two printed numbers


def answers_to(question: Question) -> Sequence[str | int]:
    options = question.options
    return _thinned(options) if isinstance(options, range) else options


@lru_cache(maxsize=256)
def _thinned(numbers: range) -> tuple[int, ...]:
    """The lowest numbers one by one, and then some at even steps up to the highest."""
    rest = numbers[_EXACT_NUMBERS:]
    spread = (rest[(len(rest) - 1) * n // _SPREAD_NUMBERS] for n in range(_SPREAD_NUMBERS + 1))
    return (*numbers[:_EXACT_NUMBERS], *dict.fromkeys(spread if rest else ()))


def subject_of(fact: Fact) -> tuple[str, str] | None:
    """The sort and id of the thing that an option's token stands for."""
    printed: Printed | None = fact[2] if fact[0] is _thing else None
    return (printed.sort, printed.id) if printed else None


class Options:
    def __init__(self, view: Viewpoint) -> None:
        self._view = view
        self._markers = view.box.markers

    def tokens(
        self,
        question: Question,
        standings: Mapping[str, int],
        focus: Sequence[Printed],
        in_hand: Thing | None,
        in_secret: bool,
    ) -> bytes:
        """`in_hand` is the piece of one's own that the question is about.

        While players act `in_secret`, anything but one's own may have been changed unseen.
        """
        view, meanings, asks = self._view, question._meanings, question.id
        tokens, me, names = view.lexicon.options, view.me, view.names
        if isinstance(meanings, range):
            return _numbers(tokens, asks, meanings)
        found = []
        place, where, in_sight = None, "", False  # options that lie together come together
        around: Looks = ()
        spare = _beside_it(in_hand) if in_hand else []
        for id, option in meanings.items():
            if not isinstance(option, Thing):
                found.append(tokens[_worded, asks, id, self._named_in(option)])
                continue
            if option.owner is option:
                lead, rank = _standing(option, me, standings)
                found.append(tokens[_player, asks, names[option], lead, rank])
                continue
            if option.place is not place:
                place = option.place
                in_sight = shows(place, me) and not (in_secret and place.owner is not me)
                where = view.name(place) if in_sight and place else ""
                around = _around(option) if in_sight else ()
            printed, looks = view.printed(option), around
            if in_sight and (option.contents or option.sort in self._markers):
                looks += self._looks(option)
            if in_hand and in_sight and place and option.sort in view.box.shows_a_piece:
                looks += _lacking(option, view.box.shows_a_piece[option.sort], spare[:])
            if focus and printed and printed.numbers:
                looks += _beside(printed, focus)
            found.append(tokens[_thing, asks, printed, names[option.colour], where, looks])
        return b"".join(found)

    def _named_in(self, label: Any) -> Looks:
        if type(label) is not tuple:
            return ()
        return tuple([(name, self._view.value(one)) for name, one in label[1].items()])

    def _looks(self, thing: Thing) -> Looks:
        view = self._view
        looks: list[tuple[str, int | str]] = [
            (attribute, view.value(getattr(thing, attribute)))
            for attribute, marker in self._markers.get(thing.sort, ())
            if marker.seen_by == "everyone" or thing.owner is view.me
        ]
        contents = thing.contents
        if not contents or not shows(thing, view.me):
            return (*looks, ("holds", min(len(contents), _MANY)))
        if not contents[0].home:
            return (*looks, *_fullness(contents))
        colours = [piece.colour for piece in contents]
        mine = colours.count(view.me)
        best = max([colours.count(other) for other in view.seats[1:]], default=0)
        looks.append(("holds", min(len(contents), _MANY)))
        if mine or best:
            looks += [("mine", min(mine, _MANY)), ("ahead", max(min(mine - best, 3), -3))]
        elif thing.traits.pile or len(contents) == 1:
            looks.append(("top", contents[-1].kind.id))
        return tuple(looks)


def _numbers(tokens: Tokens, asks: str, numbers: range) -> bytes:
    low, width = numbers[0], max(numbers[-1] - numbers[0], 1)
    return b"".join(
        [tokens[_number, asks, rounded(n), 10 * (n - low) // width] for n in _thinned(numbers)]
    )


def _standing(player: Thing, me: Thing, standings: Mapping[str, int]) -> tuple[int, int]:
    """Their lead over me, and how many are ahead of them."""
    own = standings[player.name]
    return rounded(own - standings[me.name]), sum([other > own for other in standings.values()])


def _around(thing: Thing) -> Looks:
    """How full the card is on which it is a space, or on whose space it lies."""
    if thing.traits.category == "part":
        return _fullness(thing.place.contents)
    if thing.place and thing.place.traits.category == "part":
        return _fullness(thing.place.place.contents)
    return ()


def _fullness(spaces: Sequence[Thing]) -> Looks:
    empty = 0
    for space in spaces:
        if not space.contents:
            empty += 1
    return _filled(len(spaces) - empty, empty)


@lru_cache(maxsize=256)
def _filled(filled: int, empty: int) -> Looks:
    return ("filled", min(filled, _MANY)), ("empty", min(empty, _MANY))


def _beside_it(piece: Thing) -> list[Thing]:
    return [other.kind for other in piece.place.contents if other is not piece]


def _lacking(space: Thing, field: str, spare: list[Thing]) -> Looks:
    """How many of the empty spaces beside it show a kind that is not among the `spare` ones."""
    lacking = 0
    for other in space.place.contents:
        if not other.contents and other is not space and (kind := getattr(other, field, None)):
            if kind in spare:
                spare.remove(kind)
            else:
                lacking += 1
    return (("lacking", min(lacking, _MANY)),)


def _beside(printed: Printed, focus: Sequence[Printed]) -> Looks:
    """How a card compares with those that all are looking at."""
    looks: list[tuple[str, int | str]] = []
    for index, other in enumerate(focus):
        for name, value in printed.fields.items():
            if name in printed.numbers and other.numbers:
                gap = value - other.numbers.get(name, next(iter(other.numbers.values())))
                looks.append((f"{name} over {index}", max(min(gap, _MOST_STEPS), -_MOST_STEPS)))
            elif name in other.fields:
                looks.append((f"{name} as {index}", str(value == other.fields[name])))
    return tuple(looks)


def _number(asks: str, number: int, tenths: int) -> Iterator[str]:
    yield from valued(f"{asks}|number", number)
    yield from valued(f"{asks}|tenths", tenths)


def _worded(asks: str, id: str, names: Looks) -> Iterator[str]:
    yield from (id, f"{asks}|{id}")
    for name, value in names:
        yield from valued(f"{asks}|{id}|{name}", value)


def _player(asks: str, who: str, lead: int, rank: int) -> Iterator[str]:
    yield from (f"{asks}|{one}" for one in alike(who))
    yield from valued(f"{asks}|lead", lead)
    yield f"{asks}|rank {rank}"


def _thing(
    asks: str, printed: Printed | None, whose: str, where: str, looks: Looks
) -> Iterator[str]:
    yield f"{asks}|a thing of {whose}"
    yield from (f"{asks}|in {place}" for place in alike(where))
    if printed:
        yield f"{printed.sort} {printed.id}"
        yield from printed.features(asks)
    for name, value in looks:
        yield from valued(f"{asks}|{name}", value)
