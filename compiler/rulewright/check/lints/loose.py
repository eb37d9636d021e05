"""A card that hands a player a piece which the game only ever puts somewhere."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.lints.survey import Survey
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m


def pieces(survey: Survey) -> Iterator[Diagnostic]:
    placed: dict[str, m.Move] = {}
    held = {name for move in survey.moves for name in _taken_from_a_player(move)}
    for move in (move for text in survey.texts if not text.entry for move in text.outline.moves):
        if move.destination and isinstance(move.pieces, e.InSupply):
            placed.update(dict.fromkeys(move.pieces.type.sorts, move))
        elif _is_gained(move) and isinstance(move.pieces, e.InSupply):
            held.update(move.pieces.type.sorts)
    sorts = survey.pack.sorts
    idle = {n for n in placed.keys() - held if sorts[n].per_player and not sorts[n].goes_to}
    for text in survey.texts if idle else ():
        moves = text.outline.moves if getattr(text.outline.rule, "prose", "") else ()
        for move in filter(_is_gained, moves):
            for name in idle.intersection(move.pieces.type.sorts):
                message = f"this is taken to stay with the player, where no rule uses a {name}"
                hint = f"say where it goes, like `place 1 {name} in ...` or `move ... to ...`"
                where = (placed[name].span,)
                yield Diagnostic("assumed", message, move.span, hint, "warning", where)


def _is_gained(move: m.Move) -> bool:
    return move.verb == "gain" and not move.destination


def _taken_from_a_player(move: m.Move) -> tuple[str, ...]:
    is_played = move.destination and isinstance(move.pieces, e.Owned)
    return move.pieces.type.sorts if is_played else ()
