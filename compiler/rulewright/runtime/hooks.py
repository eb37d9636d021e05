"""Lasting effects: hooks, prohibitions, replaced terms, and effects put off until later."""

from __future__ import annotations

from types import GeneratorType
from typing import TYPE_CHECKING, Any

from rulewright.runtime import log
from rulewright.runtime.questions import Asking
from rulewright.runtime.things import NOTHING, Handler, Thing

if TYPE_CHECKING:
    from rulewright.runtime.table import Table

Lifetime = str | Thing  # a period's name, or the card that a player must keep


class _Hook:
    __slots__ = ("applies", "busy", "once", "run", "timing", "until")

    def __init__(
        self, timing: str, run: Handler, applies: Handler | None, until: Lifetime, once: bool
    ) -> None:
        self.timing = timing
        self.run = run
        self.applies = applies
        self.until = until
        self.once = once
        self.busy = False


def perform(handler: Handler, *arguments: Any) -> Asking[Any]:
    """Runs a handler of which the compiler could not tell whether it asks."""
    result = handler(*arguments)
    if type(result) is GeneratorType:
        result = yield from result
    return result


class Hooks:
    """Each list is replaced, never changed, so an action keeps the hooks that it began with."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._hooks: dict[str, list[_Hook]] = {}
        self._bans: dict[str, list[tuple[Handler, Lifetime]]] = {}
        self._treatments: dict[str, list[tuple[Handler, Lifetime]]] = {}
        self._later: dict[str, list[tuple[Handler, Lifetime]]] = {}

    def add(
        self,
        timing: str,
        verb: str,
        run: Handler,
        until: Lifetime,
        applies: Handler | None = None,
        once: bool = False,
    ) -> None:
        self._keep(run, applies)
        hook = _Hook(timing, run, applies, until, once)
        self._hooks[verb] = [*self._hooks.get(verb, ()), hook]

    def forbid(self, verb: str, applies: Handler, until: Lifetime) -> None:
        self._keep(applies)
        self._bans[verb] = [*self._bans.get(verb, ()), (applies, until)]

    def treat(self, term: str, replace: Handler, until: Lifetime) -> None:
        self._keep(replace)
        self._treatments[term] = [*self._treatments.get(term, ()), (replace, until)]

    def put_off(self, period: str, run: Handler, until: Lifetime = "") -> None:
        """With a lifetime it happens at every end of the period, and otherwise once."""
        self._keep(run)
        self._later[period] = [*self._later.get(period, ()), (run, until)]

    def _keep(self, *closures: Handler | None) -> None:
        """A closure holds the values that it was made with as its defaults."""
        kept = (value for one in closures if one for value in (one.__kwdefaults__ or {}).values())
        self._table.remember(sum(len(value) for value in kept if type(value) is list))

    def watch(self, verb: str) -> bool:
        return bool(self._hooks.get(verb))

    def allow(self, verb: str, *action: Any) -> bool:
        for applies, _ in self._bans.get(verb, ()):
            self._table.pace()
            if applies(*action):
                return False
        return True

    def treated(self, term: str, value: Any, *use: Any) -> Any:
        for replace, _ in self._treatments.get(term, ()):
            self._table.pace()
            value = replace(value, *use)
        return value

    def around(self, verb: str, handler: Handler, *action: Any) -> Asking[Any]:
        """Prohibitions, the newest `instead of`, `when`, the action itself, `after`."""
        if verb in self._bans and not self.allow(verb, *action):
            self._table.log.append((log.forbidden, action[0], verb))
            return NOTHING
        hooks = self._hooks.get(verb, ())
        for hook in reversed(hooks):
            if hook.timing == "instead of" and self._fires(verb, hook, action):
                return (yield from self._run(verb, hook, action)) or NOTHING
        for hook in hooks:
            if hook.timing == "when" and self._fires(verb, hook, action):
                yield from self._run(verb, hook, action)
        result = handler(self._table, *action)
        if type(result) is GeneratorType:
            result = yield from result
        for hook in hooks:
            if hook.timing == "after" and self._fires(verb, hook, action):
                yield from self._run(verb, hook, action)
        return result

    def around_amount(
        self, verb: str, handler: Handler, player: Thing, amount: int, *further: Any
    ) -> Asking[Any]:
        """An amount of nothing is no action, so it sets nothing off."""
        if amount <= 0:
            return 0
        return (yield from self.around(verb, handler, player, amount, *further))

    def _fires(self, verb: str, hook: _Hook, action: tuple[Any, ...]) -> bool:
        if hook.busy or hook not in self._hooks.get(verb, ()):
            return False
        self._table.pace()
        return hook.applies is None or bool(hook.applies(*action))

    def _run(self, verb: str, hook: _Hook, action: tuple[Any, ...]) -> Asking[Any]:
        if hook.once:
            self._hooks[verb] = [other for other in self._hooks[verb] if other is not hook]
        self._table.tick()
        hook.busy = True
        try:
            return (yield from perform(hook.run, *action))
        finally:
            hook.busy = False

    def settle(self, period: str) -> Asking[None]:
        """Resolves what was put off until a period's end. What that puts off waits for the next."""
        due = self._later.get(period, [])
        self._later[period] = [entry for entry in due if entry[1]]
        for entry in due:
            if not entry[1] or entry in self._later.get(period, ()):
                self._table.tick()
                yield from perform(entry[0])

    def expire(self, lifetime: Lifetime) -> None:
        self._table.pace()
        self._hooks = {
            verb: left
            for verb, hooks in self._hooks.items()
            if (left := [hook for hook in hooks if hook.until != lifetime])
        }
        self._later = _without(self._later, lifetime)
        self._bans = _without(self._bans, lifetime)
        self._treatments = _without(self._treatments, lifetime)


def _without(
    effects: dict[str, list[tuple[Handler, Lifetime]]], lifetime: Lifetime
) -> dict[str, list[tuple[Handler, Lifetime]]]:
    return {
        key: left
        for key, entries in effects.items()
        if (left := [entry for entry in entries if entry[1] != lifetime])
    }
