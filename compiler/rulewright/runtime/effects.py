"""Lasting effects as data, and back.

An effect is a few closures. Each is written as its function's name and the values that it keeps.
A seal over the names and the shapes of the values lets only a true one be made again.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from types import CellType, CodeType, FunctionType
from typing import Any

from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.runtime.addresses import Addresses, unknown
from rulewright.runtime.hooks import Hooks
from rulewright.runtime.table import Table
from rulewright.runtime.tally import Tally
from rulewright.runtime.things import NOTHING, Thing

Call = tuple[str, dict[str, Any]]  # a method of Hooks, and its arguments
# What the table itself put an effect in force for: a card in play, or a rule's function.
Origin = Thing | str

_ALTERED = "it has been altered, or was made under other rules"


class _Gone(ValueError):
    """A card is no longer where an effect says."""


def origin(call: Call) -> Origin:
    until = call[1].get("until")
    return until if isinstance(until, Thing) else _rule_of(call)


def _rule_of(call: Call) -> str:
    """Empty for what is no rule's, such as whose turn it is."""
    names = (one.__code__.co_qualname for one in call[1].values() if isinstance(one, FunctionType))
    return next(names, "").partition(".")[0]


class Effects:
    """`standing` are the origins of what setup left in force."""

    def __init__(self, table: Table, addresses: Addresses, standing: list[Origin]) -> None:
        self._table = table
        self._addresses = addresses
        self._standing = [one for one in standing if isinstance(one, str)]

    def written(self) -> list[dict[str, Any]]:
        """With a mark for each that is used up, or a fresh table would have it again."""
        calls = list(self._table.hooks.calls())
        live = set(map(origin, calls))
        cards = sorted(self._table.cards_in_force(), key=self._order)
        origins: list[Origin] = [*self._standing, *cards]
        spent = [one for one in dict.fromkeys(origins) if one not in live]
        return [
            *map(self._effect, calls),
            *({"cause": self._cause(one), "spent": self._data(one)} for one in spent),
        ]

    def restore(self, effects: list[Any]) -> None:
        """What the list says nothing of stays as the table has it."""
        table, calls, spoken_of = self._table, [], set[Origin]()
        for number, effect in enumerate(effects, 1):
            try:
                if "spent" in effect:
                    spoken_of.add(self._value(effect["spent"]))
                elif self._lasts(effect):
                    calls.append(self._call(effect))
            except _Gone as problem:
                if "spent" not in effect:
                    raise ValueError(f"effect {number} cannot be in force: {problem}") from None
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                raise ValueError(f"effect {number} cannot be in force: {_ALTERED}") from None
        spoken_of.update(map(origin, calls))
        kept = [call for call in table.hooks.calls() if origin(call) not in spoken_of]
        table.hooks = Hooks(table)
        for method, arguments in (*kept, *calls):
            getattr(table.hooks, method)(**arguments)

    def _lasts(self, effect: Mapping[str, Any]) -> bool:
        """A card's power goes with the card, so one that has been moved is left behind."""
        try:
            until = self._value(effect["with"].get("until"))
        except _Gone:
            return False
        if not isinstance(until, Thing):
            return True
        holder = self._addresses[until.owner]
        return self._table.is_in_play(until) and effect["holder"] == holder

    def _order(self, card: Thing) -> tuple[str, str, int]:
        return self._addresses[card], self._addresses[card.place], card.place.contents.index(card)

    def _cause(self, origin: Origin) -> str:
        if isinstance(origin, Thing):
            return origin.kind.id
        return self._table.layout.causes[origin].name if origin else "game"

    def _effect(self, call: Call) -> dict[str, Any]:
        method, arguments = call
        until = arguments.get("until")
        return {
            "cause": self._cause(_rule_of(call)),
            **({"holder": self._addresses[until.owner]} if isinstance(until, Thing) else {}),
            "does": method,
            "with": {name: self._data(value) for name, value in arguments.items()},
            "seal": self._seal(call),
        }

    def _call(self, effect: Mapping[str, Any]) -> Call:
        call = effect["does"], {name: self._value(data) for name, data in effect["with"].items()}
        if self._seal(call) != effect["seal"]:
            raise ValueError
        return call

    def _seal(self, call: Call) -> str:
        layout = self._table.layout
        rules = layout.identity.source if layout.identity else layout.fingerprint
        return sha256(json.dumps([rules, _shape(call)], sort_keys=True).encode()).hexdigest()[:12]

    def _data(self, value: Any) -> Any:
        addresses = self._addresses
        if value is NOTHING:
            return {"thing": None}
        if isinstance(value, FunctionType):
            kept = {name: self._data(one) for name, one in _kept(value).items()}
            return {"function": value.__code__.co_qualname, "keeps": kept}
        if isinstance(value, list):
            return [self._data(one) for one in value]
        if isinstance(value, tuple | range):
            return {"tuple": self._data(list(value))}
        if isinstance(value, Tally):
            return {"tally": self._data(value.results)}
        if isinstance(value, dict):
            return {"pairs": self._data(list(value.items()))}
        if not isinstance(value, Thing):
            return value
        name = addresses[value]
        if addresses.kinds.get(name) is value:
            return {"kind": name}
        if addresses.one(name):
            return {"thing": name}
        alike = [one for one in value.place.contents if addresses[one] == name]
        return {"thing": name, "in": addresses[value.place], "copy": alike.index(value)}

    def _value(self, data: Any) -> Any:
        match data:
            case list():
                return [self._value(one) for one in data]
            case {"function": name, "keeps": kept}:
                return self._function(name, {key: self._value(one) for key, one in kept.items()})
            case {"tuple": members}:
                return tuple(self._value(members))
            case {"tally": results}:
                return Tally(self._value(results))
            case {"pairs": pairs}:
                return dict(self._value(pairs))
            case {"kind": name}:
                return self._addresses.kinds[name]
            case {"thing": name, "in": place, "copy": number}:
                copies = self._addresses.copies.get(name, ())
                alike = [one for one in copies if self._addresses[one.place] == place]
                alike.sort(key=lambda one: one.place.contents.index(one))
                if number >= len(alike):
                    raise _Gone(f"it speaks of a {name!r:.80} in {place!r:.80}, and there is none")
                return alike[number]
            case {"thing": name}:
                thing = NOTHING if name is None else self._addresses.one(name)
                if thing is None:
                    raise _Gone(unknown("thing", name, self._addresses.fixtures))
                return thing
            case dict() | float():
                raise ValueError
            case int() if abs(data) > LARGEST_NUMBER_IN_PLAY:
                raise ValueError
        return data

    def _function(self, name: str, kept: dict[str, Any]) -> FunctionType:
        namespace = self._table.layout.namespace()
        rule = namespace[name.partition(".")[0]].__code__
        (code,) = (one for one in _nested(rule) if one.co_qualname == name)
        values = {**kept, "table": self._table}
        cells = tuple(CellType(values[one]) for one in code.co_freevars)
        function = FunctionType(code, namespace, closure=cells)
        keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
        function.__kwdefaults__ = {one: kept[one] for one in keywords}
        return function


def _nested(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _nested(inner)


def _kept(function: FunctionType) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    free = {name: cell.cell_contents for name, cell in cells if name != "table"}
    return free | (function.__kwdefaults__ or {})


def _shape(value: Any) -> Any:
    if isinstance(value, FunctionType):
        return [value.__code__.co_qualname, _shape(_kept(value))]
    if isinstance(value, dict):
        return sorted(json.dumps([_shape(key), _shape(one)]) for key, one in value.items())
    if isinstance(value, list | tuple | range):
        return [type(value) is list, *map(_shape, value)]
    if isinstance(value, Tally):
        return ["tally", _shape(value.results)]
    if isinstance(value, Thing):
        return [type(value).__name__, value.sort]
    return value if isinstance(value, str) else type(value).__name__
