"""A table that is used again must be, in every detail, one that has just been laid out."""

from random import Random
from types import FunctionType, MethodType

import pytest
import shipped_once
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text
from rulewright.runtime import Game, game, hooks, layout
from rulewright.trials.rewinding import Rewinder

WAGONS = """\
format: 1
pack: wagons
players: [2]
periods: [turn]
resources: {coin: {}}
places:
  yard: {holds: [wagon]}
  deck: {holds: [card], pile: true, seen by: nobody}
kinds:
  wagon: {holds: [card], starts in: yard}
  card: {fields: {effect: effect, power: lasting effect}}
wagons: {cart: {}}
setup:
  load: |
    place 1 Purse on a wagon in the yard
    place all cards in the supply on the deck
cards:
  purse: {power: "after you gain coins:\\n  draw 1 card from the deck"}
  crate:
    count: 5
    effect: |
      shuffle the deck
      take 1 wagon from the yard
      gain 1 coin
      each player secretly:
        may gain 1 coin
    examples: [{answers: [yes]}, {answers: [yes, no], expect: {Ann: {coins: 2}}}, {}]
"""
NO_STATE = ("relocate", "_began", "_next_glance")  # the rewinder's own, and the clock


def state_of(root):
    """Every object that can be reached, with what it holds, numbered in the order of meeting."""
    numbers, found, pending = {}, [], [root]

    def name(value):
        if isinstance(value, MethodType | FunctionType):
            return value.__name__
        if isinstance(getattr(value, "__self__", None), Random):
            return value.__self__.getstate()
        if value is None or isinstance(value, int | str | frozenset):
            return value
        if value == []:
            return "empty"  # a copied table has one list for all the things that hold nothing
        if isinstance(value, tuple):
            return tuple(map(name, value))
        if type(value).__module__ == layout.__name__:
            return id(value)
        if id(value) not in numbers:
            numbers[id(value)] = f"#{len(numbers)}"
            pending.append(value)
        return numbers[id(value)]

    for one in pending:
        if isinstance(one, dict):
            found.append([(name(k), name(v)) for k, v in one.items() if k not in NO_STATE])
        elif isinstance(one, list):
            found.append([name(item) for item in one])
        elif isinstance(one, set):
            found.append(sorted(item.id for item in one))
        else:
            slots = (s for base in type(one).__mro__ for s in vars(base).get("__slots__", ()))
            held = {*slots, "__dict__"} if not isinstance(one, hooks.Hook) else one.__slots__
            found.append([(s, name(getattr(one, s, None))) for s in sorted(held)])
    return found


@pytest.mark.parametrize("pack", ["starter", "andromeda", "calimala", "orleans", "wagons"])
def test_no_example_leaves_a_trace(pack, monkeypatch):
    checked = (compile_text(WAGONS) if pack == "wagons" else shipped_once.compiled(pack)).require()
    rules, cases = rules_of(checked, examples=True), trials.cases_of(checked)
    cases = cases[:: 1 + len(cases) // 40]
    rewind, compared = Rewinder.fresh, []

    def comparing(self, given):
        used = rewind(self, given)
        compared.append(state_of(used) == state_of(Game(used._layout, used._opening)))
        return used

    monkeypatch.setattr(Rewinder, "fresh", comparing)
    assert trials.run_cases(rules, cases) == [trials.run_case(rules, case) for case in cases]
    assert compared == [True] * len(cases)


def test_examples_that_begin_alike_lay_out_one_table(monkeypatch):
    pack = compile_text(WAGONS).require()
    rules, unbox, tables = rules_of(pack, examples=True), game.unbox, []
    monkeypatch.setattr(game, "unbox", lambda *box: tables.append(box) or unbox(*box))
    assert trials.run_cases(rules, trials.cases_of(pack)[1:2] * 5) == [None] * 5
    assert len(tables) == 1
