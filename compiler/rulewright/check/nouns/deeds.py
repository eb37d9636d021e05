"""What earlier actions gave: `the cards discarded this way`, `that many`, `the rest`.

A result that lies in a block which has ended is gathered out of it, over every pass.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from rulewright.check.mechanisms import piles
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.nouns import coercions
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Deed, RuleSoFar, Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, Type, Variable
from rulewright.model.walk import find, with_blocks
from rulewright.syntax import tree as s

# The verbs of deeds that each past form may speak of.
_SPOKEN_OF = {
    **dict.fromkeys(("gain", "get", "take", "steal", "buy"), ("gain", "draw")),
    **dict.fromkeys(("pay", "give", "trade", "sell"), ("pay",)),
    **dict.fromkeys(("move", "place", "add", "keep", "build"), ("move", "gain")),
    **dict.fromkeys(("show", "reveal", "look at"), ("show",)),
    **{"lose": ("lose", "pay", "remove"), "discard": ("lose",), "return": ("lose", "move")},
    **{"destroy": ("lose",), "sacrifice": ("remove",), "name": ("choose",), "resolve": ("play",)},
}
_ONE_OTHER = re.compile(r"the (other|(other|remaining)( \w+)? (card|one))", re.IGNORECASE)
_ADDING = {"more", "another", "additional", "extra", "also", "again", "further", "second"}
_THE_REST = re.compile(
    r"\b(rest|others?|else|remaining|remainder|(revealed|those) cards"
    r"|(discard|shuffle|put) (them|one|\d))\b"
)


def so_far(scope: Scope) -> list[Deed]:
    known = (*scope.rule.deeds, *scope.trial.deeds)
    return [deed for deed in known if deed.moment in (None, scope.moment)]


def is_in_reach(scope: Scope, deed: Deed) -> bool:
    return any(one.value == deed.value and not one.out_of_reach for one in scope.mentions)


def latest(scope: Scope, fits: Callable[[Deed], object]) -> list[Deed]:
    """Those that fit, in the last sentence that has any, and in those that it is a case beside."""
    found = [deed for deed in so_far(scope) if fits(deed)]
    if not found:
        return []
    last, read = found[-1], [sentence for sentence, _ in scope.rule.read]
    cases = [last.sentence]
    if last.sentence in read and scope.trial.is_prose and not is_in_reach(scope, last):
        for earlier in reversed(read[: read.index(last.sentence)]):
            if cases[-1].words[0] != "otherwise" and "instead" not in cases[-1].words:
                break
            cases.append(earlier)
    alike = (one for one in found if one.sentence is last.sentence or _is_like(one, last))
    return [one for one in alike if one.sentence in cases]


def _is_like(one: Deed, other: Deed) -> bool:
    return (one.verb, one.unit, one.value.type.sorts) == (
        other.verb,
        other.unit,
        other.value.type.sorts,
    )


def spoken_of(word: s.Word) -> Sequence[str]:
    return _SPOKEN_OF.get(word.built_in, (word.built_in,))


def result(scope: Scope, deed: Deed) -> e.Expression:
    if is_in_reach(scope, deed):
        return deed.value
    if deed.actor != scope.subject != scope.you:
        raise Mistake  # each player means their own, so this sentence belongs in that one's loop
    type = deed.value.type
    whole = scope.variable(deed.value.variable.name, type if type == NUMBER else type.several)
    note = partial(scope.rule.gathered.__setitem__, whole.variable, deed.value.variable)
    scope.trial.when_settled.append(note)
    return whole


def together(scope: Scope, found: Sequence[Deed]) -> e.Expression:
    """Things of one family stay things. Anything else is added up."""
    parts = tuple(result(scope, deed) for deed in found)
    if len(parts) == 1:
        return parts[0]
    if all(part.type.base == "thing" for part in parts):
        sorts = tuple(dict.fromkeys(sort for part in parts for sort in part.type.sorts))
        return e.Union(Type("thing", sorts, many=True), parts, "and")
    counts = (
        p if p.type == NUMBER else e.Aggregate(NUMBER, "count", coercions.several(p)) for p in parts
    )
    return e.Aggregate(NUMBER, "total", e.Union(NUMBERS, tuple(counts), "and"))


def done(
    scope: Scope, written: s.Done, doer: e.Expression | None, fits: Callable[[Deed], object]
) -> e.Expression:
    verbs = spoken_of(written.verb)
    found = latest(scope, lambda deed: deed.verb in verbs and fits(deed))
    found = _with_what_they_add_to(scope, found) if found and scope.trial.is_prose else found
    if not found or (doer and any(deed.actor != doer for deed in found)):
        message = f"nothing like this is {written.verb.text.lower()} earlier in this rule"
        hint = "to count what other rules do, write `whenever you ...`"
        raise mistake("unknown-name", message, written, hint)
    return together(scope, found)


def _with_what_they_add_to(scope: Scope, last: list[Deed]) -> list[Deed]:
    """`Discard 2 cards. If ..., discard 1 more.` are one discarding."""
    known = so_far(scope)
    earlier = [one for one in known[: known.index(last[0])] if _is_like(one, last[0])]
    if not earlier or last[0].sentence is scope.trial.sentence:
        return last
    if _ADDING.isdisjoint(last[0].sentence.words):
        scope.trial.assumes("this is taken to count only those of the last such sentence")
        return last
    alike = [one for one in earlier if one.sentence is earlier[-1].sentence]
    return _with_what_they_add_to(scope, [*alike, *last])


def adds_to_another(scope: Scope, last: Deed) -> bool:
    """`If ..., pay 1 more coin.`, in a sentence after the one that paid the first."""
    known = so_far(scope)
    earlier = (one for one in known[: known.index(last)] if one.sentence is not last.sentence)
    return not _ADDING.isdisjoint(last.sentence.words) and any(
        _is_like(one, last) for one in earlier
    )


def pool(scope: Scope, *verbs: str) -> Deed | None:
    """The several things last shown or drawn, which later actions share out."""
    for deed in reversed(so_far(scope)):
        if deed.value.type.many and deed.verb in verbs and is_in_reach(scope, deed):
            return deed
    return None


def left_of(scope: Scope, whole: Deed) -> e.Expression:
    """Those to which nothing has been done since."""
    rest: e.Expression = whole.value
    known = so_far(scope)
    for deed in known[known.index(whole) + 1 :]:
        is_alike = set(deed.value.type.sorts) & set(whole.value.type.sorts)
        is_looked_at = deed.verb == "show" and deed.value.type.many
        if is_alike and deed.value.type.base == "thing" and not is_looked_at:
            rest = e.Operation(rest.type, "except", rest, coercions.several(result(scope, deed)))
    return rest


def last_things(scope: Scope, word: s.Tree) -> e.Expression:
    """Those just shown or moved, by all players together."""
    if shared := pool(scope, "show", "draw"):
        return left_of(scope, shared)
    found = latest(
        scope,
        lambda deed: deed.value.type.base == "thing" and not coercions.is_player(deed.value.type),
    )
    things = found and together(scope, found)
    if not things or not things.type.many:
        raise mistake("unknown-name", "nothing before this says: of which?", word)
    return things


def the_rest(scope: Scope, word: s.Word) -> e.Expression:
    if in_hand := piles.rest_of_the_hand(scope, word):
        return in_hand
    whole = pool(scope, "show", "draw") or pool(scope, "gain", "move", "lose")
    if whole is None or (rest := left_of(scope, whole)) == whole.value:
        raise mistake("unknown-name", "nothing before this says: the rest of what?", word)
    if _ONE_OTHER.fullmatch(scope.trial.text(word)) and not _leaves_one(scope, whole):
        scope.trial.assumes(
            "this is taken to be all the others, however many", instead_of(word, "the rest")
        )
    return rest


def _leaves_one(scope: Scope, whole: Deed) -> bool:
    """Whether all but one of them are sure to have been dealt with."""
    known = so_far(scope)
    later = [one for one in known[known.index(whole) + 1 :] if one.verb != "show"]
    later = [one for one in later if set(one.value.type.sorts) & set(whole.value.type.sorts)]
    is_apart = any(one.noun and one.noun.means("sort") for one in later)
    if is_apart or not isinstance(whole.asked, e.Constant):
        return not is_apart
    asked = (getattr(one.asked, "value", 1) for one in later)
    return whole.asked.value in (2, sum(asked) + 1)


def says_what_becomes_of_the_rest(scope: Scope) -> bool:
    sentence = scope.trial.sentence
    later = sentence.from_word(0)
    return bool(_THE_REST.search(later))


def missing(scope: Scope, fits: Callable[[Deed], object]) -> e.Expression | None:
    """By how much the last payment fell short."""
    found = latest(scope, lambda deed: deed.verb in ("pay", "lose") and deed.asked and fits(deed))
    if len(found) != 1 or not (asked := found[0].asked):
        return None
    if not is_in_reach(scope, found[0]):
        raise Mistake  # it belongs beside that payment
    is_said = {"they", "you"} & set(scope.trial.sentence.words)
    if found[0].actor != scope.subject == scope.you and scope.trial.is_prose and not is_said:
        scope.trial.assumes("this is taken to be done by you; if not, begin with `They`")
    if any(one.name == found[0].unit for one in find(asked, e.Attribute)):
        return None  # the payment has changed what it was worked out from
    paid = found[0].value
    count = paid if paid.type == NUMBER else e.Aggregate(NUMBER, "count", coercions.several(paid))
    return e.Operation(NUMBER, "minus", asked, count)


def gathering(block: m.Block, rule: RuleSoFar) -> m.Block:
    """Gathers each result around the statement that gives it, in the block where it is used."""
    used = {one.variable for one in find(block, e.Local)} if rule.tallies else set()
    if unused := rule.tallies - used - set(rule.gathered.values()):
        block = _without(block, unused)
    for whole, part in rule.gathered.items():
        block = _gathered(block, whole, part)
    return block


def _without(block: m.Block, unused: set[Variable]) -> m.Block:
    kept = (one for one in block if not (isinstance(one, m.Let) and one.variable in unused))
    return tuple(with_blocks(one, lambda inner: _without(inner, unused)) for one in kept)


def _gathered(block: m.Block, whole: Variable, part: Variable) -> m.Block:
    def has(node: object, variable: Variable) -> bool:
        return variable in find(node, Variable)

    if not has(block, whole):
        return block
    if not has(block, part):
        user = next(one for one in block if has(one, whole))
        message = "this counts what another branch does, which has not happened here"
        raise mistake("unknown-name", message, user.span, "give the number")
    at = next(number for number, one in enumerate(block) if has(one, part))
    giver = block[at]
    if has((block[:at], with_blocks(giver, lambda _: ())), whole):
        message = "this speaks of an action that it comes before, or replaces"
        raise mistake("unknown-name", message, giver.span, "test what they have")
    if has(block[at + 1 :], whole):
        giver = m.Gathering(giver.span, whole, (part,), (giver,))
    else:
        giver = with_blocks(giver, lambda inner: _gathered(inner, whole, part))
    return (*block[:at], giver, *block[at + 1 :])
