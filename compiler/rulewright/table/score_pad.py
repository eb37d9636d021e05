"""How a finished game's scores came about: by the parts of their sum, or by what paid them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulewright.backends.wording import Wording
from rulewright.loading import rules_of
from rulewright.model.expressions import Attribute, Expression, Local, Operation, TermUse
from rulewright.model.pack import Figure, Pack
from rulewright.model.routines import Formula
from rulewright.runtime import Game, RuleError
from rulewright.table.box import Box

Json = dict[str, Any]


def score_pad(box: Box, game: Game, changes: Sequence[Json]) -> Json | None:
    """Each row has an amount for each player. A last one has what the others do not explain."""
    pack = box.pack
    if not (game.over and pack.game.score):
        return None
    score = _spelt_out(pack, pack.game.score)
    totals = [game._score(game._seat(player)) for player in game.players]
    value = score.value
    if isinstance(value, Attribute) and value.origin == "resource":
        rows = _payments(box, game, pack.resources[value.name].plural, changes)
        other = "all else"
    else:
        rows, other = _parts(pack, game, score), "cards and rules that change the score"
    rest = [total - sum(row["amounts"][n] for row in rows) for n, total in enumerate(totals)]
    if rows and any(rest):
        rows.append({"title": other, "amounts": rest})
    return {"rows": rows, "totals": totals}


def _spelt_out(pack: Pack, formula: Formula) -> Formula:
    while isinstance(use := formula.value, TermUse) and isinstance(use.subject, Local):
        if use.arguments:
            break
        formula = pack.terms[use.term].formula
    return formula


def _payments(box: Box, game: Game, resource: str, changes: Sequence[Json]) -> list[Json]:
    areas = game.view(game.players[0], with_log=False)["areas"]
    paid: dict[str, Counter[str]] = defaultdict(Counter)
    for change in changes:
        if change["type"] == "transfer" and change["what"] == resource:
            paid[change["cause"]][change["to"]] += change["amount"]
            paid[change["cause"]][change["from"]] -= change["amount"]
    return [
        {
            "title": cause,
            "card": box.card_keys.get(cause),
            "why": box.handbook.of_cause(cause),
            "amounts": [amounts[areas[player]["address"]] for player in game.players],
        }
        for cause, amounts in paid.items()
    ]


def _parts(pack: Pack, game: Game, score: Formula) -> list[Json]:
    """The rules work out only whole formulas, so they are built again with a figure for each."""
    parts = [(sign, replace(score, value=value)) for sign, value in _addends(score.value, 1)]
    if len(parts) < 2:
        return []
    figures = [Figure(f"part {n} of the score", one, False) for n, (_, one) in enumerate(parts)]
    rules = rules_of(replace(pack, figures=(*pack.figures, *figures)))
    try:
        ended = rules.new_game(game.players, modules=game.modules, position=game.position())
        read = [ended.figures(player) for player in game.players]
    except (ValueError, RuleError):  # the totals are still worth showing
        return []
    wording = Wording(pack)
    return [
        {"title": wording.formula(part), "amounts": [sign * int(one[figure.name]) for one in read]}
        for figure, (sign, part) in zip(figures, parts, strict=True)
    ]


def _addends(value: Expression, sign: int) -> Iterator[tuple[int, Expression]]:
    if isinstance(value, Operation) and value.operator in ("plus", "minus"):
        yield from _addends(value.left, sign)
        yield from _addends(value.right, sign if value.operator == "plus" else -sign)
    else:
        yield sign, value
