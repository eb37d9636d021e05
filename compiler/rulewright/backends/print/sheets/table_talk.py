"""What a rulebook would say, and a pack only implies: what is shuffled or secret, and the end."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.bookkeeping import period_ended
from rulewright.english import series
from rulewright.model import statements as st
from rulewright.model.expressions import Constant, Players, TermUse
from rulewright.model.pack import Marker, Pack, Resource, Sort
from rulewright.model.routines import Formula, Routine
from rulewright.model.walk import find

_MOST_NAMED = 6


def about_a_place(printing: Printing, place: Sort) -> list[str]:
    """Nothing for an open place that holds whatever is put there."""
    sorts = printing.pack.sorts.values()
    is_secret, said = place.seen_by != "everyone", []
    if starting := [sort.plural for sort in sorts if sort.starts_in == place.name]:
        which = "each player's own" if place.per_player else "all the"
        shuffled = ", shuffled" * (place.pile and is_secret)
        said.append(f"Starts with {which} {series(starting)}{shuffled}")
    if place.seen_by == "owner":
        said.append("Only its owner may look at it, but all may know how many it holds")
    elif is_secret:
        said.append("Keep it face down" if place.pile else "Nobody may look: draw from it blind")
    elif place.pile:
        said.append("Keep it face up")
    if place.pile and place.refills_from:
        source = f"{'their' if place.per_player else 'the'} {place.refills_from}"
        who = "its owner shuffles" if place.per_player else "shuffle"
        said.append(f"When it runs out, {who} {source} to make a new one")
    if gained := [sort.plural for sort in sorts if sort.goes_to == place.name]:
        said.append(f"The {series(gained)} that you gain go here")
    if spent := [sort.plural for sort in sorts if sort.returns_to == place.name]:
        said.append(f"The {series(spent)} that you pay, lose or discard go here")
    if place.capacity:
        most, value = printing.wording.formula(place.capacity), place.capacity.value
        usual = (
            printing.pack.terms[value.term].formula.value if isinstance(value, TermUse) else None
        )
        if isinstance(usual, Constant) and "(usually" not in most:
            most += f" (usually {printing.wording.value(usual)})"
        said.append(f"Holds at most {most}")
    return said


def about_a_number(printing: Printing, number: Resource | Marker) -> list[str]:
    said = []
    if isinstance(number, Marker):
        if number.type.base != "number" or number.start is None:
            return []
        start = printing.wording.value(number.start, printing.selection.players)
        said += [f"Starts at {start}{' for each player' * (number.holder == 'player')}"] * (
            start != "0"
        )
    if number.seen_by != "everyone":
        is_own = number.seen_by == "owner"
        said.append("Each player keeps theirs secret" if is_own else "Nobody may look")
    if isinstance(number, Resource) and number.limit is not None:
        said.append(f"Nobody can have more than {number.limit}")
    return said


def about_the_end(printing: Printing) -> list[str]:
    pack = printing.pack
    if pack.game.play is None:
        return []
    said = list(_when_play_runs_out(printing, pack.game.play))
    if sudden := list(dict.fromkeys(_sudden_endings(printing))):
        named = series(sudden[:_MOST_NAMED] + ["others"] * (len(sudden) > _MOST_NAMED))
        said.append(f"{'It can also' if said else 'The game can'} end at once: see {named}")
    return said


def _when_play_runs_out(printing: Printing, play: Routine) -> Iterator[str]:
    loop = play.body[-1] if play.body else None
    if not isinstance(loop, st.Repeat) or any(find(loop.body, st.Stop)):
        return
    period = _period_of(printing.pack, loop.body)
    if loop.until and not loop.times:
        test = printing.wording.formula(Formula(play.parameters, loop.until, play.span))
        yield f"The game ends when {test}"
        first = loop.body[0]
        if period:
            yield f"Finish the {period} first"
        elif isinstance(first, st.ForEach) and isinstance(first.source, Players):
            yield "Play on until everyone has had the same number of turns"
    elif loop.times and not loop.until and period:
        yield f"The game ends after {period} {printing.wording.value(loop.times)}"


def _period_of(pack: Pack, body: st.Block) -> str:
    """The last that one pass of a loop ends, by itself or in a phrase that it calls just once."""
    steps = list(body)
    if len(body) == 1:
        inner = body[0].body if isinstance(body[0], st.ForEach) and body[0].single else body
        if len(inner) == 1 and isinstance(inner[0], st.Call):
            steps = list(pack.phrases[inner[0].phrase].routine.body)
    return next(filter(None, map(period_ended, reversed(steps))), "")


def _sudden_endings(printing: Printing) -> Iterator[str]:
    pack = printing.pack
    rules: list[tuple[str, object]] = [("How to play", pack.game.play)]
    shows = printing.selection.shows
    for phrase in pack.phrases.values():
        if shows(phrase.presence) and _ends_the_game(phrase.routine):
            yield printing.wording.phrase_title(phrase)
    rules += [(rule.name, rule.routine) for rule in pack.rules if shows(rule.presence)]
    entries = (entry for sort in pack.sorts.values() for entry in sort.entries)
    rules += [(e.name, (e.effects, e.parts)) for e in entries if shows(e.presence)]
    yield from (name for name, rule in rules if _ends_the_game(rule))


def _ends_the_game(rule: object) -> bool:
    return any(
        command.verb == "win" or (command.verb == "end" and not period_ended(command))
        for command in find(rule, st.Command)
    )
