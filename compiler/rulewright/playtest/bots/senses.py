"""All that the learner takes from a question. It reads nothing that its seat may not see."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rulewright.runtime.things import Thing, shows

_EXACT_NUMBERS = 8  # larger amounts are told apart only roughly
_BANDS = ("few", "some", "many")
_MANY = 3  # pieces, beyond which it does not count


class Impersonal(dict[str, str]):
    """Option ids, with each player's name replaced by how far to the left that player sits."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players

    @staticmethod
    @lru_cache(maxsize=32)
    def seen_from(players: tuple[str, ...]) -> Impersonal:
        return Impersonal(players)

    def __missing__(self, option: str) -> str:
        answer = option
        for distance, name in enumerate(self._players):
            if option == name or option.startswith(f"{name}/"):
                answer = f"+{distance}{answer.removeprefix(name)}"
            answer = answer.replace(f"@{name}/", f"@+{distance}/")
        self[option] = answer
        return answer


@lru_cache(maxsize=256)
def bands(numbers: range) -> Mapping[str, range]:
    """The lowest numbers one by one, then the rest in thirds, and the highest on its own."""
    lower = numbers[:-1]
    found = {str(number): range(number, number + 1) for number in lower[:_EXACT_NUMBERS]}
    rest = lower[_EXACT_NUMBERS:]
    for index, name in enumerate(_BANDS):
        if band := rest[len(rest) * index // len(_BANDS) : len(rest) * (index + 1) // len(_BANDS)]:
            found[name] = band
    return {**found, "most": numbers[-1:]}


def looks_of(options: Iterable[object], me: Thing, in_secret: bool) -> list[str]:
    """How each thing on offer stands just now, in terms that fit any game.

    While players act `in_secret`, anything but one's own may have been changed unseen.
    """
    looks = []
    place, in_sight, neighbours = None, False, ""  # options that lie together come together
    mine: list[Thing] | None = None
    for option in options:
        if not isinstance(option, Thing) or (in_secret and option.owner is not me):
            looks.append("")
            continue
        if option.place is not place:
            place, in_sight, neighbours = option.place, shows(option.place, me), ""
        category = option.traits.category
        if not in_sight or category == "player":
            looks.append("")
        elif category == "part":
            neighbours = neighbours or _fullness(option.place.contents)
            looks.append(neighbours)
        elif category == "piece":
            mine = _kinds_in_sight(me, option.sort) if mine is None else mine
            looks.append(f"{option.kind.id}, with {min(mine.count(option.kind), _MANY)}")
        else:
            looks.append(_majority(option, me) if option.contents and shows(option, me) else "bare")
    return looks


def _fullness(spaces: Sequence[Thing]) -> str:
    filled = 0
    for space in spaces:
        if space.contents:
            filled += 1
    return f"{filled} of {len(spaces)} filled"


def _kinds_in_sight(me: Thing, sort: str) -> list[Thing]:
    return [piece.kind for piece in me.belongings[sort] if shows(piece.place, me)]


def _majority(place: Thing, me: Thing) -> str:
    colours = [piece.colour for piece in place.contents if piece.colour]
    mine = colours.count(me)
    return f"{min(mine, _MANY)} against {min(len(colours) - mine, _MANY)}" if colours else "bare"
