"""What one card's rule begins and never takes up: a choice, a roll, or the rest of some cards."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable
from rulewright.model.walk import find, statements_in, walk


def of(body: m.Block) -> list[Diagnostic]:
    return [*_choices(body), *_rests(body), *_rolls(body)]


def _choices(body: m.Block) -> Iterator[Diagnostic]:
    """On a card, `Choose 2 gems.` is likely to mean that they are gained."""
    made = [one for one in find(body, m.Choose) if not one.kept_in]
    used = {one.variable for one in find(body, e.Local)} if made else set()
    for whole in find(body, m.Gathering) if made else ():
        used.update(whole.of if whole.variable in used else ())
    for choice in (one for one in made if one.pick.variable not in used):
        hint = "name it in what follows; or to get it, write `gain`"
        message = "nothing is done with what is chosen"
        yield Diagnostic("idle-word", message, choice.span, hint, "warning")


def _rests(body: m.Block) -> Iterator[Diagnostic]:
    """After `Choose a gem among them.`, `Discard the rest.` is skipped if there is no gem."""
    chosen = [one for one in find(body, m.Choose) if isinstance(one.pick.source, e.Filter)]
    unsure = {one.pick.variable for one in chosen if one.pick.source.style != "in"}  # type: ignore[union-attr]
    for move in find(body, m.Move) if unsure else ():
        if move.amount.mode == "all" and unsure & set(_left_out(move.pieces)):
            message = "where nothing can be chosen, this is taken not to happen"
            hint = "leave out `choose`, as in `Take a ... from among them.`"
            yield Diagnostic("assumed", message, move.span, hint, "warning")


def _left_out(pieces: e.Expression) -> Iterator[Variable]:
    for one in walk(pieces):
        if isinstance(one, e.Operation) and one.operator == "except":
            yield from find(one.right, Variable)
        elif isinstance(one, e.Filter) and one.style == "other":
            yield from find(one.test, Variable)


def _rolls(body: m.Block) -> Iterator[Diagnostic]:
    """`On a 6, gain 2 gems and roll again.` does not go back to its start."""
    last = deque(statements_in(body), 1)
    roll = last[0] if last and isinstance(last[0], m.Command) else None
    is_repeated = roll and any(roll in statements_in(one.body) for one in find(body, m.Repeat))
    if roll and "roll" in roll.verb and not is_repeated and len(body) > 1:
        hint = "roll before what depends on it, or put it all below `repeat:`"
        yield Diagnostic("idle-word", "nothing is done with this roll", roll.span, hint, "warning")
