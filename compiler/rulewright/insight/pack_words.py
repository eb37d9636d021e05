"""A pack's own words, each with an effect that uses it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.backends.wording import Wording
from rulewright.english import series, with_article
from rulewright.model.pack import Marker, Pack, Slot, Sort, Term, Value
from rulewright.model.types import NUMBER, Type

_SLOT = re.compile(r"(?:\b(?:an?|the) )?\{[^{}]*\}")
_GROUPS = {
    "piece": "Pieces",
    "place": "Places",
    "row": "Tables",
    "part": "Parts",
    "card": "Kinds of card",
}
_MOST_NAMES = 24


@dataclass(frozen=True)
class Word:
    group: str
    word: str
    about: str  # its kinds, rows or fields, or what it is
    example: str  # a whole effect


def words(pack: Pack) -> list[Word]:
    pack = pack.as_declared
    found = [
        Word("Resources", resource.plural, "", f"gain 2 {resource.plural}")
        for resource in pack.resources.values()
    ]
    for category, group in _GROUPS.items():
        found += [
            Word(group, _heading(sort), _about(sort), _using(pack, sort))
            for sort in pack.sorts.values()
            if sort.category == category
        ]
    found += _tracks(pack)
    found += [_marker(pack, marker) for marker in pack.markers.values()]
    found += [_value(pack, value) for value in pack.values.values()]
    found += [_term(pack, term) for term in pack.terms.values()]
    for head, phrase in pack.phrases.items():
        choices, filled = _filled(pack, head, phrase.slots)
        found.append(
            Word(
                "Phrases",
                head,
                phrase.says and f"printed as: {phrase.says.strip()}",
                choices + filled,
            )
        )
    return found


def _heading(sort: Sort) -> str:
    return sort.name if sort.category == "place" else sort.plural


def _about(sort: Sort) -> str:
    names = [entry.name for entry in sort.entries if entry.name != sort.name]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES:] = [f"{len(names) - _MOST_NAMES} more"]
    facts = (
        series(names) if sort.category in ("piece", "row") else "",
        "each player has one" * (sort.category == "place" and sort.per_player),
        f"holds {series(sort.holds)}" if sort.holds else "",
        f"fields: {', '.join(sort.fields)}" if sort.fields else "",
    )
    return "; ".join(filter(None, facts))


def _using(pack: Pack, sort: Sort) -> str:
    if sort.category == "piece":
        return f"gain 1 {sort.name}"
    if sort.category != "place":
        return f"choose {with_article(sort.name)}"
    place = f"{'their' if sort.per_player else 'the'} {sort.name}"
    return _provided(pack, f"{place} {'are' if sort.name.endswith('s') else 'is'} empty")


def _tracks(pack: Pack) -> Iterator[Word]:
    for sort in pack.sorts.values():
        for track in sort.entries if sort.category == "track" else ():
            name = f"{track.name.removesuffix(' track')} track"
            yield Word("Tracks", name, "", f"advance 1 on the {name}")


def _marker(pack: Pack, marker: Marker) -> Word:
    choice, holder = "", "they"
    if marker.holder not in ("player", "game"):
        choice, holder = f"choose {with_article(marker.holder)}\n", "it"
    if marker.type.base == "truth" and marker.holder != "game":
        example = _provided(pack, f"{holder} {'are' if holder == 'they' else 'is'} {marker.name}")
    else:
        owner = {"player": "their", "game": "the"}.get(marker.holder, "its")
        example = _reading(pack, f"{owner} {marker.name}", marker.type)
    about = (
        f"{_type(marker.type)}, for {'the' if marker.holder == 'game' else 'each'} {marker.holder}"
    )
    return Word("Markers", marker.name, about, choice + example)


def _value(pack: Pack, value: Value) -> Word:
    """Compared and not gained, since it may be below zero."""
    if value.value.type == NUMBER and (resource := next(iter(pack.resources.values()), None)):
        example = _provided(pack, f"they have at least {{{value.name}}} {resource.plural}")
    else:
        example = _reading(pack, value.name, value.value.type)
    return Word("Values", value.name, Wording(pack).value(value.value), example)


def _term(pack: Pack, term: Term) -> Word:
    choices, filled = _filled(pack, term.id, term.slots)
    value = term.formula.value.type
    example = choices + _reading(pack, filled, value)
    if value.base == "kind" and not term.slots and pack.sorts[value.sorts[0]].category == "piece":
        example = f"lose 1 {filled}"
    return Word("Terms", term.id, _type(value), example)


def _type(value: Type) -> str:
    if value.base == "truth":
        return "yes or no"
    noun = series(value.sorts, "or") or value.base
    noun = f"kind of {noun}" if value.base == "kind" else noun
    return f"a list, each {with_article(noun)}" if value.many else with_article(noun)


def _filled(pack: Pack, head: str, slots: tuple[Slot, ...]) -> tuple[str, str]:
    """A head with something in each slot, after the lines that choose those things."""
    choices: list[str] = []
    arguments: list[str] = []
    for slot in slots:
        if slot.type.base == "number":
            arguments.append("3/2/1" if slot.type.many else "2")
            continue
        sort = pack.sorts[slot.type.sorts[0]]
        noun = f"kind of {sort.name}" if slot.type.base == "kind" else sort.name
        if slot.type.many:
            arguments.append(sort.plural)
            continue
        name = noun if slot.type.base == "thing" and f"the {noun}" not in arguments else ""
        alias = name or f"{('first', 'second', 'third')[min(len(arguments), 2)]} choice"
        source = with_article(noun) + " in the supply" * slot.from_supply
        choices.append(f"choose {source}{'' if name else f' as the {alias}'}\n")
        arguments.append(f"the {alias}")
    pending = iter(arguments)
    return "".join(choices), _SLOT.sub(lambda _: next(pending, ""), head)


def _reading(pack: Pack, formula: str, value: Type) -> str:
    """An effect that does something with a value of this type."""
    if value.base == "truth":
        return _provided(pack, formula)
    if value.base == "number":
        number = f"{formula} at 1" if value.many else formula
        if resource := next(iter(pack.resources.values()), None):
            return f"gain {resource.plural} equal to {number}"
        return f"announce {number}"
    if value.many:
        return _provided(pack, f"the number of {formula} is at least 2")
    return f"announce {formula}"


def _provided(pack: Pack, test: str) -> str:
    resource = next(iter(pack.resources.values()), None)
    return f"{f'gain 1 {resource.name}' if resource else 'go first'} if {test}"
