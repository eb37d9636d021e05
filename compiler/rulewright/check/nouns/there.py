"""`there`, which is safe only in a rule that has spoken of just one place."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.check.declarations import literals
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.nouns import meanings
from rulewright.check.scope import Scope
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import Meaning, key

_POINTING_BACK = ("that", "same", "chosen")


def place(scope: Scope, word: s.Word) -> e.Expression:
    named = list(_places_before(scope, word))
    if len(named) == 1 and (found := _known(scope, named[0])):
        return found
    rows = () if named else scope.symbols.in_category("row")
    standing = list(filter(None, (_standing(scope, (sort,)) for sort in rows)))
    if len(standing) == 1 and (found := of_the_actor(scope, standing[0].type.sorts, word)):
        return found
    if scope.shaky:
        raise Mistake
    message, hint = "this does not say where", "name the place, or choose it first"
    raise mistake("unknown-name", message, word, hint)


def of_the_actor(scope: Scope, sorts: tuple[str, ...], words: s.Tree) -> e.Expression | None:
    """An action that names no place happens where whoever takes it stands."""
    found = _standing(scope, sorts)
    if isinstance(found, e.Attribute):
        scope.trial.assumes(f'"{scope.trial.text(words)}" is taken to be where the {found.name} is')
    return found


def _standing(scope: Scope, sorts: tuple[str, ...]) -> e.Expression | None:
    actor = scope.names.get("player") if scope.moment and scope.trial.is_prose else None
    return actor and meanings.whereabouts(scope, actor, sorts)


def named_before(scope: Scope, node: s.Phrase, sorts: tuple[str, ...]) -> list[e.Expression]:
    """The rows of these sorts that the rule has called by name."""
    named = dict.fromkeys(_places_before(scope, next(s.words(node))))
    rows = (one for one in named if one.category == "row" and one.sort in sorts)
    return list(dict.fromkeys(filter(None, (literals.named(scope.symbols, one) for one in rows))))


def is_spoken_of(scope: Scope, node: s.Value) -> bool:
    """Whether this is a place yet to be chosen, to which later words of the rule point back."""
    if not isinstance(node, s.Phrase) or not isinstance(node.head, s.Word):
        return False
    sort, sentence = node.head.means("sort"), scope.trial.sentence
    is_some = node.determiner in ("a", "another", "any") and not node.head.plural
    if not (sort and is_some and scope.trial.is_prose):
        return False
    later, noun = sentence.from_word(s.extent(node)[0] + 1), re.escape(fold(node.head.text))
    pointing = rf"\bthere\b(?! is| are|'s)|\b(that|another) {noun}\b|\bto another\b(?! \w)"
    return sort.name in scope.symbols.in_category("row") and bool(re.search(pointing, later))


def with_its_noun(scope: Scope, link: s.Link) -> s.Link:
    """`in all three` is in each of the sort of place that the sentence has named."""
    number = link.value.value if isinstance(link.value, s.Quantified) else None
    if not isinstance(link.value, s.Quantified) or not isinstance(number, s.Word):
        return link
    named = set(_places_before(scope, number))
    sort = named.pop() if len(named) == 1 and link.value.word.name == "all" else None
    if sort is None or sort.category != "sort":
        return link
    noun = number.but(
        type="NOUN", name=sort.name, meanings=(sort._replace(plural=False),), value=None
    )
    each = link.value.word.standing_for("each")
    return link.but(value=s.Quantified(each, s.Phrase(noun, quantified=True)))


def _places_before(scope: Scope, word: s.Word) -> Iterator[Meaning]:
    symbols = scope.symbols
    rows = symbols.in_category("row", "place", "part")
    earlier = [sentence.words for sentence, _ in scope.rule.read]
    for words in (*earlier, scope.trial.sentence.words[: word.end]):
        at = 0
        while at < len(words):
            *_, (end, known) = (at + 1, ()), *symbols.vocabulary.matches(words, at)
            places = (
                one
                for one in known
                if one.category in ("row", "place") or (one.category == "sort" and one.name in rows)
            )
            if (found := next(places, None)) and words[at - 1] not in _POINTING_BACK:
                yield found
            at = end


def _known(scope: Scope, meaning: Meaning) -> e.Expression | None:
    if meaning.category == "row":
        return literals.named(scope.symbols, meaning)
    mentioned = (one.value for one in reversed(scope.mentions) if not one.out_of_reach)
    fitting = (
        one
        for one in (*mentioned, scope.names.get(key(meaning.name)))
        if one and one.type.sorts == (meaning.name,) and not one.type.many
    )
    found = next(fitting, None)
    if isinstance(found, e.Local):
        scope.rule.spoken_for.add(found.variable)
    return found
