"""Things that are chosen one by one: to lie in a pile, or to be shared out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

from rulewright.runtime import ask, log, verbs
from rulewright.runtime.questions import Asking
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing, shows


def rearrange(table: Table, player: Thing, things: Sequence[Thing]) -> Asking[None]:
    """Those that lie in a pile change places among themselves, as the player says."""
    for pile in dict.fromkeys(thing.place for thing in things if thing.place.traits.pile):
        members = set(things)
        slots = [index for index, thing in enumerate(pile.contents) if thing in members]
        left, order = [pile.contents[index] for index in slots], list[Thing]()
        while left:
            table.pace()
            prompt = "Which goes next, below that?" if order else "Which goes highest?"
            # To skip the question would tell the others that the cards are all alike.
            always = len(left) > 1 and not shows(pile, NOTHING)
            order.append((yield from ask.pick(player, prompt, left, always=always)))
            left.remove(order[-1])
        for index, thing in zip(slots, reversed(order), strict=True):
            pile.contents[index] = thing
        if len(order) > 1:
            table.log.append((log.rearranged, player, order, pile))


def draft(table: Table, player: Thing, things: Sequence[Thing]) -> Asking[None]:
    """From this player on, each takes one in turn, until none is left."""
    pool = {thing: thing.place for thing in things}
    if not all(shows(place, NOTHING) for place in pool.values()):
        verbs.show(table, player, list(pool), table.players)
    for taker in cycle(table.turn_order(player)):
        table.tick()
        left = [thing for thing, place in pool.items() if thing.place is place]
        if not left:
            return
        thing = yield from ask.pick(taker, "Draft which?", left)
        del pool[thing]
        yield from table.hooks.around_pieces("gain", verbs.move, taker, [thing], None, "take")
