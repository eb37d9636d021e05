"""Each player's own roll, kept for a later sentence: `the player with the highest roll`."""

from __future__ import annotations

import re

from rulewright.check.nouns import phrases
from rulewright.check.nouns.coercions import Counted
from rulewright.check.scope import Scope
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s

MARKER = "last roll"
_COMPARED = re.compile(r"\b(high|low)(er|est)?\b|\bwho(ever)? roll")


def kept(scope: Scope, roll: m.Command) -> m.Block:
    sentence = scope.trial.sentence
    later = sentence.from_word(len(sentence.words))
    is_everyone = fold(sentence.text).startswith(("each player roll", "every", "all players roll"))
    if not roll.result or not is_everyone or not _COMPARED.search(later):
        return ()
    scope.trial.when_settled.append(lambda: scope.rule.mechanisms.add(MARKER))
    return (
        m.Assign(roll.span, scope.subject, scope.subject, MARKER, e.Local(NUMBER, roll.result)),
    )


def noun(scope: Scope, node: s.Phrase) -> Counted | None:
    word = phrases.only_word(node)
    if MARKER not in scope.rule.mechanisms or not word or word.name not in ("roll", "result"):
        return None
    if "roll" in scope.names or scope.subject == scope.you:
        return None
    return Counted(e.Attribute(NUMBER, scope.subject, MARKER, "marker"))
