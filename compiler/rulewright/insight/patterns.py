"""The language's sentence patterns, each with an example in one pack's own words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from string import Formatter

from rulewright.english import third_person
from rulewright.model.pack import Pack, Sort
from rulewright.model.types import NUMBER

# By group: a pattern's form, and its example. A pack that lacks a {word} lacks the pattern.
_PATTERNS = {
    "Who": (
        ("each player ...", "each player gains 3 {units}"),
        ("each other player ...", "each other player loses 1 {unit}"),
        (
            "each player with at least N THINGS ...",
            "each player with at least 3 {units} loses 1 {unit}",
        ),
        (
            "each player with the most THINGS ...",
            "each player with the most {units} loses 2 {units}",
        ),
        ("the sole player with ...", "the sole player with the fewest {units} gains 2 {units}"),
        (
            "choose another player as NAME",
            "choose another player as the chosen one\nthe chosen one loses 1 {unit}",
        ),
    ),
    "Gaining and paying": (
        ("gain N THINGS", "gain 3 {units}"),
        ("gain N THINGS per THING", "gain 2 {resources} per {piece}"),
        ("lose N THINGS", "lose 2 {units}"),
        ("pay N THINGS, or all they have", "each player pays 3 {units}, or all they have"),
        ("pay N THINGS to PLAYER", "each other player pays 1 {unit} to you, or all they have"),
        ("pay N THINGS, else ...", "pay 2 {pieces}, else lose 1 {resource} per missing"),
        (
            "award PRIZES by MEASURE",
            "award 6/3/1 {resources} by {units}, ties share, rounded down, ignoring zero",
        ),
        (
            "each player secretly bids THINGS",
            "each player secretly bids {resources}\n"
            "the player with the highest unique bid gains 2 {resources}",
        ),
    ),
    "Pieces, tracks and markers": (
        ("gain N PIECES", "gain 1 {piece}"),
        ("remove N PIECES", "remove 1 {piece}"),
        ("take N PIECES from PLACE", "take 1 {stored} from {place}"),
        ("put N PIECES in PLACE", "put 1 {stored} in {place}"),
        ("draw N PIECES from PILE", "draw 2 {piled} from {pile}"),
        ("shuffle PILE", "shuffle {pile}"),
        ("advance N on TRACK", "advance 2 on the {track} track"),
        ("move back N on TRACK", "move back 1 on the {track} track"),
        ("set MARKER to VALUE", "set {counter} to {counter} plus 1"),
        ("become FLAG", "become {flag}"),
    ),
    "Choices": (
        ("may ...", "each player may gain 1 {unit}"),
        ("may pay N THINGS to:", "you may pay 1 {unit} to:\n  each other player loses 2 {units}"),
        (
            "choose: with a list",
            "choose:\n  - gain 2 {units}\n  - each other player loses 1 {unit}",
        ),
        (
            "choose a number from N to N",
            "choose a number from 1 to 3 as the stake\ngain stake {units}",
        ),
    ),
    "Tests and repeats": (
        (
            "if TEST: ... otherwise: ...",
            "if you have at least 5 {units}:\n  lose 1 {unit}\notherwise:\n  gain 2 {units}",
        ),
        ("... if TEST", "gain 3 {units} if you have no {units}"),
        ("if the MODULE module is in use:", "if the {module} module is in use:\n  gain 1 {unit}"),
        ("for each THING:", "for each {piece}:\n  gain 1 {resource}"),
        ("repeat N times:", "repeat 3 times:\n  may gain 1 {unit}"),
        ("let NAME be VALUE", "let the windfall be 2 plus their {units}\ngain windfall {units}"),
    ),
    "Lasting effects": (
        (
            "after a player ...:",
            "during this {period}:\n"
            "  after a player gains {resources}:\n    they gain 1 {resource}",
        ),
        (
            "instead of a player ...:",
            "during this {period}:\n  instead of a player paying {resources}:\n    do nothing",
        ),
        ("nobody may ...", "during this {period}:\n  nobody may gain {units}"),
        (
            "after a player PHRASE:",
            "during this {period}:\n  after a player {does}:\n    they gain 1 {unit}",
        ),
        ("treat TERM as VALUE", "during this {period}:\n  treat your {term} as {term} plus 1"),
        ("at game end:", "at game end:\n  each player gains 2 {units}"),
    ),
}


@dataclass(frozen=True)
class Pattern:
    group: str
    form: str  # capitals stand for the pack's words
    example: str  # a whole effect


def patterns(pack: Pack) -> list[Pattern]:
    words = dict(_samples(pack))
    return [
        Pattern(group, form, example.format_map(words))
        for group, members in _PATTERNS.items()
        for form, example in members
        if all(not name or name in words for _, name, _, _ in Formatter().parse(example))
    ]


def _samples(pack: Pack) -> Iterator[tuple[str, str]]:
    """One of the pack's words for each blank that it can fill."""
    pack = pack.as_declared
    pieces = [sort for sort in pack.sorts.values() if sort.category == "piece"]
    pieces.sort(key=lambda sort: (bool(sort.goes_to), sort.per_player, bool(sort.starts_in)))
    resources = sorted(
        pack.resources.values(),
        key=lambda r: r.plural != pack.defaults.currency and r.name != pack.defaults.currency,
    )
    if resources:
        yield from (("resource", resources[0].name), ("resources", resources[0].plural))
    if pieces:
        yield from (("piece", pieces[0].name), ("pieces", pieces[0].plural))
    if units := resources or pieces:
        yield from (("unit", units[0].name), ("units", units[0].plural))
    places = [
        sort
        for sort in pack.sorts.values()
        if sort.category == "place"
        and sort.holds
        and pack.sorts[sort.holds[0]].category in ("piece", "card")
    ]
    for place in [p for p in places if not p.pile and p.seen_by != "nobody"][:1]:
        yield from (("place", _place(place)), ("stored", pack.sorts[place.holds[0]].name))
    for pile in [place for place in places if place.pile][:1]:
        yield from (("pile", _place(pile)), ("piled", pack.sorts[pile.holds[0]].plural))
    for sort in pack.sorts.values():
        if sort.category == "track" and sort.entries:
            yield "track", sort.entries[0].name.removesuffix(" track")
    for marker in reversed(list(pack.markers.values())):
        if marker.type.base == "number" and marker.holder in ("player", "game"):
            yield "counter", f"{'the' if marker.holder == 'game' else 'their'} {marker.name}"
        elif marker.type.base == "truth" and marker.holder == "player":
            yield "flag", marker.name
    for term in reversed(list(pack.terms.values())):
        if not term.slots and term.formula.value.type == NUMBER:
            yield "term", term.word
    for phrase in [phrase for phrase in pack.phrases.values() if not phrase.slots][:1]:
        yield "does", third_person(phrase.id)
    yield from (("module", name) for name in list(pack.modules)[:1])
    yield "period", pack.periods[0] if pack.periods else "game"


def _place(place: Sort) -> str:
    return f"{'their' if place.per_player else 'the'} {place.name}"
