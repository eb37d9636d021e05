"""All that the learner takes from a question. It reads nothing that its seat may not see."""

from __future__ import annotations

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


def bands(numbers: range) -> dict[str, range]:
    """The lowest numbers one by one, then the rest in thirds, and the highest on its own."""
    lower = numbers[:-1]
    found = {str(number): range(number, number + 1) for number in lower[:_EXACT_NUMBERS]}
    rest = lower[_EXACT_NUMBERS:]
    for index, name in enumerate(_BANDS):
        if band := rest[len(rest) * index // len(_BANDS) : len(rest) * (index + 1) // len(_BANDS)]:
            found[name] = band
    return {**found, "most": numbers[-1:]}


def look_of(option: object, me: Thing, in_secret: bool) -> str:
    """How a thing on offer stands just now, in terms that fit any game.

    While players act `in_secret`, anything but one's own may have been changed unseen.
    """
    if not isinstance(option, Thing) or (in_secret and option.owner is not me):
        return ""
    category = option.traits.category
    if category == "player" or not shows(option, me):
        return ""
    if category == "part":
        parts = option.place.contents
        filled = len([part for part in parts if part.contents])
        return f"{len(parts) - filled} empty beside {filled}"
    if category == "piece":
        alike = [
            p for p in me.belongings[option.sort] if p.kind is option.kind and shows(p.place, me)
        ]
        return f"{option.kind.id}, with {min(len(alike), _MANY)}"
    pieces = [piece for piece in option.contents if piece.colour]
    mine = len([piece for piece in pieces if piece.colour is me])
    return f"{min(mine, _MANY)} against {min(len(pieces) - mine, _MANY)}"
