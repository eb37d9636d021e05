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
        ("each player ...", "Each player gains 3 {units}."),
        ("each other player ...", "Each other player loses 1 {unit}."),
        (
            "each player with at least N THINGS ...",
            "Each player with at least 3 {units} loses 1 {unit}.",
        ),
        (
            "each player with the most THINGS ...",
            "Each player with the most {units} loses 2 {units}.",
        ),
        ("the sole player with ...", "The sole player with the fewest {units} gains 2 {units}."),
        ("choose another player", "Choose another player. They lose 1 {unit}."),
    ),
    "Gaining and paying": (
        ("gain N THINGS", "Gain 3 {units}."),
        ("gain N THINGS for each THING", "Gain 2 {resources} for each {piece} you have."),
        ("lose N THINGS", "Lose 2 {units}."),
        ("pay N THINGS, or all they have", "Each player pays 3 {units}, or all they have."),
        ("give PLAYER N THINGS", "Each other player gives you 1 {unit}."),
        ("... if you cannot, ...", "Pay 2 {pieces}. If you cannot, lose 1 {resource}."),
        (
            "award PRIZES by MEASURE",
            "Award 6/3/1 {resources} by {units}, ties share, rounded down, ignoring zero.",
        ),
        (
            "each player secretly bids THINGS",
            "Each player secretly bids {resources}.\n"
            "The player with the highest unique bid gains 2 {resources}.",
        ),
    ),
    "Pieces, tracks and markers": (
        ("gain N PIECES", "Gain 1 {piece}."),
        ("remove N PIECES", "Remove 1 {piece} from the game."),
        ("discard N PIECES from PLACE", "Discard 1 {stored} from {place}."),
        ("put N PIECES in PLACE", "Put 1 {stored} in {place}."),
        ("draw N PIECES from PILE", "Draw 2 {piled} from {pile}."),
        ("shuffle PILE", "Shuffle {pile}."),
        ("advance N on TRACK", "Advance 2 spaces on the {track} track."),
        ("move back N on TRACK", "Move back 1 space on the {track} track."),
        ("set MARKER to VALUE", "Set {counter} to {counter} plus 1."),
        ("become FLAG", "Become {flag}."),
    ),
    "Choices": (
        ("may ...", "Each player may gain 1 {unit}."),
        ("may pay N THINGS to ...", "You may pay 1 {unit} to make an opponent lose 2 {units}."),
        ("choose one: ...", "Choose one: gain 2 {units}; or each other player loses 1 {unit}."),
        (
            "choose a number from N to N",
            "Choose a number from 1 to 3. Gain that many {units}.",
        ),
    ),
    "Tests and repeats": (
        (
            "if TEST, ... otherwise, ...",
            "If you have at least 5 {units}, lose 1 {unit}. Otherwise, gain 2 {units}.",
        ),
        ("... if TEST", "Gain 3 {units} if you have no {units}."),
        ("if the MODULE module is in use, ...", "If the {module} module is in use, gain 1 {unit}."),
        ("... up to N times", "You may gain 1 {unit}, up to 3 times."),
        ("let NAME be VALUE", "let the windfall be 2 plus your {units}\ngain windfall {units}"),
    ),
    "Lasting effects": (
        (
            "whenever a player ..., ...",
            "This {period}, whenever a player pays {resources}, they gain 1 {resource}.",
        ),
        (
            "whenever a player would ..., ... instead",
            "This {period}, whenever a player would pay {resources}, they do nothing instead.",
        ),
        ("nobody may ...", "This {period}, nobody may pay {units}."),
        (
            "whenever a player PHRASE, ...",
            "This {period}, whenever a player {does}, they gain 1 {unit}.",
        ),
        ("treat TERM as VALUE", "This {period}, treat your {term} as 1 more than usual."),
        ("at the end of the game, ...", "At the end of the game, each player gains 2 {units}."),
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
            yield "counter", f"{'the' if marker.holder == 'game' else 'your'} {marker.name}"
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
    return f"{'your' if place.per_player else 'the'} {place.name}"
