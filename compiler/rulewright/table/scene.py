"""One seat's view as the page draws it: alike pieces in stacks, with what can be picked and what
has just changed marked on the things themselves.

No address is sent, since the number of a copy would let it be followed through a hidden hand.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rulewright.table.recap import alike

if TYPE_CHECKING:
    from rulewright.table.box import Box

Json = dict[str, Any]

_MOST_IN_A_ROW = 12  # in a place with no more room than this, each piece is drawn by itself


class Scene:
    def __init__(self, box: Box, view: Json, news: Sequence[Json]) -> None:
        self._box, self._view, self._news = box, view, news
        self._question = next((one for one in view["questions"] if "prompt" in one), None)
        self._options: dict[tuple[str, str | None], int] = {}
        for number, thing in enumerate((self._question or {}).get("things", ())):
            if thing:
                self._options[thing["address"], thing["in"]] = number
                self._options.setdefault((alike(thing["address"]), thing["in"]), number)
        self._gains: dict[str, Counter[str]] = defaultdict(Counter)  # by place or player
        self._arrivals: dict[str, Counter[str]] = defaultdict(Counter)
        self._earnings: dict[str, Counter[str]] = defaultdict(Counter)  # resources and tracks
        self._marked: set[tuple[str, str]] = set()
        for change in news:
            self._note(change)
        self._pawns = self._pawns_by_row()

    def drawn(self) -> Json:
        view = self._view
        things = (*view["places"], *view["rows"])
        return {
            "markers": self._markers("game", view["markers"]),
            "players": [self._player(name, area) for name, area in view["areas"].items()],
            "places": {key(thing): self._node(thing, None) for thing in things},
            "supply": self._supply(view["supply"], ""),
            "question": self._question and self._asked(self._question),
            "over": view["over"],
            "winners": view["winners"],
        }

    def _note(self, change: Json) -> None:
        if change["type"] in ("move", "transfer"):
            tallies = self._gains if change["type"] == "move" else self._earnings
            what = alike(change["what"])
            tallies[change["from"]][what] -= change["amount"]
            tallies[change["to"]][what] += change["amount"]
            self._arrivals[change["to"]][what] += change["amount"]
        elif change["type"] == "step":
            self._earnings[change["player"]][change["what"]] += change["amount"]
        elif change["type"] == "set":
            self._marked.add((change["holder"], change.get("marker") or change["figure"]))

    def _asked(self, question: Json) -> Json:
        kept = ("prompt", "progress", "secret", "options", "labels", "lowest", "highest")
        asked = {name: question[name] for name in kept if name in question}
        things = [(n, one) for n, one in enumerate(question.get("things", ())) if one]
        parts = [(n, one["in"]) for n, one in things if one["address"].startswith(f"{one['in']}/")]
        asked["cards"] = self._cards_among((n, one["address"]) for n, one in things)
        asked["wholes"] = self._cards_among(parts)  # that the options are spaces of
        handbook, cause = self._box.handbook, question["cause"]
        trail = handbook.trail([*question["within"], cause])
        return asked | {"trail": trail, "help": handbook.explanation(cause)}

    def _cards_among(self, options: Iterable[tuple[int, str]]) -> list[Json]:
        ids = ((n, alike(address).rpartition("/")[2]) for n, address in options)
        cards = self._box.card_keys
        return [{"kind": cards[id], "option": n} for n, id in ids if id in cards]

    def _player(self, name: str, area: Json) -> Json:
        address, view = area["address"], self._view
        earned = self._earnings[address]

        def numbers(held: Mapping[str, int]) -> Json:
            return {name: {"value": n, "change": earned[name]} for name, n in held.items()}

        return {
            **self._node(area, None),
            "kind": None,
            "name": name,
            "out": name not in view["turn_order"],
            "asked": any(question["player"] == name for question in view["questions"]),
            "resources": numbers(area["resources"]),
            "tracks": numbers(area["tracks"]),
            "figures": view["figures"][name],
            "places": [self._node(place, None) for place in area["places"]],
            "supply": self._supply(area["supply"], f"{address}/", name),
        }

    def _supply(
        self, counts: Mapping[str, int], prefix: str, colour: str | None = None
    ) -> list[Json]:
        stacks = []
        for plural, count in counts.items():
            kind = self._box.piece_keys[plural]
            address = prefix + self._box.addresses[kind]
            option = self._options.get((address, "supply"), self._options.get((address, None)))
            change = self._gains["supply"][address]
            stacks.append(
                _without_blanks(kind=kind, n=count, colour=colour, option=option, change=change)
            )
        return stacks

    def _node(self, thing: Json, holder: str | None) -> Json:
        address = thing["address"]
        gains = self._gains.get(address, Counter())
        is_open = "contents" in thing
        contents = thing.get("contents", ())
        is_fixed = [one["category"] not in ("card", "piece") for one in contents]
        pieces = [one for one, fixed in zip(contents, is_fixed, strict=True) if not fixed]
        fixed = [one for one, fixed in zip(contents, is_fixed, strict=True) if fixed]
        return _without_blanks(
            kind=key(thing),
            colour=thing.get("colour"),
            option=self._options.get((address, holder)),
            markers=self._markers(address, thing.get("markers", {})),
            pawns=self._pawns.get((thing["sort"], thing["name"])),
            room=thing.get("room"),
            unseen=None if is_open else thing["count"],
            change=0 if is_open else gains.total(),
            spaces=[self._node(one, address) for one in fixed if one["category"] == "part"],
            rows=[self._node(one, address) for one in fixed if one["category"] != "part"],
            things=self._stacks(thing, pieces, gains),
            gone=list(self._gone(pieces, gains)) if is_open else None,
        )

    def _stacks(self, place: Json, pieces: list[Json], gains: Counter[str]) -> list[Json]:
        is_short_row = "room" in place and place["room"] + len(pieces) <= _MOST_IN_A_ROW
        keeps_order = is_short_row or self._box.is_pile(place["sort"])
        groups: dict[object, list[Json]] = defaultdict(list)
        for number, piece in enumerate(pieces):
            is_apart = keeps_order or piece["count"]
            groups[
                number if is_apart else (alike(piece["address"]), str(piece.get("markers")))
            ].append(piece)
        # In a row, one that pushes out its like is still new.
        unmarked = (self._arrivals[place["address"]] if keeps_order else gains).copy()
        stacks = []
        for group in reversed(groups.values()):  # the newest are on top
            nodes = [self._node(piece, place["address"]) for piece in group]
            name = alike(group[0]["address"])
            change = min(unmarked[name], len(group))
            unmarked[name] -= change
            node = next((one for one in nodes if "option" in one), nodes[0])
            stacks.append(node | _without_blanks(n=len(group), change=change))
        return stacks[::-1]

    def _gone(self, pieces: list[Json], gains: Counter[str]) -> Iterable[Json]:
        """What has just left, and left none of its like behind."""
        present = {alike(piece["address"]) for piece in pieces}
        for name, change in gains.items():
            colour, _, id = name.rpartition("/")
            if change < 0 and name not in present and (kind := self._box.movable_keys.get(id)):
                yield _without_blanks(kind=kind, colour=colour, change=change)

    def _markers(self, holder: str, values: Mapping[str, Any]) -> list[Json]:
        return [
            {"name": name, "value": value, "fresh": (holder, name) in self._marked}
            for name, value in values.items()
            if value not in (False, "", "none") or (holder == "game" and type(value) is int)
        ]

    def _pawns_by_row(self) -> dict[tuple[str, str], list[Json]]:
        """A player's marker that names a row stands on it."""
        pawns = defaultdict(list)
        for player, area in self._view["areas"].items():
            for name, value in area.get("markers", {}).items():
                for sort in self._box.pack.markers[name].type.sorts:
                    fresh = (area["address"], name) in self._marked
                    pawns[sort, value].append({"name": name, "colour": player, "fresh": fresh})
        return pawns


def key(thing: Json) -> str:
    return f"{thing['sort']}/{thing['id']}"


def _without_blanks(**fields: Any) -> Json:
    blank: dict[str, object] = {"change": 0, "colour": ""}
    return {k: v for k, v in fields.items() if v is not None and v != blank.get(k, [])}
