"""An offer of some things for others, which another player accepts or refuses.

Nothing moves until it is accepted, and then both sides do at once. A lot comes with the mode of
its amount (`exactly`, `up to`, `any` or `all`) and its number.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulewright.english import series
from rulewright.runtime import ask, naming, sets, verbs
from rulewright.runtime.passing import Passing
from rulewright.runtime.questions import Asking
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Handler, Thing, shows

_MOST_OF_A_SECRET = 99  # that can be asked for, where what a player has must not set the bound


@dataclass
class _Side:
    amounts: dict[tuple[str, str], int] = field(default_factory=dict)  # by action and resource
    pieces: list[Thing] = field(default_factory=list)  # or kinds, of what is wanted

    def add(self, action: str, resource: str, amount: int) -> None:
        if amount > 0:
            self.amounts[action, resource] = self.amounts.get((action, resource), 0) + amount


class Deal:
    def __init__(self, table: Table, proposer: Thing, partners: Sequence[Thing]) -> None:
        self._table, self._proposer = table, proposer
        self._partners = [one for one in table.turn_order(proposer) if one in partners]
        self._partners = [one for one in self._partners if one is not proposer]
        self._is_off = not self._partners
        self._given, self._wanted = _Side(), _Side()
        self._sources: list[tuple[list[Thing], Handler]] = []  # kinds, and a partner's such pieces

    def offer_amount(self, action: str, resource: str, mode: str, number: int) -> Asking[None]:
        held = getattr(self._proposer, resource) - self._given.amounts.get((action, resource), 0)
        self._is_off |= mode == "exactly" and number > held
        if mode != "exactly" and not self._is_off:
            most = min(number, held) if mode == "up to" else held
            prompt = f"How many {self._table.counters[resource].plural} do you offer?"
            least = most if mode == "all" else 0
            number = yield from ask.number(self._proposer, prompt, least, most)
        self._given.add(action, resource, number)

    def offer_pieces(self, pieces: Sequence[Thing], mode: str, number: int) -> Asking[None]:
        proposer, allow = self._proposer, self._table.hooks.allow
        free = [one for one in pieces if one not in self._given.pieces]
        free = [one for one in free if allow("pay", proposer, one, NOTHING)]
        self._is_off |= mode == "exactly" and number > len(free)
        if not self._is_off:
            count = number if mode in ("exactly", "up to") else len(free)
            up_to = mode in ("up to", "any")
            chosen = yield from ask.several(proposer, "What do you offer?", count, free, up_to)
            self._given.pieces += chosen

    def want_amount(self, action: str, resource: str, mode: str, number: int) -> Asking[None]:
        counter = self._table.counters[resource]
        if mode != "exactly" and not self._is_off:
            most = max(getattr(partner, resource) for partner in self._partners)
            if counter.seen_by != "everyone":
                most = counter.limit or _MOST_OF_A_SECRET
            most = min(most, number) if mode == "up to" else most
            prompt = f"How many {counter.plural} do you ask for?"
            number = yield from ask.number(self._proposer, prompt, 0, most)
        self._wanted.add(action, resource, number)

    def want_pieces(
        self, kinds: Sequence[Thing], held_by: Handler, mode: str, number: int
    ) -> Asking[None]:
        """They are named by kind. How many pieces of a sort a player has is no secret."""
        if self._is_off:
            return
        sorts, named = {kind.sort for kind in kinds}, []
        most = max(sum(len(one.belongings[sort]) for sort in sorts) for one in self._partners)
        self._is_off = mode == "exactly" and (number > most or not kinds)
        for _ in range(0 if self._is_off else most if mode == "any" else min(most, number)):
            self._table.pace()
            kind = yield from ask.pick(
                self._proposer, "What do you ask for?", kinds, mode != "exactly"
            )
            if not kind:
                break
            named.append(kind)
        self._wanted.pieces += named
        self._sources.append((named, held_by))

    def propose(self) -> Asking[Thing]:
        """Returns who accepted. Those who cannot are asked too, or the table would learn it."""
        table, proposer, given, wanted = self._table, self._proposer, self._given, self._wanted
        if self._is_off or given == wanted == _Side() or not self._can_pay(proposer, given):
            return NOTHING
        audience = [proposer, *self._partners]
        is_open = all(shows(piece.place, NOTHING) for piece in given.pieces)
        terms, veiled = self._worded(given), self._worded(given, unseen=not is_open)
        table.log.append((_offered, audience, terms, veiled, self._worded(wanted)))
        meanings = {"the proposer": proposer, "the goods": terms, "the price": self._worded(wanted)}
        prompt = ("The proposer offers you the goods for the price. Accept?", meanings)
        for partner in self._partners:
            price = _Side(wanted.amounts, self._found_with(partner))
            possible = len(price.pieces) == len(wanted.pieces) and self._can_pay(partner, price)
            accepted = yield from ask.whether(partner, prompt, "Accept", possible)
            table.log.append((_answered, partner, accepted))
            if accepted:
                yield from self._exchange((proposer, given, partner), (partner, price, proposer))
                return partner
        return NOTHING

    def _found_with(self, partner: Thing) -> list[Thing]:
        found: list[Thing] = []
        for kinds, held_by in self._sources:
            free = (one for one in held_by(partner) if one not in found)
            allowed = (one for one in free if self._table.hooks.allow("pay", partner, one, NOTHING))
            found += sets.one_each(kinds, allowed)
        return found

    def _can_pay(self, player: Thing, side: _Side) -> bool:
        return all(
            amount <= getattr(player, resource) and self._table.hooks.allow(action, player, amount)
            for (action, resource), amount in side.amounts.items()
        )

    def _exchange(self, *sides: tuple[Thing, _Side, Thing]) -> Asking[None]:
        passing = Passing(self._table)
        for giver, side, taker in sides:
            for (action, resource), amount in side.amounts.items():
                yield from passing.around_amount(action, verbs.pay, giver, amount, resource, taker)
            yield from passing.around_pieces("pay", verbs.move, giver, side.pieces, taker, "give")
        yield from passing.conclude()

    def _worded(self, side: _Side, unseen: bool = False) -> str:
        parts = []
        for (_, resource), amount in side.amounts.items():
            counter = self._table.counters[resource]
            parts.append(f"{amount} {counter.name if amount == 1 else counter.plural}")
        if side.pieces:
            parts.append(
                naming.unseen(side.pieces) if unseen else naming.pieces(side.pieces, self._proposer)
            )
        return series(parts) or "nothing"


def _offered(viewer: Thing, audience: list[Thing], given: str, veiled: str, wanted: str) -> str:
    proposer, *partners = (player.name for player in audience)
    what = given if viewer in audience else veiled
    return f"{proposer} offers {series(partners)} {what} for {wanted}."


def _answered(viewer: Thing, partner: Thing, accepted: bool) -> str:
    return f"{partner.name} {'accepts' if accepted else 'refuses'}."
