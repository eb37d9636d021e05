"""How handlers put questions. One with a single option is skipped, unless that would tell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.runtime.naming import Words
from rulewright.runtime.questions import Asking, Question, Step
from rulewright.runtime.things import NOTHING, Thing


def whether(
    player: Thing, prompt: Words, label: Words, possible: bool = True, id: str = ""
) -> Asking[bool]:
    options = {"yes": label, "no": "No"} if possible else {"no": "No"}
    answer: str = yield Question(player, prompt, options, id)
    return answer == "yes"


def branch(
    player: Thing,
    prompt: Words,
    options: Mapping[str, Words],
    optional: bool = False,
    always: bool = False,
    id: str = "",
) -> Asking[str]:
    """The id of the chosen option, or "no"."""
    if not options or optional:
        options = {**options, "no": "No"}
    if len(options) == 1 and not always:
        return next(iter(options))
    answer: str = yield Question(player, prompt, options, id)
    return answer


def number(
    player: Thing, prompt: Words, lowest: int, highest: int, always: bool = False, id: str = ""
) -> Asking[int]:
    if highest <= lowest and not always:
        return lowest
    answer: int = yield Question(player, prompt, range(lowest, max(lowest, highest) + 1), id)
    return answer


def pick(
    player: Thing,
    prompt: Words,
    things: Sequence[Thing],
    optional: bool = False,
    always: bool = False,
    id: str = "",
    step: Step | None = None,
) -> Asking[Thing]:
    """One of the things, or NOTHING if there is none or the player declines."""
    if not things and not (always and optional):
        return NOTHING
    options = _identify(player, things) if things else {}
    if optional:
        if "no" in options:
            options["no-1"] = options.pop("no")
        options["no"] = NOTHING
    elif len(options) == 1 and not always:
        return things[-1]
    chosen: Thing = options[(yield Question(player, prompt, options, id, step))]
    return chosen


def several(
    player: Thing,
    prompt: Words,
    count: int,
    things: Sequence[Thing],
    up_to: bool = False,
    always: bool = False,
    id: str = "",
) -> Asking[list[Thing]]:
    """So many of the things, one question each, or as many as there are."""
    left = list(things)
    if count >= len(left) and not up_to:
        return left
    chosen: list[Thing] = []
    while len(chosen) < count and left:
        if count - len(chosen) > 1 and not (up_to or always) and len(_identify(player, left)) == 1:
            return chosen + left[::-1][: count - len(chosen)]  # as picking each would, but at once
        step = (len(chosen) + 1, min(count, len(things)), up_to) if count > 1 else None
        thing = yield from pick(player, prompt, left, up_to, always, id, step)
        if not thing:
            break
        left.remove(thing)
        chosen.append(thing)
    return chosen


def _identify(chooser: Thing, things: Sequence[Thing]) -> dict[str, Any]:
    """Options by id. Pieces that are alike and lie together are one option."""
    first = things[0]
    place, owner = first.place, first.owner
    options, by_place, by_owner = {}, False, False
    for thing in things:
        options[thing.id] = thing
        if thing.place is not place:
            by_place = True
        if thing.owner is not owner:
            by_owner = True
    repeats = len(options) < len(things)
    if by_place or by_owner:
        if repeats or first.traits.category == "piece":
            options = _identify_scattered(chooser, things, by_place, by_owner)
    elif repeats and any(thing.traits.distinct for thing in things):
        options = _identify_scattered(chooser, things, by_place, by_owner)
    if place and place.traits.seen_by == "nobody":
        return dict(sorted(options.items()))  # or the options would give away a pile's order
    return options


def _identify_scattered(
    chooser: Thing, things: Sequence[Thing], by_place: bool, by_owner: bool
) -> dict[str, Thing]:
    options: dict[str, Thing] = {}
    for thing in things:
        name = thing.id
        if by_owner and thing.owner and thing.owner is not chooser:
            name = f"{thing.owner.id}/{name}"
        if by_place and thing.home and thing.place is not thing.home:
            holder = thing.place.owner
            foreign = holder and holder is not thing.owner and holder is not thing.place
            name += f"@{holder.id}/{thing.place.id}" if foreign else f"@{thing.place.id}"
        stem, number = name, 1
        while thing.traits.distinct and name in options and not _alike(thing, options[name]):
            number += 1
            name = f"{stem}-{number}"
        options[name] = thing
    return options


def _alike(one: Thing, other: Thing) -> bool:
    return not one.contents and not other.contents and vars(one) == vars(other)
