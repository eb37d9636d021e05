"""The built-in verbs. Each takes the table, the actor, and then what a hook on it is told."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from rulewright.limits import LARGEST_NUMBER_IN_PLAY, MOST_DICE
from rulewright.runtime import ask, chance, log, moving, sets
from rulewright.runtime.errors import GameEnded, Runaway, UnknownRule
from rulewright.runtime.naming import Words
from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing, lies_in, shows

# The log uses the verb that the rule used; hooks know it by the first of its spellings.
_MEANINGS = {
    "take": "gain",
    "give": "pay",
    "discard": "lose",
    "return": "lose",
    "put": "move",
    "place": "move",
}

_MANY = 5  # pieces, whose move is worth counting


def bounded(number: int) -> int:
    if abs(number) > LARGEST_NUMBER_IN_PLAY:
        raise Runaway(f"a number passed the limit of {LARGEST_NUMBER_IN_PLAY:,}")
    return number


def received(table: Table, player: Thing, resource: str, amount: int) -> int:
    """What a player holds after receiving an amount."""
    held: int = player.__dict__[resource]
    total, limit = held + amount, table.counters[resource].limit
    if resource in table.hooks.resource_caps:
        total = max(min(total, table.hooks.most(player, resource)), held)
    if limit is None:
        return total if total <= LARGEST_NUMBER_IN_PLAY else bounded(total)
    return max(min(total, limit), held)


def taker(piece: Thing, place: Thing) -> Thing:
    """The player who would come to have a piece by its move to a place, if any."""
    owner = piece.colour if piece.colour and place.traits.category != "reserve" else place.owner
    return NOTHING if owner is piece.owner else owner


def allowance(table: Table, player: Thing, sort: str) -> int:
    """How many more such pieces the caps in force let a player have."""
    return table.hooks.most(player, sort, pieces=True) - len(player.belongings[sort])


def _passes_a_cap(table: Table, piece: Thing, place: Thing) -> bool:
    player = taker(piece, place)
    return bool(player) and allowance(table, player, piece.sort) <= 0


def receive(table: Table, player: Thing, amount: int, resource: str) -> None:
    """The second half of a payment."""
    counter, held = table.counters[resource], getattr(player, resource)
    player.__dict__[resource] = total = received(table, player, resource, amount)
    if total < held + amount:
        table.log.append((log.spilt, player, held + amount - total, counter))


def gain(
    table: Table, player: Thing, amount: int, resource: str, giver: Thing | None = None
) -> int:
    """Returns how much was gained."""
    if giver is not None:
        amount = min(amount, getattr(giver, resource))
    if amount <= 0:
        return 0
    counter, values = table.counters[resource], player.__dict__
    held: int = values[resource]
    values[resource] = total = received(table, player, resource, amount)
    if giver is not None:
        giver.__dict__[resource] -= total - held
    if total > held:
        table.log.append((log.transferred, player, "gain", total - held, counter, giver or NOTHING))
    return total - held


def pay(
    table: Table,
    player: Thing,
    amount: int,
    resource: str,
    receiver: Thing = NOTHING,
    into_debt: bool = False,
    verb: str = "pay",
) -> int:
    """Returns how much is missing."""
    values = player.__dict__
    held: int = values[resource]
    paid = amount if amount <= held else bounded(amount) if into_debt else held
    if paid <= 0:
        return max(amount, 0)
    values[resource] = held - paid
    counter = table.counters[resource]
    table.log.append((log.transferred, player, verb, paid, counter, receiver))
    if receiver:
        receive(table, receiver, paid, resource)
    return amount - paid


def lose(table: Table, player: Thing, amount: int, resource: str, into_debt: bool = False) -> int:
    """Returns how much was lost."""
    return max(amount, 0) - pay(table, player, amount, resource, NOTHING, into_debt, "lose")


def _usual_place(
    table: Table, player: Thing, piece: Thing, place: Thing | None, verb: str
) -> Thing:
    traits = piece.traits
    if place is None:
        if verb == "remove":
            return table.out_of_game
        if verb not in ("gain", "take", "draw"):
            return (traits.returns_to and table.place_for(player, traits.returns_to)) or piece.home
        place = player
    if place is table.supply:
        return piece.home
    if place.sort == "player" and traits.goes_to:
        return table.place_for(place, traits.goes_to)
    return place


def place_for(table: Table, player: Thing, piece: Thing, place: Thing | None, verb: str) -> Thing:
    """Where a move would take a piece if there were room, or nothing if it stays."""
    if not piece.home:  # nothing, or something printed on the board
        return NOTHING
    if place is None or place.sort == "player" or place is table.supply:
        place = _usual_place(table, player, piece, place, verb)
    elif piece.sort not in place.traits.holds:
        return NOTHING
    if not place or place is piece or (piece.contents and lies_in(place, piece)):
        return NOTHING
    return NOTHING if place is piece.place and not place.traits.pile else place


def to_the_bottom(place: Thing) -> None:
    """Of what has just been put on top."""
    place.contents.insert(0, place.contents.pop())


def _many(table: Table, pieces: Sequence[Thing]) -> Iterable[Thing]:
    table.remember(3 * len(pieces))  # the log keeps each, with where it came from and went
    return table.pacing(tuple(pieces))


def move(
    table: Table,
    player: Thing,
    pieces: Sequence[Thing],
    destination: Thing | None,
    verb: str,
    underneath: bool = False,
) -> list[Thing]:
    """Moves those that fit, and returns them. No destination means the usual one for the verb."""
    moved, sources, places = [], [], []
    for piece in tuple(pieces) if len(pieces) < _MANY else _many(table, pieces):
        source, place = piece.place, place_for(table, player, piece, destination, verb)
        if not place:
            continue
        if place.traits.capacity is not None and source is not place and not table.room(place):
            continue
        if piece.sort in table.hooks.piece_caps and _passes_a_cap(table, piece, place):
            continue
        table.relocate(piece, place)
        if underneath:
            to_the_bottom(place)
        moved.append(piece)
        sources.append(source)
        places.append(place)
    if moved:
        table.log.append((log.moved, player, verb, moved[:], sources, places, destination is None))
    return moved


def move_one(
    table: Table,
    player: Thing,
    piece: Thing,
    destination: Thing | None,
    verb: str,
    underneath: bool = False,
) -> Thing:
    return piece if move(table, player, (piece,), destination, verb, underneath) else NOTHING


def move_hooked(
    table: Table,
    player: Thing,
    pieces: Sequence[Thing],
    destination: Thing | None,
    verb: str,
    underneath: bool = False,
) -> Asking[list[Thing]]:
    """How handlers built by release 1 make a move that some rule hooks or forbids."""
    key = _MEANINGS.get(verb, verb)
    return table.hooks.around_pieces(key, move, player, pieces, destination, verb, underneath)


def discards(table: Table, pile: Thing) -> list[Thing]:
    source = table.place_for(pile.owner, pile.traits.refills_from) if pile else pile
    return [piece for piece in source.contents if piece.sort in pile.traits.holds]


def restock(table: Table, player: Thing, pile: Thing, needed: int) -> None:
    """Shuffles a pile's discards and puts them under it, if it has too few to draw."""
    if not pile or len(pile.contents) >= needed:
        return
    if fresh := discards(table, pile):
        remaining = pile.contents[:]
        for piece in table.pacing(fresh):
            table.relocate(piece, pile)
        chance.shuffle(table, fresh)
        pile.contents[:] = fresh + remaining
        table.log.append((log.shuffled, player, "reshuffles", pile))


