"""Lasting effects: hooks, prohibitions, replaced terms, and effects put off until later."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.runtime.periods import Appointment, Lifetime, Moment, Periods
from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.sentences import Sentence
from rulewright.runtime.things import NOTHING, Handler, Thing

if TYPE_CHECKING:
    from rulewright.runtime.table import Table

__all__ = ["Hook", "Hooks", "perform"]  # handlers import `perform` from here


@dataclass(slots=True, eq=False)
class Hook:
    """`applies` and `run` are told the action: its actor, and then its arguments.

    A hook `for_all` is told, in place of one piece, all those of the action that it `fits`.
    """

    timing: str
    run: Handler
    until: Lifetime
    applies: Handler | None
    once: bool
    for_all: bool
    fits: Handler | None
    once_per: str  # a period, in which each player sets it off only once
    optional: bool  # if `run` gives False, it has not fired after all
    announced: bool  # a player must first be told what is about to happen
    once_in_all: bool = False  # whoever sets it off uses it up for everyone
    fits_before: bool = False  # what it `fits` is told before the action, which may change that
    group: int = 0  # those that share a limit have one number
    busy: bool = False


class Hooks:
    """`by_verb` and its lists are replaced, never changed: a sentence keeps those it began with."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.by_verb: dict[str, list[Hook]] = {}
        self.in_force: dict[Hook, None] = {}
        # While an `instead of` runs: what came of the last action that it took in its own place.
        self.stand_ins: dict[tuple[str, Thing | None], Any] = {}
        self.cancelled = False  # by the `when` hook that is running
        self._bans: dict[str, list[tuple[Handler, Lifetime]]] = {}
        self.treatments: dict[str, list[tuple[Handler, Lifetime]]] = {}
        self._being_treated: list[tuple[str, tuple[Any, ...], Any]] = []  # term, use, usual value
        self.resource_caps: dict[str, list[tuple[Handler, Lifetime]]] = {}
        self.piece_caps: dict[str, list[tuple[Handler, Lifetime]]] = {}  # by sort
        self.periods = Periods(table)
        self._lifetimes: dict[Lifetime, None] = {}  # of what is in force

    def add(
        self,
        timing: str,
        verb: str,
        run: Handler,
        until: Lifetime,
        applies: Handler | None = None,
        once: bool = False,
        for_all: bool = False,
        fits: Handler | None = None,
        once_per: str = "",
        optional: bool = False,
        announced: bool = False,
        spent_by: Sequence[Thing] = (),
        once_in_all: bool = False,
        fits_before: bool = False,
        shares_limit: bool = False,
        group: int = 0,
    ) -> None:
        self._keep(until, run, applies, fits)
        hook = Hook(timing, run, until, applies, once, for_all, fits, once_per, optional, announced)
        hook.once_in_all, hook.fits_before = once_in_all, fits_before
        hook.group = self._group_of_the_newest() if shares_limit else group
        self.by_verb = {**self.by_verb, verb: [*self.by_verb.get(verb, ()), hook]}
        self.in_force[hook] = None
        for player in spent_by:
            self.periods.by_name[once_per].spent.add((hook, player))

    def _group_of_the_newest(self) -> int:
        newest = next(reversed(self.in_force))
        newest.group = newest.group or 1 + max(hook.group for hook in self.in_force)
        return newest.group

    def sharing_limit(self, verb: str, hook: Hook) -> list[tuple[str, Hook]]:
        """Itself and those that it uses up with it, each with its verb."""
        if not hook.group:
            return [(verb, hook)]
        known = ((name, one) for name, hooks in self.by_verb.items() for one in hooks)
        return [
            pair for pair in known if (pair[1].group, pair[1].until) == (hook.group, hook.until)
        ]

    def forbid(self, verb: str, applies: Handler, until: Lifetime) -> None:
        self._keep(until, applies)
        self._bans[verb] = [*self._bans.get(verb, ()), (applies, until)]

    def treat(self, term: str, replace: Handler, until: Lifetime) -> None:
        self._keep(until, replace)
        self.treatments[term] = [*self.treatments.get(term, ()), (replace, until)]

    def cap(self, name: str, most: Handler, until: Lifetime, pieces: bool = False) -> None:
        self._keep(until, most)
        caps = self.piece_caps if pieces else self.resource_caps
        caps[name] = [*caps.get(name, ()), (most, until)]

    def put_off(
        self,
        period: str,
        run: Handler,
        until: Lifetime = "",
        moment: Moment = "end",
        whose: Thing | None = None,
        not_this_one: bool = False,
    ) -> None:
        """With a lifetime it happens in every such period, and otherwise once."""
        self._keep(until, run)
        present = self.periods.by_name[period]
        earliest = present.number + not_this_one
        present.appointments.append(Appointment(moment, run, until, whose, earliest))

    def calls(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The calls of its methods that would put all that is in force so again."""
        for verb, hooks in sorted(self.by_verb.items()):
            for hook in hooks:
                kept = {name: getattr(hook, name) for name in Hook.__slots__ if name != "busy"}
                yield "add", {"verb": verb, **kept, "spent_by": self._spent_by(hook)}
        for method, key, function, effects in (
            ("forbid", "verb", "applies", self._bans),
            ("treat", "term", "replace", self.treatments),
            ("cap", "name", "most", self.resource_caps),
            ("cap", "name", "most", self.piece_caps),
        ):
            for name, entries in sorted(effects.items()):
                for handler, until in entries:
                    more = {"pieces": True} if effects is self.piece_caps else {}
                    yield method, {key: name, function: handler, "until": until, **more}
        for name, period in sorted(self.periods.by_name.items()):
            for one in period.appointments:
                kept = {key: value for key, value in vars(one).items() if key != "earliest"}
                yield (
                    "put_off",
                    {"period": name, **kept, "not_this_one": one.earliest > period.number},
                )
            if period.ended or period.owner:
                yield "resume", {"period": name, "ended": period.ended, "owner": period.owner}

    def resume(self, period: str, ended: bool, owner: Thing) -> None:
        present = self.periods.by_name[period]
        present.ended, present.owner = ended, owner

    def _spent_by(self, hook: Hook) -> list[Thing]:
        spent = self.periods.by_name[hook.once_per].spent if hook.once_per else ()
        return [seat for seat in self._table.seats if (hook, seat) in spent]

    def _keep(self, until: Lifetime, *closures: Handler | None) -> None:
        """A closure holds the values that it was made with as its defaults."""
        self._lifetimes[until] = None
        kept = (value for one in closures if one for value in (one.__kwdefaults__ or {}).values())
        self._table.remember(sum(len(value) for value in kept if type(value) is list))

    def allow(self, verb: str, *action: Any) -> bool:
        for applies, _ in self._bans.get(verb, ()):
            self._table.pace()
            if applies(*action):
                return False
        return True

    def treated(self, term: str, value: Any, *use: Any) -> Any:
        """A treatment that comes to need the very value that it replaces gets the usual one."""
        treatments = self.treatments.get(term)
        if not treatments:
            return value
        for other_term, other_use, usual in self._being_treated:
            if other_term == term and other_use == use:
                return usual
        for replace, _ in treatments:
            self._table.pace()
            self._being_treated.append((term, use, value))
            try:
                value = replace(value, *use)
            finally:
                self._being_treated.pop()
        return value

    def most(self, player: Thing, name: str, pieces: bool = False) -> int:
        """Of a resource, or of a sort of piece, that the caps in force let a player have."""
        caps = (self.piece_caps if pieces else self.resource_caps).get(name, ())
        limits = (self._table.paced(most(player)) for most, _ in caps)
        return min(limits, default=LARGEST_NUMBER_IN_PLAY)

    # An action that is a sentence by itself. Sentence has the order of things around it.

    def around(self, verb: str, handler: Handler, *action: Any) -> Asking[Any]:
        if self._is_idle(verb):
            return perform(handler, self._table, *action)
        sentence = Sentence(self._table)
        return sentence.alone(sentence.around(verb, handler, *action))

    def around_amount(
        self, verb: str, handler: Handler, player: Thing, amount: int, *further: Any
    ) -> Asking[Any]:
        if amount > 0 and self._is_idle(verb):
            return perform(handler, self._table, player, amount, *further)
        sentence = Sentence(self._table)
        return sentence.alone(sentence.around_amount(verb, handler, player, amount, *further))

    def around_pieces(
        self, verb: str, handler: Handler, player: Thing, pieces: Sequence[Thing], *further: Any
    ) -> Asking[Any]:
        if self._is_idle(verb):
            return perform(handler, self._table, player, pieces, *further)
        sentence = Sentence(self._table)
        return sentence.alone(sentence.around_pieces(verb, handler, player, pieces, *further))

    def _is_idle(self, verb: str) -> bool:
        return verb not in self.by_verb and verb not in self._bans and not self.stand_ins

    def retire(self, verb: str, hook: Hook) -> None:
        if self.in_force.pop(hook, hook) is None:
            left = [other for other in self.by_verb[verb] if other is not hook]
            self.by_verb = {**self.by_verb, verb: left}

    def settle(self, period: str) -> Asking[None]:
        """Resolves what was put off until the end of a period that is nobody's."""
        return self.periods.settle(period, "end", NOTHING)

    def expire(self, lifetime: Lifetime) -> None:
        if lifetime not in self._lifetimes:
            return
        del self._lifetimes[lifetime]
        self._table.pace()
        self.in_force = {hook: None for hook in self.in_force if hook.until != lifetime}
        self.by_verb = {
            verb: left
            for verb, hooks in self.by_verb.items()
            if (left := [hook for hook in hooks if hook.until != lifetime])
        }
        self.periods.expire(lifetime)
        self.resource_caps = _without(self.resource_caps, lifetime)
        self.piece_caps = _without(self.piece_caps, lifetime)
        self._bans = _without(self._bans, lifetime)
        self.treatments = _without(self.treatments, lifetime)


def _without(
    effects: dict[str, list[tuple[Handler, Lifetime]]], lifetime: Lifetime
) -> dict[str, list[tuple[Handler, Lifetime]]]:
    return {
        key: left
        for key, entries in effects.items()
        if (left := [entry for entry in entries if entry[1] != lifetime])
    }
