"""What has just happened, in brief: what each card or rule gave, took or moved, and whose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.table.box import Box

Json = dict[str, Any]

_NOWHERE = ("supply", "out")
_TOLD_IN_WORDS = ("log", "bid", "roll", "seating")


class Recap:
    def __init__(self, box: Box, view: Json) -> None:
        self._box = box
        self._names: dict[str, str] = {}  # of all that is in sight, by address
        self._owners: dict[str, str] = {}
        self._closed = {place["address"] for place in view["places"] if "contents" not in place}
        for name, area in view["areas"].items():
            self._learn([area, *area["places"]], name)
            self._names[area["address"]] = ""
        self._learn([*view["places"], *view["rows"]], None)

    def episodes(self, changes: Sequence[Json]) -> list[Json]:
        episodes: list[Json] = []
        cause = played = None
        for change in changes:
            if change["type"] == "play":
                cause = played = change["card"]
                episodes.append(self._episode(cause) | {"by": self._player_of(change)})
            for player, effect in self._effects(change):
                if player and "to" in effect and alike(change["what"]) == played:
                    played = None  # a card that is played and put away is told once
                    continue
                if change["cause"] != cause:
                    cause = change["cause"]
                    episodes.append(self._episode(cause))
                _add(episodes[-1]["rows"], player, effect)
        return [one for one in episodes if one["rows"] or "by" in one]

    def _episode(self, cause: str) -> Json:
        card, why = self._box.card_keys.get(cause), self._box.handbook.of_cause(cause)
        return {"card": card, "why": why, "rows": []}

    def _player_of(self, play: Json) -> str | None:
        """Nobody, for a card that no player can hold: whoever turned it up did not choose it."""
        sort = self._box.card_keys.get(play["card"], "").partition("/")[0]
        own = (place for place in self._box.pack.sorts.values() if place.per_player)
        is_held = play["card"] in self._owners or any(sort in place.holds for place in own)
        return self._owners[play["player"]] if is_held else None

    def _learn(self, things: Iterable[Json], owner: str | None, holder: Json | None = None) -> None:
        """A space goes by the name of its card, and a card on a row by that row's as well."""
        for thing in things:
            address, category, name = thing["address"], thing["category"], thing["name"]
            if category == "piece" and not thing["count"]:
                continue
            if holder and category == "part":
                name = self._names[holder["address"]]
            elif holder and category == "card" and holder["category"] == "row":
                name = f"{name} ({holder['name']})"
            self._names[address] = name
            if owner:
                self._owners[address] = owner
            self._learn(thing.get("contents", ()), owner, thing)

    def _effects(self, change: Json) -> Iterator[tuple[str | None, Json]]:
        owner = self._owners.get
        match change["type"]:
            case "move":
                yield from self._moved(change)
            case "transfer":
                for end, sign in (("from", -1), ("to", 1)):
                    if player := owner(change[end]):
                        yield player, {"resource": change["what"], "n": sign * change["amount"]}
            case "step":
                yield owner(change["player"]), {"track": change["what"], "n": change["amount"]}
            case "set" if "text" in change:
                name, holder = change.get("marker") or change["figure"], change["holder"]
                value = self._names.get(change["value"]) or owner(change["value"], change["value"])
                yield owner(holder), {"marker": name, "value": value, "at": self._names.get(holder)}
            case kind if kind in _TOLD_IN_WORDS and "text" in change:
                yield None, {"text": change["text"]}

    def _moved(self, change: Json) -> Iterator[tuple[str | None, Json]]:
        """Leaves out what is shuffled away, and routine moves among a player's own places."""
        source, goal, amount = change["from"], change["to"], change["amount"]
        giver, taker = self._owners.get(source), self._owners.get(goal)
        colour, _, id = alike(change["what"]).rpartition("/")
        kind = None if change.get("hidden") else self._box.movable_keys.get(id)
        thing = {"kind": kind, "colour": colour} if kind else {"sort": change["what"]}
        if (source, goal) == _NOWHERE:
            giver = self._owners.get(colour)
        if giver and giver == taker:
            if change["cause"] in self._box.card_keys:
                yield (
                    giver,
                    thing
                    | {"n": amount, "to": self._names.get(goal), "from": self._names.get(source)},
                )
            return
        if giver and (taker or goal in _NOWHERE):
            yield giver, thing | {"n": -amount, "at": colour and self._names.get(source)}
        if taker:  # a piece in a player's colour means whatever its place says
            yield taker, thing | {"n": amount, "at": colour and self._names.get(goal)}
        elif goal not in _NOWHERE and (giver or goal not in self._closed):
            mover = giver or self._owners.get(colour)
            yield mover, thing | {"n": amount, "to": self._names.get(goal, "")}


def _add(rows: list[Json], player: str | None, effect: Json) -> None:
    """Amounts add up, but a gain never hides a loss. A flag raised and lowered is not told."""
    row = next((row for row in rows if row["player"] == player), None)
    if row is None:
        rows.append(row := {"player": player, "effects": []})
    effect = {name: value for name, value in effect.items() if value or name == "value"}
    if effect.get("value") is False and (raised := effect | {"value": True}) in row["effects"]:
        row["effects"].remove(raised)
        if not row["effects"]:
            rows.remove(row)
        return
    if "from" in effect:
        _forget_stop(row["effects"], effect | {"to": effect["from"]})
        del effect["from"]
    for known in row["effects"] if "n" in effect else ():
        if known | {"n": 0} == effect | {"n": 0} and known["n"] * effect["n"] > 0:
            known["n"] += effect["n"]
            return
    row["effects"].append(effect)


def _forget_stop(effects: list[Json], stop: Json) -> None:
    """Of things that move on at once, only where they end up is told."""
    for known in effects:
        if all(known.get(name) == stop.get(name) for name in ("kind", "sort", "colour", "to")):
            known["n"] -= stop["n"]
            if known["n"] <= 0:
                effects.remove(known)
            return


def alike(address: str) -> str:
    """Without the number of its copy."""
    name, mark, number = address.rpartition("#")
    return name if mark and number.isdecimal() else address
