"""What follows a comma may only explain what came before it, and is then no further action."""

from __future__ import annotations

from itertools import pairwise

from rulewright.check.mistakes import unclear
from rulewright.check.readings.trial import Trial
from rulewright.syntax import tree as s

MORE = {"more", "another", "additional", "extra", "further", "bonus"}


def expect_no_gloss(trial: Trial, tree: s.Tree) -> None:
    """In `discard a card, a ring if possible`, the ring is no second card."""
    objects = (one.object for one in s.nodes(tree) if isinstance(one, s.Action))
    for listed in (one for one in objects if isinstance(one, s.Listed)):
        first, second = (
            one.value if isinstance(one, s.Quantified) else one for one in listed.parts[:2]
        )
        is_a_choice = "or" in listed.joiner.text.split()
        between = trial.sentence.words[s.extent(listed.parts[0])[1] : s.extent(second)[0]]
        if "," not in between or is_a_choice or {"and", *MORE} & {*between}:
            continue
        if isinstance(first, s.Phrase) and not first.place and _takes_in(first, second):
            hint = "write `and` for both; or say only the one that is meant"
            raise unclear("this may be more of them, or say which", listed.parts[1], hint)


def _takes_in(wider: s.Phrase, other: s.Value) -> bool:
    if not isinstance(other, s.Phrase):
        return isinstance(other, s.Word)
    if not isinstance(wider.head, s.Word) or not isinstance(other.head, s.Word) or other.place:
        return False
    names = {one.name for one in wider.head.meanings}
    is_of_cards = wider.head.means("place") or "card" in names
    is_a_card = other.head.means("choice", "card") or other.head.name in ("card", "cards")
    is_named = any(names & {one.name, one.sort} for one in other.head.meanings)
    return not wider.describers and bool(is_named or (is_of_cards and is_a_card))


def expect_no_phrase_retold(words: list[s.Word]) -> None:
    """In `sail to a port, taking 1 gem`, the pack's `sail` may take that gem already."""
    last = None
    for before, verb in pairwise(words[:1] + words):
        if verb.type != "VERB":
            continue
        is_added = before.text == "," and before.type != "BY_VERB"
        if last and last.means("phrase") and is_added and verb.meanings[0].form == "gerund":
            hint = "leave it out if that action does it; or else write `then`"
            raise unclear("this may be part of the action before it, or one more", verb, hint)
        last = verb
