"""Warnings that `it` or `them` could as well point to something else."""

from __future__ import annotations

import re

from rulewright.check.nouns import coercions, deeds
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.syntax import tree as s

_OF_ANYTHING = re.compile("give|pay|lose|return|pass|spend")  # verbs that take resources too
_GAINING = re.compile("gain|get|take|receive|collect")
_NO_ONE_THING = {  # with these, a test is of what came before, or names nothing to point at
    *("it", "its", "it's", "they", "them", "that", "those", "this", "both", "either"),
    *("drawn", "drew", "revealed", "chosen", "discarded", "no", "not", "don't"),
    *("draw", "reveal", "gained", "took", "lost", "paid", "more", "fewer", "most", "fewest"),
}


def note_what_is_passed_over(scope: Scope, word: s.Word, meant: e.Expression) -> None:
    """In `Gain 1 gem and 2 coins. Lose them.`, the coins could be lost too."""
    if meant.type.base != "thing" or not scope.trial.is_prose:
        return
    verb = " ".join(scope.trial.sentence.words[max(word.start - 1, 0) : word.start])
    moved = [deed for deed in deeds.so_far(scope) if not coercions.is_player(deed.value.type)]
    own = next((deed for deed in moved if deed.value == meant), None)
    later = moved[moved.index(own) + 1 :] if own else moved[-1:]
    if _OF_ANYTHING.search(verb):
        is_plural = word.text.lower() != "it"
        beside = [one for one in moved if own and is_plural and one.sentence is own.sentence]
        others = [one for one in (*beside, *later) if one.verb in ("gain", "draw")]
    else:
        others = [one for one in later if one.verb == "lose" and one.actor != scope.subject]
        others = others if _GAINING.search(verb) else []
    if any(one.value.type.sorts != meant.type.sorts for one in others):
        noun = coercions.noun(meant.type)
        scope.trial.assumes(f'"{scope.trial.text(word)}" is taken to be only the {noun}')


def note_what_is_tested(scope: Scope, words: s.Tree, meant: e.Expression) -> None:
    """In `Draw a card. If you have a Tower, trash it.`, many would trash the Tower."""
    trial, start = scope.trial, s.extent(words)[0]
    said = trial.sentence.words[:start]
    is_earlier = any(one.value == meant for one in scope.rule.deeds)
    if not (is_earlier and trial.is_prose and said[:1] == ["if"] and "," in said):
        return
    test = said[: said.index(",")]
    is_of_the_same = test[1:2] == ["the"] and test[3:4] in (["is"], ["was"], ["costs"], ["has"])
    is_a_count = any(one.isdigit() and one != "1" for one in test)
    if is_of_the_same or is_a_count or not _NO_ONE_THING.isdisjoint(test):
        return
    cards = scope.symbols.in_category("card")
    sorts = {*cards, *meant.type.sorts}
    matches = (scope.symbols.vocabulary.matches(test, at) for at in range(len(test)))
    named = (one for found in matches for _, all in found for one in all)
    if any(one.category == "choice" or {one.sort, one.name} & sorts for one in named):
        trial.assumes(f'"{trial.text(words)}" is taken to be what came before, not what is tested')