def shuffle(table: Table, player: Thing, place: Thing) -> None:
    if place:
        table.pace()
        chance.shuffle(table, place.contents)
        table.log.append((log.shuffled, player, "shuffles", place))


def show(
    table: Table, player: Thing, things: Sequence[Thing], audience: Sequence[Thing]
) -> list[Thing]:
    things = [thing for thing in things if thing]
    audience = [viewer for viewer in audience if viewer]
    if things and audience:
        witnesses = [
            seat
            for seat in table.seats
            if seat in audience or all(shows(thing.place, seat) for thing in things)
        ]
        table.remember(len(things))
        table.log.append((log.shown, player, things, audience, witnesses))
    return things[:]


def roll(table: Table, player: Thing, faces: Sequence[int], dice: int, each: Any = None) -> int:
    """Returns the total, and adds the single dice to `each`, if that is a list."""
    if dice > MOST_DICE:
        raise Runaway(f"it rolled more than the limit of {MOST_DICE:,} dice")
    results = [faces[int(table.random() * len(faces))] for _ in range(dice if faces else 0)]
    if each is not None:
        each += results
    if results:
        table.remember(len(results))
        table.log.append((log.rolled, player, results))
    return sum(results)


def _step(table: Table, player: Thing, steps: int, track: Thing) -> bool:
    """Moves the player's marker, and says whether it moved. Steps below zero go back."""
    if track not in player.positions:
        return False
    table.pace()
    start = player.positions[track]
    end = player.positions[track] = moving.moved(track, start, steps)
    if steps and moving.is_circular(track):
        table.log.append((log.circled, player, track, start, end, steps))
        return True
    if end != start:
        table.log.append((log.stepped, player, track, start, end))
    return bool(end != start)


def advance(table: Table, player: Thing, steps: int, track: Thing) -> None:
    _step(table, player, max(steps, 0), track)


def advance_and_collect(table: Table, player: Thing, steps: int, track: Thing) -> Asking[None]:
    start = sets.position(player, track)
    if _step(table, player, max(steps, 0), track):
        end = player.positions[track]
        for space in table.pacing(moving.reached(track, start, steps)):
            if "effect" in space.kind.effects:
                yield from perform(space.kind.effects["effect"], table, player, space)
        if player.positions[track] == end:
            yield from _land(table, player, track)


def move_back(table: Table, player: Thing, steps: int, track: Thing) -> None:
    _step(table, player, -max(steps, 0), track)


