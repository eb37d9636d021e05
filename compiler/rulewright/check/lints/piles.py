"""Setup must not take more cards than there are, as it may once a variant has removed some."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rulewright.check.lints.survey import Survey
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Pack, Presence, Sort
from rulewright.model.walk import find


def copies(entry: Entry, players: int) -> int:
    own = _amount(entry.each_player, players) * players if entry.each_player else 0
    return _amount(entry.count, players) + own


def _amount(count: e.Expression | None, players: int) -> int:
    if isinstance(count, e.ByPlayers):
        return max(dict(count.numbers).get(players, 0), 0)
    if isinstance(count, e.Constant) and isinstance(count.value, int):
        return max(count.value, 0)
    return 0


def short_piles(survey: Survey) -> Iterator[Diagnostic]:
    pack = survey.pack
    setup = (survey.outline_of(rule.routine) for rule in pack.setup)
    moves = [move for outline in survey.with_phrases(*setup) for move in outline.moves]
    for players in pack.players:
        shortages = [*_from_the_box(pack, moves, players), *_from_piles(pack, moves, players)]
        for move, wanted, there in shortages:
            message = f"with {players} players, setup takes {wanted} of these, and has {there}"
            yield Diagnostic("short-pile", message, move.span, "add some, or take fewer")
        if shortages:
            return


def _wanted(move: m.Move, players: int) -> int:
    return _amount(move.amount.number, players) if move.amount.mode == "exactly" else 0


def _from_the_box(
    pack: Pack, moves: list[m.Move], players: int
) -> Iterator[tuple[m.Move, int, int]]:
    for move in moves:
        cards, wanted = _in_the_box(pack, move.pieces), _wanted(move, players)
        if cards is not None:
            there = 0
            while there < wanted and (card := next(cards, None)):  # the box may hold thousands
                there += copies(card, players)
            if there < wanted:
                yield move, wanted, there


def _from_piles(pack: Pack, moves: list[m.Move], players: int) -> Iterator[tuple[m.Move, int, int]]:
    """Adds up what every game draws from each shared place that setup never fills."""
    drawn: Counter[str] = Counter()
    filled = {sort for move in moves if move.destination for sort in move.destination.type.sorts}
    always = (rule for rule in pack.setup if rule.presence == Presence())
    for rule in always:
        for move, times in _certain_moves(rule.routine.body, players):
            source = move.pieces.place if isinstance(move.pieces, e.Contents) else None
            if not isinstance(source, e.Named) or source.sort in filled:
                continue
            if pack.sorts[source.sort].refills_from in filled:
                continue
            there = _at_the_start(pack, pack.sorts[source.sort], players)
            before = drawn[source.sort]
            drawn[source.sort] += _wanted(move, players) * times
            if there is not None and before <= there < drawn[source.sort]:
                yield move, drawn[source.sort], there


def _certain_moves(block: m.Block, players: int, times: int = 1) -> Iterator[tuple[m.Move, int]]:
    for statement in block:
        if isinstance(statement, m.Move):
            yield statement, times
        elif isinstance(statement, m.ForEach) and isinstance(statement.source, e.Players):
            yield from _certain_moves(statement.body, players, times * players)
        elif isinstance(statement, m.Repeat):
            passes = _amount(statement.times, players)
            yield from _certain_moves(statement.body, players, times * passes)
        elif isinstance(statement, m.Require) or any(find((statement,), m.Stop)):
            return


def _at_the_start(pack: Pack, place: Sort, players: int) -> int | None:
    """None if pieces can come to the place unbidden."""
    sorts = pack.sorts.values()
    if any(place.name in (sort.goes_to, sort.returns_to) for sort in sorts):
        return None
    starting = [sort for sort in sorts if sort.starts_in in {place.name, place.refills_from} - {""}]
    if not starting:
        return None
    return sum(copies(entry, players) for sort in starting for entry in sort.entries)


def _in_the_box(pack: Pack, pieces: e.Expression) -> Iterator[Entry] | None:
    """The cards that an expression can mean at most, where that can be told without playing."""
    match pieces:
        case e.InSupply() if all(pack.sorts[sort].category == "card" for sort in pieces.type.sorts):
            kind = pieces.kind.id if isinstance(pieces.kind, e.Named) else None
            cards = (card for sort in pieces.type.sorts for card in pack.sorts[sort].entries)
            return (card for card in cards if kind in (None, card.id))
        case e.Filter():
            among, test = _in_the_box(pack, pieces.source), pieces.test
            if among and isinstance(test, e.Compare) and test.operator == "==":
                field, wanted = test.left, test.right
                if (
                    isinstance(field, e.Attribute)
                    and field.origin == "field"
                    and isinstance(wanted, e.Constant)
                ):
                    return (card for card in among if card.values.get(field.name) == wanted)
            return among
    return None
