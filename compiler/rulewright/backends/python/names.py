"""Python identifiers for a pack's names, whatever those are spelt with."""

from __future__ import annotations

import keyword
import re
from collections.abc import Hashable, Iterable

from rulewright.english import ARTICLES, fold

MODULES = ("arranging", "ask", "chance", "moving", "rolling", "secrecy", "sets", "verbs")
IMPORTED = (*MODULES, "lies_in", "perform", "suppress")
_BUILT_INS = (
    *("all", "any", "bool", "dict", "int", "len", "list", "max", "min", "object", "range", "sum"),
    *("getattr", "str", "tuple", "id", "type", "next", "set", "round", "filter", "map"),
)
RESERVED = frozenset(
    (*keyword.kwlist, *_BUILT_INS, *IMPORTED, "table", "curtain", "annotations", "l")
)

# What the runtime's own classes call their attributes and methods.
THING_ATTRIBUTES = (
    *("id", "name", "sort", "kind", "traits", "place", "owner", "colour", "contents", "home"),
    *(
        "coloured",
        "copies",
        "effects",
        "guards",
        "plural",
        "belongings",
        "bid",
        "positions",
        "supplies",
    ),
    *("start", "end", "is_circular"),
    *(name for name in dir(int) if not name.startswith("_")),  # NOTHING is an int
)
TABLE_ATTRIBUTES = (
    *(
        "layout",
        "counters",
        "modules",
        "random",
        "seats",
        "seated",
        "players",
        "every",
        "kinds",
        "shared",
        "supply",
    ),
    *("out_of_game", "log", "hooks", "curtain", "watched", "whole_game", "left_out", "winners"),
    *("over", "steps", "step_limit", "turn_order", "next_player", "still_playing", "place_for"),
    *(
        "room",
        "relocate",
        "is_in_play",
        "tick",
        "renew_budget",
        "restart_clock",
        "pace",
        "paced",
        "pacing",
        "remember",
        *("dropped_out", "on_move", "cards_in_force"),
    ),
)


def identifier(name: str) -> str:
    words = " ".join(word for word in name.split() if word not in ARTICLES)
    kept = re.findall(r"[a-z0-9]+", fold(words).replace("'", ""))
    text = "_".join(kept)[:60].rstrip("_") or "unnamed"
    return f"n{text}" if text[0].isdigit() else text


class Namespace:
    """Gives each key one identifier, and no two keys the same."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self.taken = {*reserved, *keyword.kwlist}
        self._names: dict[Hashable, str] = {}
        self._repeats: dict[str, int] = {}

    def add(self, key: Hashable, name: str, fallback: str = "") -> str:
        if key not in self._names:
            stem = text = identifier(name)
            if text in self.taken and fallback:
                stem = text = identifier(fallback)
            while text in self.taken:
                self._repeats[stem] = self._repeats.get(stem, 1) + 1
                text = f"{stem}_{self._repeats[stem]}"
            self.taken.add(text)
            self._names[key] = text
        return self._names[key]

    def share(self, key: Hashable, other: Hashable) -> None:
        self._names[key] = self._names[other]

    def __getitem__(self, key: Hashable) -> str:
        return self._names[key]
