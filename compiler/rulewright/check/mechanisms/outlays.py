"""What each player gave up, kept for a later sentence: `whoever paid the most`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import coercions, phrases
from rulewright.check.nouns.coercions import Counted
from rulewright.check.scope import Deed, Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s

MARKER = "last outlay"
_COMPARED = re.compile(r"\bwho(ever)? \w+ the (most|fewest|least)\b")


def kept(scope: Scope, player: e.Local, deeds: Sequence[Deed]) -> Callable[[m.Block], m.Block]:
    """What to make of one player's part in `each player ...`, in which these were done."""
    sentence = scope.trial.sentence
    later = sentence.from_word(len(sentence.words))
    given = [deed for deed in deeds if deed.verb in ("pay", "lose", "remove")]
    if len(given) != 1 or not _COMPARED.search(later.replace(" has the ", " ")):
        return lambda body: body
    scope.trial.when_settled.append(lambda: scope.rule.mechanisms.add(MARKER))
    part = given[0].value
    whole = scope.variable(part.variable.name, NUMBER if part.type == NUMBER else part.type.several)
    amount = coercions.number(scope, whole, sentence.span)
    return lambda body: (
        m.Gathering(sentence.span, whole.variable, (part.variable,), body),
        m.Assign(sentence.span, player, player, MARKER, amount),
    )


def _expect_all_that_was_given(scope: Scope, node: s.Phrase) -> None:
    """Only one number is kept for each player, so `the most rings` must be all that they gave."""
    last = scope.trial.text(node).lower().split()[-1]
    named = {one.name for one in scope.symbols.vocabulary.meanings(last)}
    given = [deed for deed in scope.rule.deeds if deed.verb in ("pay", "lose", "remove")][-1:]
    nouns = (one.name for deed in given if deed.noun for one in deed.noun.meanings)
    known = {*nouns, *(name for deed in given for name in (deed.unit, *deed.value.type.sorts))}
    if named and named.isdisjoint(known):
        hint = "a rule can compare only how many each gave up in all"
        raise unclear("this is not all that was given up", node, hint)


def noun(scope: Scope, node: s.Phrase) -> Counted | None:
    word = phrases.head(node)
    if not word or word.built_in != "outlay" or node.describers or phrases.is_narrowed(node):
        return None
    if MARKER not in scope.rule.mechanisms:
        hint = "begin with one payment, like `Each player may pay up to 3 ...`"
        raise mistake("unknown-name", "nothing before this has each player pay", node, hint)
    _expect_all_that_was_given(scope, node)
    return Counted(e.Attribute(NUMBER, scope.subject, MARKER, "marker"))
