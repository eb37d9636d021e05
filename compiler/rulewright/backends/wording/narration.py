"""The course of a whole game, as a rulebook tells it: play, the score, the winner and ties.

No card says these things, so they need not compile.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from rulewright.backends.wording.statements import awards, blocks
from rulewright.backends.wording.values import conditions, measures, numbers
from rulewright.backends.wording.writing.sentences import Passage, Sentence, paragraph
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.english import fold
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Variable

_FEWEST_FOR_A_LIST = 3


def play(speaker: Speaker, block: st.Block) -> Passage:
    """A last loop that runs until something holds is told as the game going on."""
    match block:
        case (*opening, st.Repeat(body=body, times=None, until=ex.Typed() as until)):
            before = paragraph(blocks.passage(speaker, tuple(opening)))
            with speaker.inside(repeating=True):
                steps = blocks.passage(speaker, body)
            going_on = f"play goes on like this until {conditions.clause(speaker, until)}"
            if len(steps) == 1 and steps[0].is_simple:
                return [*before, *steps, Sentence(going_on)]
            return [*before, Sentence(going_on, body=steps)]
    return []


def long_sum(speaker: Speaker, value: ex.Expression) -> Passage:
    """As a list. Nothing for a sum that a sentence holds with ease, or for anything else."""
    parts = _addends(value)
    if len(parts) < _FEWEST_FOR_A_LIST:
        return []
    said = [[Sentence(numbers.number(speaker, part))] for part in parts]
    return [Sentence("add up", options=said)]


def _addends(value: ex.Expression) -> list[ex.Expression]:
    """`(ships plus forts) times rank` is a rank for each ship, and a rank for each fort."""
    match value:
        case ex.Operation(operator="plus", left=left, right=right):
            return _addends(left) + _addends(right)
        case ex.Operation(operator="times", left=ex.Operation(operator="plus") as counts):
            counted = _addends(counts)
            if all(isinstance(c, ex.Aggregate) and c.operation == "count" for c in counted):
                return [ex.Per(value.type, value.right, count) for count in counted]
    return [value]


def winner(speaker: Speaker, winners: ex.Expression) -> Passage:
    """Nothing unless they are simply the best of all players."""
    which, best = "", winners
    if isinstance(best, ex.Union) and len(best.parts) == 1:
        best = best.parts[0]
    if isinstance(best, ex.Select) and best.count is None:
        which, best = best.which, best.source
    if not isinstance(best, ex.Best) or not isinstance(best.source, ex.Players) or best.unique:
        return []
    if best.word == "most":  # nobody wins with 0, which takes more words
        return []
    wins = Sentence(f"the player {measures.superlative(speaker, best)} wins")
    usual = speaker.pack.defaults.ties
    steps = [measures.superlative(speaker, replace(best, keys=(key,))) for key in best.keys[1:]]
    is_settled = bool(which) or measures.is_turn_order(best.keys[-1])
    if usual and usual.keys and _tie_breakers(speaker, usual) == _said(speaker, best, which):
        return [wins, Sentence("ties are broken as usual")]
    if which in ("first", "last") and not measures.is_turn_order(best.keys[-1]):
        steps.append(f"{which} in turn order")
    ties = [Sentence(f"a tie goes to the player {', then to the one '.join(steps)}")] * bool(steps)
    tied = f"players who {'are still tied' if steps else 'tie'}"
    if which == "sole":
        ties.append(Sentence(f"if {'they still' if steps else 'players'} tie, nobody wins"))
    elif not is_settled:
        ties.append(Sentence(f"{tied} share the win"))
    return [wins, *ties]


def _said(speaker: Speaker, best: ex.Best, which: str) -> list[str]:
    steps = [measures.extreme(speaker, key, best.variable) for key in best.keys[1:]]
    return steps + [which] * bool(which)


def _tie_breakers(speaker: Speaker, rule: st.Ties) -> list[str]:
    steps = [measures.extreme(speaker, key, awards.measured(rule)) for key in rule.keys]
    return steps + ["first"] * (rule.rule == "turn order")


def many_tie_breakers(speaker: Speaker, rule: st.Ties, unnamed: Collection[str]) -> Passage:
    """As a list in which each term explains itself. Nothing where a sentence will do."""
    if len(rule.keys) < _FEWEST_FOR_A_LIST:
        return []
    steps = [_explained(speaker, key, awards.measured(rule), unnamed) for key in rule.keys]
    last = awards.ties(speaker, replace(rule, keys=()), None, with_rounding=False)
    if rule.rule == "turn order":
        steps, last = [*steps, "earliest in turn order"], []
    listed = Sentence("to break a tie, go down this list", options=[[Sentence(s)] for s in steps])
    return [listed, *(replace(sentence, lead="after that") for sentence in last)]


def _explained(speaker: Speaker, key: ex.Key, player: Variable, unnamed: Collection[str]) -> str:
    said = measures.extreme(speaker, key, player)
    term = speaker.pack.terms[key.measure.term] if isinstance(key.measure, ex.TermUse) else None
    if not (term and term.says):
        return said
    meaning = term.says.strip().rstrip(".")
    return meaning if fold(term.id) in unnamed else f"{said}: {meaning}"