def move_back_and_land(table: Table, player: Thing, steps: int, track: Thing) -> Asking[None]:
    if _step(table, player, -max(steps, 0), track):
        yield from _land(table, player, track)


def _land(table: Table, player: Thing, track: Thing) -> Asking[None]:
    space = sets.first(one for one in track.contents if one.position == player.positions[track])
    if space and "on landing" in space.kind.effects:
        table.tick()
        yield from perform(space.kind.effects["on landing"], table, player, space)


def kept(table: Table, card: Thing, marker: str, chosen: Thing) -> Thing:
    """A card remembers a choice."""
    assign(table, card, marker, chosen)
    return chosen


def cancel(table: Table, player: Thing) -> None:
    table.hooks.cancelled = True
    table.log.append((log.did, player, "cancels that"))


def assign(table: Table, holder: Thing, attribute: str, value: Any) -> None:
    counter = table.counters[attribute]
    if type(value) is int:
        value = bounded(value if counter.limit is None else min(value, counter.limit))
    if holder and attribute in table.hooks.resource_caps:
        value = min(value, max(table.hooks.most(holder, attribute), getattr(holder, attribute)))
    if holder and getattr(holder, attribute, value) != value:
        setattr(holder, attribute, value)
        table.log.append((log.assigned, holder, counter, value))


def bid(
    table: Table, player: Thing, resource: str, prompt: Words, always: bool, id: str = ""
) -> Asking[None]:
    player.bid = yield from ask.number(player, prompt, 0, getattr(player, resource), always, id)
    table.log.append((log.bid, player, player.bid, table.counters[resource]))


def play(table: Table, player: Thing, card: Thing, part: str) -> Asking[None]:
    if card and part in card.kind.effects:
        table.tick()
        table.log.append((log.played, player, card, part))
        try:
            yield from perform(card.kind.effects[part], table, player, card)
        finally:
            table.log.append((log.resolved, player, card, part))


def play_among(
    table: Table, player: Thing, card: Thing, part: str, among: Sequence[Thing]
) -> Asking[None]:
    """The others sit the effect out, as if they were not in the game."""
    resting = [other for other in table.players if other not in among]
    table.players = [other for other in table.players if other not in resting]
    try:
        yield from play(table, player, card, part)
    finally:
        table.players = [seat for seat in table.seats if seat in table.players or seat in resting]


def can_play(table: Table, player: Thing, card: Thing, part: str) -> bool:
    if not card:
        return False
    guard = card.kind.guards.get(part)
    return guard is None or bool(guard(table, player, table.paced(card)))


def unknown(table: Table, card: Thing, part: str) -> None:
    """Stands for an effect that the pack does not have."""
    if table.whole_game or part in card.traits.lasting:
        if card.kind not in table.left_out:
            table.left_out.add(card.kind)
            table.log.append((log.left_out, card))
        return
    raise UnknownRule(
        f"This pack does not have the {part} of {card.name}. If you own the game, copy it from "
        "your card into a variant file, and use that file in place of the pack:\n\n"
        f"    format: 1\n    variant: my-copy\n    extends: {table.layout.name}\n"
        f"    change:\n      {card.kind.id}:\n        basis: rulebook\n"
        f"        {part}: (what the card says)"
    )


def skip(table: Table, player: Thing) -> None:
    table.log.append((log.did, player, "can do none of the options"))


def award(table: Table, player: Thing, won: dict[Thing, int]) -> dict[Thing, int]:
    """Stands between a ranking and its payment, so that a rule can hook or forbid an award."""
    return won


def announce(table: Table, player: Thing, *parts: Any) -> None:
    table.remember(sum(len(part) for part in parts if type(part) is list))
    table.log.append((log.announced, [part[:] if type(part) is list else part for part in parts]))


def begin(table: Table, player: Thing, period: str, guessed: bool = False) -> Asking[None]:
    return table.hooks.periods.begin(period, player, guessed)


def end(table: Table, player: Thing, period: str, next_begins: bool = False) -> Asking[None]:
    if period == "game":
        raise GameEnded
    yield from table.hooks.periods.end(period, player)
    if next_begins:
        yield from begin(table, table.next_player(player), period, guessed=True)


def _reseat(table: Table, seats: list[Thing]) -> None:
    table.seats = seats
    table.players = [seat for seat in seats if seat in table.players]


def go_first(table: Table, player: Thing) -> None:
    index = table.seats.index(player)
    _reseat(table, table.seats[index:] + table.seats[:index])
    table.log.append((log.did, player, "now goes first"))


def reverse_turn_order(table: Table, player: Thing) -> None:
    _reseat(table, table.seats[:1] + table.seats[:0:-1])
    table.log.append((log.did, player, "reverses the turn order"))


def drop_out(table: Table, player: Thing) -> None:
    if player in table.players:
        table.players = [other for other in table.players if other is not player]
        table.dropped_out.append(player)
        table.log.append((log.did, player, "is out of the game"))


def win(table: Table, *players: Thing) -> None:
    if players:
        table.winners = list(players)
        raise GameEnded
