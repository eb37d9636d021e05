"""The order of things around an action that some rule hooks or forbids.

Prohibitions come first, then the newest `instead of`, then `when`, then the action itself. The
`after` hooks wait until the whole sentence has taken effect, and are told what really happened.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from rulewright.runtime import log, moving
from rulewright.runtime.errors import GameEnded
from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.things import NOTHING, Handler, Thing

if TYPE_CHECKING:
    from rulewright.runtime.hooks import Hook
    from rulewright.runtime.table import Table

# The actor, and then the arguments. An action on several pieces is one of these for each piece.
Action = tuple[Any, ...]

_DECLINED = object()


class Sentence:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._hooks = table.hooks
        self._by_verb = table.hooks.by_verb  # one that begins during the sentence has no part in it
        self._done: dict[str, list[Action]] = {}
        self._departed: set[Hook] = set()  # their cards left with it, and still see the rest go
        self._announced: list[Action] = []
        self._fitted: set[Action] = set()  # hooks, with the things of an action that they fitted
        self._told: set[tuple[Hook, Thing, Thing]] = set()  # to a hook for all: actor and piece
        self._pile: Thing = NOTHING  # that the action under way draws from

    def around(self, verb: str, handler: Handler, *action: Any) -> Asking[Any]:
        going, outcomes = yield from self._before(verb, [action], None)
        result = outcomes[0] if outcomes else NOTHING
        if going:
            result = yield from perform(handler, self._table, *action)
            told = (action[0], result) if verb == "roll" and type(result) is int else action
            self._done.setdefault(verb, []).append(told)
        return self._noted(verb, None, result)

    def around_amount(
        self, verb: str, handler: Handler, player: Thing, amount: int, *further: Any
    ) -> Asking[Any]:
        """An amount of nothing is no action, so it sets nothing off."""
        if amount <= 0:
            return 0
        going, outcomes = yield from self._before(verb, [(player, amount, *further)], player)
        # A payment gives what is missing, and one made in its place has answered for that itself.
        result = outcomes[0] if outcomes and not verb.startswith("pay ") else NOTHING
        if going:
            result, really = yield from self._transfer(handler, player, amount, *further)
            if really:
                self._done.setdefault(verb, []).append((player, really, *further))
        return self._noted(verb, player, result)

    def around_pieces(
        self, verb: str, handler: Handler, player: Thing, pieces: Sequence[Thing], *further: Any
    ) -> Asking[Any]:
        """`further` begins with where they go, or who is shown them."""
        place = NOTHING if further[0] is None else further[0]
        actions = [(player, piece, place) for piece in pieces if piece]
        sources = {piece: piece.place for _, piece, _ in actions}
        is_off_a_pile = verb == "draw" or moving.are_on_top(sources)
        self._pile = pile = self._pile_drawn_from(pieces, sources)
        going, outcomes = yield from self._before(verb, actions, player)
        self._pile = NOTHING
        if pile:
            allow = self._hooks.allow
            top = (one for one in reversed(pile.contents) if allow(verb, player, one, place))
            left = list(islice(top, len(going)))
        else:
            left = moving.still_there([piece for _, piece, _ in going], sources, is_off_a_pile)
        watching = [hook for hook in self._by_verb.get(verb, ()) if hook in self._hooks.in_force]
        done = self._shift(handler, player, left, *further)
        self._departed.update(hook for hook in watching if hook not in self._hooks.in_force)
        self._done.setdefault(verb, []).extend((player, piece, place) for piece in done)
        if others := [piece for one in outcomes if type(one) is list for piece in one]:
            done = list(dict.fromkeys((*others, *done)))
        return self._noted(verb, player, done)

    def herald(self, verb: str, player: Thing, pieces: Sequence[Thing]) -> Asking[list[Thing]]:
        """Tells the hooks for all of pieces that will go one by one. Gives those still to go."""
        allowed = (one for one in pieces if self._hooks.allow(verb, player, one, NOTHING))
        actions = [(player, piece, NOTHING) for piece in allowed]
        hooks = [hook for hook in self._by_verb.get(verb, ()) if hook.for_all]
        going, _ = yield from self._replace(verb, hooks, actions, player)
        going = yield from self._warn(verb, hooks, going)
        replaced = set(actions) - set(going)
        return [piece for piece in pieces if (player, piece, NOTHING) not in replaced]

    def conclude(self) -> Asking[None]:
        for verb, actions in self._done.items():
            yield from self._follow_up(verb, self._by_verb.get(verb, ()), actions)

    def alone(self, action: Asking[Any]) -> Asking[Any]:
        result = yield from action
        yield from self.conclude()
        return result

    def _pile_drawn_from(self, pieces: Sequence[Thing], sources: dict[Thing, Thing]) -> Thing:
        """In format 1, the pieces that are drawn are settled before any hook runs."""
        identity = self._table.layout.identity
        is_open = isinstance(pieces, moving.OffTheTop) and identity and identity.format > 1
        piles = set(sources.values())
        return (
            piles.pop() if is_open and len(piles) == 1 and moving.are_on_top(sources) else NOTHING
        )

    def _transfer(
        self, handler: Handler, player: Thing, amount: int, *further: Any
    ) -> Asking[tuple[Any, int]]:
        """What the verb gives, and by how much it really changed the resource or position."""
        before = _level(player, further[0])
        result = yield from perform(handler, self._table, player, amount, *further)
        if isinstance(further[0], Thing) and moving.is_circular(further[0]):
            return result, amount
        return result, min(abs(_level(player, further[0]) - before), amount)

    def _shift(
        self, handler: Handler, player: Thing, pieces: list[Thing], *further: Any
    ) -> list[Thing]:
        done: list[Thing] = handler(self._table, player, pieces, *further)
        return done

    def _before(
        self, verb: str, actions: list[Action], heir: Thing | None
    ) -> Asking[tuple[list[Action], list[Any]]]:
        """The actions that go ahead, and what came of those that were replaced."""
        allowed = [action for action in actions if self._hooks.allow(verb, *action)]
        if len(allowed) < len(actions):
            self._table.log.append((log.forbidden, actions[0][0], verb))
        hooks = self._by_verb.get(verb)
        if not hooks:
            return allowed, []
        going, outcomes = yield from self._replace(verb, hooks, allowed, heir)
        going = yield from self._warn(verb, hooks, going)
        for hook in hooks:
            if hook.fits_before and hook.fits:
                self._fitted.update(_things(hook, one) for one in going if hook.fits(*one))
        return going, outcomes

    def _replace(
        self, verb: str, hooks: Sequence[Hook], actions: list[Action], heir: Thing | None
    ) -> Asking[tuple[list[Action], list[Any]]]:
        newest_first = [hook for hook in reversed(hooks) if hook.timing == "instead of"]
        if not newest_first:
            return actions, []
        waiting, going, outcomes = deque(actions), [], []
        while waiting:
            for hook in newest_first:
                if arguments := self._arguments(hook, waiting[0], waiting):
                    outcome = yield from self._stand_in(verb, hook, arguments, heir)
                    if outcome is _DECLINED:
                        continue
                    outcomes.append(outcome)
                    if self._pile and waiting[0][1].place is self._pile:
                        waiting.pop()  # the same piece is still on top, for the next draw
                    else:
                        waiting.popleft()
                    if hook.for_all:
                        replaced = set(arguments[1])
                        waiting = deque(action for action in waiting if action[1] not in replaced)
                    break
            else:
                going.append(waiting.popleft())
        return going, outcomes

    def _stand_in(
        self, verb: str, hook: Hook, arguments: Action, heir: Thing | None
    ) -> Asking[Any]:
        """Its result is its own `succeed`, or else that of the same action, if it takes that.

        With an `heir`, that player must be the one who takes it.
        """
        stand_ins = self._hooks.stand_ins
        outer = stand_ins.get((verb, heir))
        stand_ins[verb, heir] = NOTHING
        try:
            own = yield from self._run(verb, hook, arguments)
        finally:
            inherited = stand_ins.pop((verb, heir), NOTHING)
            if outer is not None:
                stand_ins[verb, heir] = outer
        return inherited if own is None or own is NOTHING else own

    def _noted(self, verb: str, heir: Thing | None, result: Any) -> Any:
        if (verb, heir) in self._hooks.stand_ins and result is not None:
            self._hooks.stand_ins[verb, heir] = result
        return result

    def _warn(
        self, verb: str, hooks: Sequence[Hook], actions: list[Action]
    ) -> Asking[list[Action]]:
        """Sets off the `when` hooks, and gives the actions that none of them has cancelled."""
        going, cancelled = actions, set[int]()
        for action in actions:
            for hook in hooks:
                if hook.timing != "when" or id(action) in cancelled:
                    continue
                if arguments := self._arguments(hook, action, going):
                    outer, self._hooks.cancelled = self._hooks.cancelled, False
                    yield from self._run(verb, hook, arguments)
                    if self._hooks.cancelled:
                        also = (one for one in going if hook.for_all and one[1] in arguments[1])
                        cancelled.update(map(id, (action, *also)))
                        going = [one for one in going if id(one) not in cancelled]
                    self._hooks.cancelled = outer
        return going

    def _follow_up(self, verb: str, hooks: Sequence[Hook], actions: list[Action]) -> Asking[None]:
        for number, action in enumerate(actions):
            for hook in hooks:
                if hook.timing == "after" and (arguments := self._arguments(hook, action, actions)):
                    try:
                        yield from self._run(verb, hook, arguments)
                    except GameEnded:
                        yield from self._end_alike(verb, hook, actions[number:])
                        raise

    def _end_alike(self, verb: str, hook: Hook, actions: list[Action]) -> Asking[None]:
        """A hook that ends the game is still told of the other players, so no seat decides it."""
        table, ended = self._table, {actions[0][0]}
        winners, present = list(table.winners), set(table.players)
        for action in actions:
            if action[0] not in ended and (arguments := self._arguments(hook, action, actions)):
                try:
                    yield from self._run(verb, hook, arguments)
                except GameEnded:
                    ended.add(action[0])
                    winners += table.winners
        out = present.difference(table.players)
        table.winners = [player for player in dict.fromkeys(winners) if player not in out]

    def _arguments(self, hook: Hook, action: Action, actions: Iterable[Action]) -> Action | None:
        """What a hook is told, if this one of the actions sets it off."""
        self._table.pace()
        lingers = hook.timing == "when" and hook in self._departed
        if hook.busy or not (hook in self._hooks.in_force or lingers):
            return None
        if hook.once_per and (hook, action[0]) in self._spent(hook):
            return None
        if hook.fits_before and _things(hook, action) not in self._fitted:
            return None
        if hook.for_all:
            player, _, *further = action
            if not self._is_news(hook, action):
                return None
            pieces = [one[1] for one in actions if one[0] is player and self._is_news(hook, one)]
            self._told.update((hook, player, piece) for piece in pieces)
            action = (player, pieces, *further)
        return action if hook.applies is None or hook.applies(*action) else None

    def _is_news(self, hook: Hook, action: Action) -> bool:
        if (hook, action[0], action[1]) in self._told:
            return False
        if hook.fits_before:
            return _things(hook, action) in self._fitted
        return hook.fits is None or bool(self._table.paced(hook.fits(*action)))

    def _run(self, verb: str, hook: Hook, arguments: Action) -> Asking[Any]:
        if hook.once and not hook.optional:
            self._retire(verb, hook)
        if hook.announced:
            self._announce(verb, *arguments[:2])
        self._table.tick()
        players = self._table.seats if hook.once_in_all else arguments[:1]
        sharing = self._hooks.sharing_limit(verb, hook) if hook.once_per else ()
        uses = [(one, player) for _, one in sharing for player in players]
        if uses:
            self._spent(hook).update(uses)
        hook.busy = True
        try:
            outcome = yield from perform(hook.run, *arguments)
        finally:
            hook.busy = False
        if hook.optional and outcome is False:
            if uses:
                self._spent(hook).difference_update(uses)
            return _DECLINED
        if hook.once and hook.optional:
            self._retire(verb, hook)
        return outcome

    def _retire(self, verb: str, hook: Hook) -> None:
        for name, one in [(verb, hook), *self._hooks.sharing_limit(verb, hook)]:
            self._hooks.retire(name, one)
            self._departed.discard(one)

    def _announce(self, verb: str, player: Thing, first: Any = NOTHING) -> None:
        entry = (log.impending, player, verb, first, getattr(first, "place", NOTHING))
        if entry not in self._announced:
            self._announced.append(entry)
            self._table.log.append(entry)

    def _spent(self, hook: Hook) -> set[object]:
        return self._hooks.periods.by_name[hook.once_per].spent


def _things(hook: Hook, action: Action) -> Action:
    """Without its amount, which may turn out to be less."""
    return hook, *(one for one in action if isinstance(one, Thing))


def _level(player: Thing, measure: str | Thing) -> int:
    """Of a resource, or on a track."""
    if isinstance(measure, str):
        return int(getattr(player, measure))
    return int(player.positions.get(measure, 0))
