"""Words for the things on the table, for labels and the log."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.english import series
from rulewright.runtime.things import NOTHING, Thing, shows

# A text, or a text with what some of its names stand for: ("Play the card?", {"the card": card}).
Words = str | tuple[str, Mapping[str, Any]]


def filled(words: Words, reader: Thing) -> str:
    if isinstance(words, str):
        return words
    text, meanings = words

    def named(match: re.Match[str]) -> str:
        thing = meanings[match[0].lower()]
        if thing is NOTHING or not isinstance(thing, Thing):
            return match[0] if thing is NOTHING else str(thing)
        if not shows(thing.place, reader):
            return match[0]
        if thing.traits.category == "piece":
            return f"{match[0][:3]} {thing.name}"
        return place_name(thing, reader, "your")

    names = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.sub(rf"\b(?:{names})\b", named, text, flags=re.IGNORECASE | re.ASCII)


def place_name(place: Thing, speaker: Thing = NOTHING, own: str = "their") -> str:
    """`the deck`, `Ben's hand`, `their hand` (the speaker's), `North`."""
    category = place.traits.category
    name = place.name
    if category == "part":
        return f"{place_name(place.place, speaker, own)} ({name})"
    if place.owner and category != "player":
        return f"{own} {name}" if place.owner is speaker else f"{place.owner.name}'s {name}"
    return f"the {name}" if category in ("place", "track") and name[:1].islower() else name


def label(thing: Thing, chooser: Thing, with_place: bool) -> str:
    if thing.traits.category in ("part", "place"):
        text = place_name(thing, chooser, "").strip()
        held = [piece for piece in thing.contents if piece.traits.category == "piece"]
        shown = thing.traits.category == "part" and held
        return f"{text}: {pieces(held, chooser, 'your')}" if shown else text
    text = thing.name
    if thing.owner and thing.owner is not chooser and thing.owner is not thing:
        text = f"{thing.owner.name}'s {text}"
    elif thing.colour and not thing.traits.per_player:
        text = f"your own {text}"
    place = thing.place
    if with_place and thing.home and place is not thing.home and place is not thing.owner:
        where = place_name(place, chooser, "your")
        text += f", on {where}" if place.traits.category == "part" else f" ({where})"
    return text


def pieces(things: Sequence[Thing], speaker: Thing = NOTHING, own: str = "their") -> str:
    """`2 rings and 1 key`; cards, players and rows by name."""
    parts = []
    for (kind, colour), count in Counter((t.kind, t.colour) for t in things).items():
        if kind.traits.category == "piece":
            text = f"{count} {kind.name if count == 1 else kind.plural}"
        else:
            text = kind.name if count == 1 else f"{count} \N{MULTIPLICATION SIGN} {kind.name}"
        if colour and colour is not speaker:
            text += f" of {colour.name}'s"
        elif colour and not kind.coloured:  # others like it are neutral
            text += f" of {own} own"
        parts.append(text)
    return series(parts)


def by_number(name: str) -> list[tuple[int, str]]:
    """A key that sorts `34` before `101`."""
    return [(len(part) * (at % 2), part) for at, part in enumerate(re.split(r"([0-9]+)", name))]


def unseen(things: Sequence[Thing]) -> str:
    """`2 cards`: all that can be told of things that are face down."""
    counts = Counter((thing.traits.name, thing.traits.plural) for thing in things)
    return series([f"{n} {one if n == 1 else many}" for (one, many), n in counts.items()])


def value(held: Any) -> int | str:
    """A value as figures and views give it."""
    if held is NOTHING:
        return "none"
    if isinstance(held, Thing):
        return held.name
    if isinstance(held, list | tuple):
        return ", ".join(str(value(item)) for item in held)
    return held if isinstance(held, bool | str) else int(held)
