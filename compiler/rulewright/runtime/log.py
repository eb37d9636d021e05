"""The wording of the log. Each function takes the reader first, and gives None for a secret."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulewright.english import series, third_person
from rulewright.runtime import naming
from rulewright.runtime.layout import Counter
from rulewright.runtime.past import Past
from rulewright.runtime.things import NOTHING, Thing, shows


def hidden(counter: Counter, holder: Thing, viewer: Thing) -> bool:
    return counter.seen_by == "nobody" or (
        counter.seen_by == "owner" and holder.owner is not viewer
    )


def transferred(
    viewer: Thing, player: Thing, verb: str, amount: int, resource: Counter, other: Thing
) -> str | None:
    if hidden(resource, player, viewer) and hidden(resource, other, viewer):
        return None
    text = f"{player.name} {verb}s {amount} {resource.name if amount == 1 else resource.plural}"
    return f"{text} {'from' if verb == 'gain' else 'to'} {other.name}." if other else f"{text}."


def spilt(viewer: Thing, player: Thing, amount: int, resource: Counter) -> None:
    """The part of a payment that its receiver had no room for."""


def moved(
    viewer: Thing,
    player: Thing,
    verb: str,
    pieces: Sequence[Thing],
    sources: Sequence[Thing],
    places: Sequence[Thing],
    usual: bool,
) -> str:
    """Where pieces go is left unsaid when it is the `usual` place for the verb."""
    routes: dict[tuple[str, bool], list[Thing]] = {}
    for piece, source, place in zip(pieces, sources, places, strict=True):
        seen = shows(source, viewer) or shows(place, viewer)
        whole = source.place if source.traits.category == "part" else source
        routes.setdefault((_end(whole, player), seen), []).append(piece)
    clauses = [
        (naming.pieces(things, player) if seen else naming.unseen(things))
        + (f" from {source}" if source else "")
        for (source, seen), things in routes.items()
    ]
    goals = [] if usual else list(filter(None, dict.fromkeys(_end(one, player) for one in places)))
    ending = f" {'on' if verb in ('put', 'place') else 'to'} {series(goals)}" if goals else ""
    if verb == "remove" and not any(source for source, _ in routes):
        ending = " from the game"
    return f"{player.name} {third_person(verb)} {series(clauses)}{ending}."


def _end(place: Thing, player: Thing) -> str:
    obvious = place is player or place.traits.category == "reserve"
    return "" if obvious else naming.place_name(place, player)


def shuffled(viewer: Thing, player: Thing, verb: str, place: Thing) -> str:
    return f"{player.name} {verb} the {place.name}."


def stepped(viewer: Thing, player: Thing, track: Thing, start: int, end: int) -> str:
    verb = "advances" if end > start else "moves back"
    return f"{player.name} {verb} from {start} to {end} on {naming.place_name(track)}."


def circled(viewer: Thing, player: Thing, track: Thing, start: int, end: int, steps: int) -> str:
    verb = "advances" if steps > 0 else "moves back"
    return (
        f"{player.name} {verb} {abs(steps)}, from {start} to {end}, on {naming.place_name(track)}."
    )


def rearranged(viewer: Thing, player: Thing, things: Sequence[Thing], pile: Thing) -> str:
    where = naming.place_name(pile, player)
    return f"{player.name} chooses the order of {naming.unseen(things)} in {where}."


def assigned(viewer: Thing, holder: Thing, marker: Counter, value: Any) -> str | None:
    if hidden(marker, holder, viewer):
        return None
    if isinstance(value, bool):
        return f"{holder.name} is {'now' if value else 'no longer'} {marker.name}."
    name = marker.plural or marker.name
    subject = name[:1].upper() + name[1:] if holder.sort == "game" else f"{holder.name}'s {name}"
    return f"{subject}: {naming.value(value)}."


def bid(viewer: Thing, player: Thing, amount: int, resource: Counter) -> str:
    return f"{player.name} bids {amount} {resource.name if amount == 1 else resource.plural}."


def played(viewer: Thing, player: Thing, card: Thing, part: str) -> str | None:
    if card.traits.category == "part":
        return None
    what = card.name if part == "effect" else f"the {part} of {card.name}"
    return f"{player.name} resolves {what}."


def resolved(viewer: Thing, player: Thing, card: Thing, part: str) -> None:
    """Closes `played`, so that whoever studies a game can tell what each card did."""


def shown(
    viewer: Thing,
    player: Thing,
    things: Sequence[Thing],
    audience: Sequence[Thing],
    witnesses: Sequence[Thing],
) -> str:
    what = naming.pieces(things, player) if viewer in witnesses else naming.unseen(things)
    if audience == [player]:
        return f"{player.name} looks at {what}."
    return f"{player.name} shows {what} to {series([one.name for one in audience])}."


def rolled(viewer: Thing, player: Thing, faces: Sequence[int]) -> str:
    return f"{player.name} rolls {series([str(face) for face in faces])}."


def announced(viewer: Thing, parts: Sequence[Any]) -> str:
    words = (naming.pieces(part) if _are_pieces(part) else naming.value(part) for part in parts)
    return re.sub(r" (?=:|[.,](?: |$))", "", " ".join(map(str, words)))


def _are_pieces(part: Any) -> bool:
    first = part[0] if type(part) is list and part else None
    return isinstance(first, Thing) and first.traits.category == "piece"


def did(viewer: Thing, player: Thing, predicate: str) -> str:
    return f"{player.name} {predicate}."


def forbidden(viewer: Thing, player: Thing, verb: str) -> str:
    action = verb.replace("_", " ").lower()
    return f"{player.name} may not {action} now."


def impending(viewer: Thing, player: Thing, verb: str, first: Any, place: Thing) -> str:
    """What a reaction would answer. `first` is the action's first argument, and lay in `place`."""
    action = verb.replace("_", " ").lower()
    if isinstance(first, Thing):
        seen = verb == "play" or shows(place, viewer)
        action += ":" * verb[0].isupper()  # a phrase, whose name has its nouns in it
        action += f" {naming.pieces([first], player) if seen else naming.unseen([first])}"
    return f"{player.name} is about to {action}."


def left_out(viewer: Thing, card: Thing) -> str:
    return f"This pack does not have the rules of {card.name}, so they are left out."


def read(entries: Sequence[tuple[Any, ...]], viewer: Thing = NOTHING) -> list[str]:
    """Backwards, so that each line has things where they lay, and whose they were, at the time."""
    past, lines = Past(), []
    for word, *facts in reversed(entries):
        if line := word(viewer, *past.of(facts)):
            lines.append(line)
        if word is moved:
            past.take_back(facts[2], facts[3])
    return lines[::-1]
