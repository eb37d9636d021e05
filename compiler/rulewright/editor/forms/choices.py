"""What a control can offer, from the pack's own words. captions.yaml names these lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from rulewright.backends.print.sizes import CARD_SIZES
from rulewright.editor.items import TURN
from rulewright.english import with_article
from rulewright.model.pack import Pack, Sort

Choice = str | int | tuple[object, str]  # a value, or one with its label

_MOST_SEATS = 12
_TOPICS = ("components", "places", "play", "phases", "scoring", "defaults", "values", "keywords")
_PLAIN_TYPES = {
    "number": "A number",
    "text": "Any words",
    "flag": "Yes or no",
    "numbers": "Several numbers",
    "effect": "A rule",
    "lasting effect": "A rule that lasts",
}


def sorts_of(pack: Pack, *categories: str) -> list[Sort]:
    return [sort for sort in pack.as_declared.sorts.values() if sort.category in categories]


def _named(pack: Pack, *categories: str) -> list[str]:
    return [sort.name for sort in sorts_of(pack, *categories)]


def _kinds_of_piece(pack: Pack) -> Iterator[tuple[str, str]]:
    for sort in sorts_of(pack, "piece"):
        if any(entry.id != sort.name for entry in sort.entries):
            yield f"kind of {sort.name}", f"A kind of {sort.name}"


def _rows(pack: Pack) -> Iterator[tuple[str, str]]:
    return ((name, with_article(name).capitalize()) for name in _named(pack, "row"))


def _types(pack: Pack) -> Iterator[Choice]:
    yield from (*_PLAIN_TYPES.items(), *_kinds_of_piece(pack), *_rows(pack))
    for name, _ in _kinds_of_piece(pack):
        yield name.replace("kind", "kinds", 1), f"Several {name.replace('kind', 'kinds', 1)}"
    for sort in sorts_of(pack, "row", "part"):
        if sort.name != "track space":
            yield sort.plural, f"Several {sort.plural}"


def _names(pack: Pack) -> list[str]:
    sorts = sorts_of(pack, "piece", "card", "place", "row")
    fields = (name for sort in sorts for name in sort.fields)
    kinds = (entry.id for sort in sorts_of(pack, "piece", "track") for entry in sort.entries)
    own = (*pack.resources, *kinds, *(sort.name for sort in sorts), *pack.as_declared.markers)
    return list(dict.fromkeys((*own, *fields, *pack.phrases, *pack.terms)))


def _topics(pack: Pack) -> list[str]:
    rules = (rule.id for rule in (*pack.rules, *pack.setup))
    sorts = (sort.plural for sort in sorts_of(pack, "card", "row"))
    tracks = (entry.id for entry in pack.sorts["track"].entries)
    return [*_TOPICS, *sorts, *tracks, *rules, *pack.phrases, *pack.terms]


_OF_A_PACK: dict[str, Callable[[Pack], Sequence[Choice]]] = {
    "places": lambda pack: _named(pack, "place"),
    "movables": lambda pack: _named(pack, "card", "piece"),
    "payables": lambda pack: [*pack.resources, *_named(pack, "piece", "card")],
    "resources": lambda pack: list(pack.resources),
    "modules": lambda pack: list(pack.modules),
    "phrases": lambda pack: list(pack.phrases),
    "names": _names,
    "topics": _topics,
    "types": lambda pack: list(_types(pack)),
    "memories": lambda pack: [
        *(("number", "A number"), ("flag", "Yes or no"), ("player", "A player")),
        *(*_rows(pack), *_kinds_of_piece(pack)),
    ],
    "holders": lambda pack: [
        *(("player", "Each player"), ("game", "The game")),
        *((name, f"Each {name}") for name in _named(pack, "card", "piece", "row", "place")),
    ],
    "seats": lambda pack: list(range(1, _MOST_SEATS + 1)),
    "sizes": lambda pack: [(name, f"{name} ({size})") for name, size in CARD_SIZES.items()],
}


def listed(name: str, pack: Pack, kind: Sort | None) -> list[Choice]:
    """Fields are those of one kind of card, or else of any."""
    if name in _OF_A_PACK:
        return list(_OF_A_PACK[name](pack))
    kinds = [kind] if kind else sorts_of(pack, "card")
    fields = [one for sort in kinds for one in sort.fields.values() if "effect" not in one.role]
    if name == "fields":
        return list(dict.fromkeys(field.name for field in fields))
    return list(dict.fromkeys(choice for field in fields for choice in field.choices))


def examples(templates: Mapping[str, str], pack: Pack) -> list[tuple[str, str]]:
    """Each label and rule in the pack's words, if it has them. A period is ended only if it is."""
    words = _example_words(pack)
    found = []
    for label, template in templates.items():
        lines = (one for one in template.split("\n") if _is_needed(one, pack))
        rule = "\n".join(lines)
        if set(re.findall(r"{(.*?)}", rule)) <= words.keys():
            found.append((label.format_map(words), rule.format_map(words)))
    return found


def _is_needed(line: str, pack: Pack) -> bool:
    period = re.fullmatch(r" *end the (\w+)", line)
    return period is None or period[1] in pack.periods


def _example_words(pack: Pack) -> dict[str, str]:
    words = {TURN.id: TURN.id} if TURN.id in pack.phrases else {}
    if resources := list(pack.resources.values()):
        scoring = next((one for one in resources if "point" in one.name), resources[-1])
        money = next((one for one in resources if one is not scoring), scoring)
        words |= {"coin": money.name, "coins": money.plural, "points": scoring.plural}
    for track in pack.sorts["track"].entries[:1]:
        words["track"] = track.name
    for kind in [sort for sort in sorts_of(pack, "card") if sort.starts_in and sort.goes_to][:1]:
        words |= {"card": kind.name, "cards": kind.plural}
        if kind.starts_in in pack.sorts and not pack.sorts[kind.starts_in].refills_from:
            words["deck"] = kind.starts_in
    return words
