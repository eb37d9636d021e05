"""A designer's worked cases: a table, some steps, and what must hold after each."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.diagnostics import Span
from rulewright.model.records import record
from rulewright.model.routines import Formula, Routine

PLAYER_NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kit", "Lou")

Figures = Mapping[str, Mapping[str, int | str]]  # by player, then by figure


@record
class Answer:
    choice: int | str
    span: Span
    player: str = ""  # who must be asked, if it matters
    options: tuple[int | str, ...] | None = None  # what must be offered, if it matters


@record
class Step:
    """Plays a card, runs a script or finishes the game, then answers and compares.

    Scripts and checks take `you`, then each of the example's players.
    """

    span: Span
    by: str
    card: str = ""
    part: str = "effect"
    script: Routine | None = None
    finish: bool = False
    answers: tuple[Answer, ...] = ()
    expect: Figures | None = None
    checks: tuple[Formula, ...] = ()
    unknown: bool = False  # the step must stop at an unknown rule
    probes: tuple[tuple[Formula, ...], ...] = ()  # for each check: what to show if it fails


@record
class Example:
    name: str
    span: Span
    players: tuple[str, ...]
    modules: tuple[str, ...] | None  # None: the pack's default, with the card's own switched on
    seed: int
    given: Figures
    steps: tuple[Step, ...]


def script_key(script: Routine | Formula) -> str:
    """How generated handlers know an example's script or check."""
    return f"{script.span.file}:{script.span.line}:{script.span.column}"
