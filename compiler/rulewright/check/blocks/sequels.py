"""Sentences that change how the one before them plays: `If you do, ...` and `... instead`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from rulewright.check.blocks import drafts, openers, predicates, prices, sentences, trailers
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mechanisms import offers
from rulewright.check.mistakes import mistake, unclear
from rulewright.check.readings.regrouping import RANKING
from rulewright.check.readings.trial import LIKELY, instead_of
from rulewright.check.scope import Scope
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.order import is_changed
from rulewright.model.types import NUMBER, TRUTH, Variable
from rulewright.model.walk import find, walk
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Sentence


class Placed(NamedTuple):
    path: list[Draft]  # from the paragraph's own block to the one that takes the items
    items: list[Item]
    scope: Scope
    commit: Callable[[], None] = lambda: None


_ON_TOP = {"also", "too", "well", "addition", "additionally"}
_EVERYONE = re.compile("(each|every|all) players?|every(one|body)")
_OPPONENT = re.compile("opponent|rival")
_SORTED = re.compile(r"\b(who|whoever|whose|with|without|that)\b")
_LACKING = re.compile(r"\b(no|not|without)\b|n't")


def outcome_of(scope: Scope, tree: s.Statement) -> tuple[s.Word, s.Statement] | None:
    """`if you do` and the like, whether it begins the sentence or ends it, and the rest."""
    while isinstance(tree, s.Led) and isinstance(tree.opener, s.Connective):
        tree = tree.statement
    if isinstance(tree, s.Led) and isinstance(tree.opener, s.Outcome):
        return tree.opener.word, tree.statement
    last = trailers.lifted(tree)
    if last and isinstance(last.trailed.trailer, s.Outcome) and not last.joiners:
        word = last.trailed.trailer.word
        return None if word.name == "able" else (word, last.rest)
    return None


def after_an_outcome(
    scope: Scope, word: s.Word, rest: s.Statement, path: list[Draft], since: int
) -> Placed:
    """`since`: where the last sentence's items begin, in the innermost block that it left open."""
    offers.expect_no_answer(scope, word)
    if scope.trial.is_prose and any("unless" in one.words for one, _ in scope.rule.read[-1:]):
        raise unclear("this does not say which of the two is meant", word, "write `You may ...`")
    is_done = word.name in ("did", "able")
    is_to_you = "you" in fold(word.text).split()
    if is_to_you and path[-1].scope.subject != scope.you and any(one.subject for one in path):
        hint = "write `If they ..., they ...`"
        raise unclear("it is each of those players who does this, not you", word, hint)
    is_of_others = {"they", "who", "whoever"} & set(fold(scope.trial.text(word)).split())
    is_all_yours = all(one.scope.subject == scope.you for one in path) and not _names_another(path)
    if is_of_others and is_all_yours and scope.this and scope.trial.is_prose:
        raise unclear("it is you who does the last thing here", word, "write `If you ...`")
    if scope.trial.is_prose and "who" in fold(scope.trial.text(word)):
        _expect_no_other_sorting(scope, word, path)
    kinds = ("may", "price", "if", "if after") if is_done else ("may", "price", "options")
    if path[-1].kind == "party" and not is_done:  # nobody could be chosen
        path, since = path[:-1], len(path[-2].body) - 1
    if is_done and (refused := _refused_in(path)):
        path = path[: path.index(refused) + 1]
    mays = [one for one in path if one.kind == "may" and not one.otherwise]
    if word.name == "did not" and mays[1:] and scope.trial.fork(LIKELY, LIKELY):
        path = path[: path.index(mays[-2]) + 1]
    tests = (one.test for one in path[1:] if one.kind in ("if", "if after") and not one.otherwise)
    if not is_done and any(map(_is_of_what_is_had, tests)) and scope.trial.format > 1:
        scope.trial.assumes("this is taken to apply only where the `if` before it holds")
    innermost = path[-1]
    has_own_action = innermost.kind in ("if", "if after") and word.text.lower().split()[-1] != "so"
    if has_own_action and not is_done and scope.trial.is_prose:
        last = drafts.finished(innermost.body[-1:])
        is_offered = word.name == "did not" and bool(mays)
        has_own_action = any(map(prices.gives_up, last)) and not is_offered
    asked = next(
        (one for one in reversed(path[1:]) if one.kind in kinds and _is_open(one, path)), None
    )
    if asked and word.name == "did not":  # an offer's own price and options are part of it
        around = dropwhile(lambda one: one.kind in _OF_AN_OFFER, path[path.index(asked) :: -1])
        asked = offer if (offer := next(around)).kind == "may" and not offer.otherwise else asked
    if asked and asked.kind == "may" and scope.trial.format > 1:
        _expect_a_fixed_amount(drafts.finished(asked.body)[:1], word)
    is_in_a_hook = any(one.kind == "time" for one in path)
    if is_in_a_hook and word.name == "did not" and not asked and scope.trial.is_prose:
        hint = "a rule cannot wait for something not to happen; for its action, write `cannot`"
        raise unclear("nothing here is offered, to be turned down", word, hint)
    is_near = (
        asked and not has_own_action and (asked.kind in ("may", "price") or asked is innermost)
    )
    if asked and is_near and not (asked.kind == "may" and word.name == "could not"):
        path, changes = path[: path.index(asked) + 1], _as_an_offer(scope, asked)
    else:
        asked, changes = _attempt(scope, innermost, since, word)
        path = [*path, asked]
    if not is_done:
        branch = Draft.block(asked.outer.inner(pricing=""))
        path, changes = [*path, branch], [*changes, lambda: setattr(asked, "otherwise", branch)]
    inner = path[-1].scope.inner(trial=scope.trial, pricing="")
    sentences.in_prose(inner, scope, rest)
    items = sentences.statement(inner, rest if is_done else without_instead(rest) or rest)
    if is_done and scope.trial.is_prose:
        items[:1] = map(prices.as_incidental, items[:1])
    inner.subject = path[-1].scope.subject
    loops = " ".join(one.subject for one in path)
    if _OPPONENT.search(fold(scope.trial.text(word))) and not (
        _OPPONENT.search(loops) or "other" in loops
    ):
        is_other = e.Not(TRUTH, e.Relation(TRUTH, "same", inner.subject, scope.you))
        items = [m.If(scope.trial.sentence.span, is_other, drafts.finished(items))]
    return Placed(path, items, inner, lambda: _all(changes))


def _expect_no_other_sorting(scope: Scope, word: s.Word, path: list[Draft]) -> None:
    """After `Each player who has a gem ...`, `those who don't` may be those with no gem."""
    subject = " ".join(one.subject for one in path)
    if word.name == "could not" or not _SORTED.search(subject):
        return
    if word.name == "did" and not _LACKING.search(subject):
        return
    if any(one.kind == "may" for one in path):
        scope.trial.assumes("these are taken to be only of the players who were made the offer")
    else:
        hint = "describe them, like `Each player without ...`; or write `If they cannot, ...`"
        raise unclear("this may be about what they have, or about what they do", word, hint)


def _names_another(path: list[Draft]) -> bool:
    """Whether another player does the last action, or has it done to them."""
    last = walk(drafts.finished(path[-1].body[-1:]))
    players = (one for one in last if isinstance(one, e.Typed) and one.type.sorts == ("player",))
    return any(one != path[0].scope.you for one in players)


def _refused_in(path: list[Draft]) -> Draft | None:
    """The offer whose `If you don't, ...` came last, unless that made an offer of its own."""
    offers = [one for one in path if one.kind in ("may", "price")]
    return offers[-1] if offers and offers[-1].otherwise in path else None


def _is_open(draft: Draft, path: list[Draft]) -> bool:
    return not draft.otherwise or draft is path[-1]


def _is_of_what_is_had(test: e.Expression | None) -> bool:
    """After `If you have a gem, ...`, `if you don't` may be about the gem."""
    return any(one.holder for one in walk(test) if isinstance(one, e.Compare | e.Exists))


def _all(changes: Sequence[Callable[[], object]]) -> None:
    for change in changes:
        change()


def _as_an_offer(scope: Scope, draft: Draft) -> list[Callable[[], object]]:
    if draft.kind != "may":
        return []
    own = drafts.finished(
        list(
            takewhile(lambda one: not isinstance(one, Draft) or one.kind in _OF_A_PRICE, draft.body)
        )
    )
    if not own or not (any(map(prices.gives_up, own)) or prices.changes_a_state(scope, own[0])):
        return []
    body = [*prices.in_full(scope, own), *draft.body[len(own) :]]
    return [lambda: setattr(draft, "body", body)]


def _attempt(
    scope: Scope, block: Draft, since: int, word: s.Word
) -> tuple[Draft, list[Callable[[], object]]]:
    """The last action becomes one that is taken only if it can be in full."""
    start = _last_action(block.body, since)
    tried = drafts.finished(block.body[start:])
    if not tried or not all(isinstance(one, _TRIABLE) for one in tried):
        raise mistake("misplaced-statement", "no action that could fail comes before this", word)
    _expect_a_fixed_amount(tried, word)
    is_sure = all(
        isinstance(one, m.Transfer) and one.verb == "gain" and not one.other for one in tried
    )
    is_a_reward = not any(map(_may_fail, tried))
    earlier = drafts.finished(block.body[since:start])
    if is_a_reward and scope.trial.is_prose and any(map(_may_fail, earlier)):
        hint = "end the sentence with the action that may fail, and put the rest after `If you do`"
        raise unclear("this does not say which of the actions is meant", word, hint)
    if is_sure and word.name != "did" and scope.trial.is_prose:
        hint = "put this straight after the offer or the payment that it is about"
        raise unclear("what comes just before this can always be done", word, hint)
    losses = [one for one in tried if isinstance(one, m.Transfer | m.Move) and one.verb == "lose"]
    is_partial = losses and predicates.may_fall_short(tuple(losses))
    said = set(scope.trial.sentence.words) if scope.trial.is_prose else set()
    if word.name != "did" and said & _ON_TOP:
        hint = "to give up nothing, write `instead`; or else test first what they have"
        raise unclear("this does not say whether what there is goes too", word, hint)
    is_in_return = fold(scope.trial.text(word)).startswith("in ")
    if (is_partial or is_in_return) and said and "instead" not in said:
        scope.trial.assumes("whoever has too few is taken to keep them")
    outer = _before(block.scope, tried)
    attempt = prices.offer(outer, block.scope.inner(trial=scope.trial), tried)

    def commit() -> None:
        block.body[start:], block.scope = [attempt], outer

    return attempt, [commit]


def _is_taken(action: m.Statement) -> bool:
    """From a player or a place, which may have none."""
    if isinstance(action, m.Transfer):
        return action.other is not None
    is_gained = isinstance(action, m.Move) and action.verb == "gain"
    return is_gained and not any(find(action, e.InSupply))


def _may_fail(action: m.Statement) -> bool:
    return prices.gives_up(action) or _is_taken(action)


def _expect_a_fixed_amount(tried: m.Block, word: s.Word) -> None:
    moves = [one for one in tried if isinstance(one, m.Transfer | m.Move)]
    if word.name != "did" and any(map(_is_a_share, moves)):
        raise unclear("this can always be done, even with none", word, "test what they have")
    amounts = (one.amount for one in moves)
    if any(amount.mode in ("up to", "any") for amount in amounts):
        hint = "write `... for each ... this way`"
        raise unclear("this does not say how many are enough", word, hint)


def _is_a_share(action: m.Transfer | m.Move) -> bool:
    amount = action.amount.number
    if action.amount.mode == "all":
        return action.verb != "gain"
    if not isinstance(amount, e.Operation) or amount.operator != "divided by":
        return False
    if isinstance(action, m.Move):
        return action.verb != "gain" and amount.left == e.Aggregate(NUMBER, "count", action.pieces)
    is_held = isinstance(amount.left, e.Attribute) and amount.left.name == action.resource
    return action.verb != "gain" and is_held


_PRICES = (m.Transfer, m.Move, m.Advance, m.Options)
_OF_A_PRICE = ("options", "loop")
_OF_AN_OFFER = ("price", "options", "party")
_TRIABLE = (m.Verb, m.Options, m.Group, m.ForEach, m.Let, m.Choose, m.ChooseNumber)


def _last_action(body: Sequence[Item], since: int) -> int:
    """Where it begins. What is given up together is one action."""
    start = max(len(body) - 1, since)

    def holds(item: Item, test: Callable[[m.Statement], object]) -> bool:
        return any(map(test, drafts.finished([item])))

    while start > since and (
        holds(body[start], lambda one: getattr(one, "joined", False))
        or holds(body[start - 1], lambda one: isinstance(one, m.Let | m.ChooseNumber))
        or (holds(body[start], prices.gives_up) and holds(body[start - 1], prices.gives_up))
    ):
        start -= 1
    return start


def _results(block: m.Block) -> set[Variable]:
    results = (getattr(one, "result", None) for one in find(block, m.Located))
    named = (one.variable for node in (e.Pick, m.Let, m.ChooseNumber) for one in find(block, node))  # type: ignore[attr-defined]
    return {*filter(None, results), *named}


def _before(scope: Scope, block: m.Block) -> Scope:
    """The scope as it was before these actions gave anything a name."""
    gone = {e.Local(one.type, one) for one in _results(block)}
    inner = scope.inner(mentions=tuple(one for one in scope.mentions if one.value not in gone))
    inner.names = {name: one for name, one in scope.names.items() if one not in gone}
    return inner


def without_instead(tree: Any) -> Any | None:
    """The sentence without that word. None if it has none."""

    def without(node: Any) -> Any:
        if isinstance(node, s.Action):
            return node.but(remarks=tuple(r for r in node.remarks if r.word.name != "instead"))
        if isinstance(node, s.Modified) and node.manner.name == "instead":
            return node.predicate
        is_led = isinstance(node, s.Led) and isinstance(node.opener, s.Connective)
        return node.statement if is_led and node.opener.word.name == "instead" else node

    has_one = any(word.name == "instead" for word in s.words(tree))
    return s.rewritten(tree, without) if has_one else None


def instead(scope: Scope, tree: s.Statement, path: list[Draft], since: Sequence[int]) -> Placed:
    """`Gain 2 coins. If you have a gem, gain 4 instead.`"""
    if scope.trial.is_prose and any(_has_two_parts(*one) for one in scope.rule.read[-1:]):
        raise unclear("this does not say instead of which", tree, "write `If ... Otherwise, ...`")
    is_of_all = path[-1].subject and not {"with", "who", "whose"} & set(path[-1].subject.split())
    if next(s.words(tree)).name == "you":
        is_of_all = bool(_EVERYONE.fullmatch(path[-1].subject))
    tree = _of_some_of_them(tree) if is_of_all else tree
    last = trailers.lifted(tree)
    if isinstance(tree, s.Led) and isinstance(tree.opener, s.Condition):
        condition, rest = tree.opener, tree.statement
    elif last and isinstance(last.trailed.trailer, s.Condition):
        condition, rest = last.trailed.trailer, last.rest
    else:
        hint = "write it like `If ..., gain 3 coins instead.`"
        raise unclear("this does not say when it happens instead", tree, hint)
    depth = max(
        n
        for n, one in enumerate(path)
        if not n or one.kind in ("actor", "time", "may", "loop", "price")
    )
    block = path[depth]
    start = _last_action(block.body, since[depth])
    old = drafts.finished(block.body[start:])
    if not old:
        raise mistake("misplaced-statement", "nothing comes before this", tree)
    outer = _before(block.scope, old).inner(trial=scope.trial, speaks_of_actor=False)
    test = openers.test_of(outer, condition)
    inner = outer.inner()
    sentences.in_prose(inner, scope, rest)
    new = drafts.finished(sentences.statement(inner, rest))
    if block.subject and any(is_changed(one, (*old, *new)) for one in find(test, e.Best)):
        hint = "write `Each player with the ...`, and then `Everyone else ...`"
        raise unclear("who leads would change as the players take their turns", condition, hint)
    _expect_alike(tree, old, new, is_alone=start == since[depth])
    if (
        isinstance(old[-1], m.If)
        and not old[-1].otherwise
        and _tests_another_thing(scope, condition)
    ):
        scope.trial.assumes("this is taken to happen even where what it replaces does not")
    if block.kind == "loop" and scope.trial.is_prose:
        if any(find(old, m.May)) or any(find(old, m.Purchase)):
            raise unclear(
                "this does not say instead of which", tree, "write `If ... Otherwise, ...`"
            )
        scope.trial.assumes("this is taken to be done as often as what it replaces")
    earlier = _doings(drafts.finished(block.body[:start]))
    verbs = [{one[:2] for one in doings} for doings in (_doings(old), _doings(new), earlier)]
    is_an_option = any(isinstance(one, m.Options) for one in old) and not any(find(new, m.Options))
    if (
        (verbs[0] != verbs[1] and verbs[1] & verbs[2])
        or is_an_option
        or (_doings(old) != _doings(new) and set(_doings(new)) & set(earlier))
    ):
        hint = "put this sentence straight after the one that it replaces"
        raise unclear("this does not say instead of which", tree, hint)
    if any(find(old, e.Per)) and not any(find(new, e.Per)) and _doings(old) == _doings(new):
        scope.trial.assumes("this is taken to replace the whole amount, and not its rate")
    if len(new) == 1 and isinstance(new[0], m.May) and not new[0].otherwise:
        new = (replace(new[0], otherwise=old),)  # whoever declines does as usual
    span = scope.trial.sentence.span
    return Placed(
        path[: depth + 1],
        [m.If(span, test, new, old)],
        outer,
        lambda: block.body.__delitem__(slice(start, None)),
    )


def _tests_another_thing(scope: Scope, condition: s.Condition) -> bool:
    """`If you have 3 gems, ... instead` only goes further than `If you have a gem, ...`."""

    def nouns(test: s.Tree) -> set[str]:
        words = (one for one in s.words(test) if one.type in ("NOUN", "PROPER_NOUN"))
        return {one.meanings[0].name for one in words if one.meanings} - {"you", "they"}

    last = (one for _, tree in scope.rule.read[-1:] for one in s.nodes(tree))
    earlier = [one for one in last if isinstance(one, s.Condition)]
    now = nouns(condition)
    return bool(scope.trial.is_prose and earlier and now) and not now & nouns(tuple(earlier))


def _has_two_parts(sentence: Sentence, tree: s.Tree) -> bool:
    """`... unless ...`, and `... now and ... later`."""
    is_timed = any(isinstance(one, s.Moment | s.Lifetime) for one in s.nodes(tree))
    return "unless" in sentence.words or (is_timed and "now" in sentence.words)


def of_those_who_did(tree: s.Statement) -> s.Statement:
    """After `Everyone loses a gem.`, `Players who lost no gem ...` is `If they lost no gem ...`."""
    parts = s.nodes(tree.subject) if isinstance(tree, s.Clause) else ()
    did = next((one for one in parts if isinstance(one, s.Did)), None)
    if did is None or (theirs := _of_some_of_them(tree)) is tree:
        return tree
    if any(word.built_in in RANKING for word in s.words(did)):
        hint = "a rule can compare only how many each gave up in all"
        raise mistake("wrong-shape", "this would not compare the players", did, hint)
    is_of_none = did.negation or any(word.name == "no" for word in s.words(did))
    return (is_of_none and without_instead(theirs)) or theirs


def _of_some_of_them(tree: s.Statement) -> s.Statement:
    """After `Everyone pays 2.`, `Players with a gem pay 4` is `If they have a gem, they pay 4`."""
    some = tree.subject if isinstance(tree, s.Clause) else None
    some = some.value if isinstance(some, s.Quantified) and some.word.name != "no" else some
    if not isinstance(tree, s.Clause) or not isinstance(some, s.Phrase):
        return tree
    word = next(s.words(some))
    if (state := _what_singles_out(some, word)) is None:
        return tree
    they = s.Phrase(word.standing_for("they", "PROPER_NOUN"))
    test = s.Condition(word.standing_for("if"), s.Claim(they, state))
    return s.Led(test, None, tree.but(subject=they))


def _what_singles_out(some: s.Phrase, word: s.Word) -> s.State | None:
    """Of `you`, `tired players`, `players with ...` and `players who ...`."""
    noun = some.head.name if isinstance(some.head, s.Word) else ""
    is_plain = some.but(describers=()) == s.Phrase(some.head)
    if is_plain and noun == ("players" if some.describers else "you"):
        return s.Being(word.standing_for("is"), None, word.standing_for("among"), some)
    says_more = some.describers or some.amount or some.place or some.of or some.owner
    if noun not in ("player", "players") or says_more or len(some.filters) != 1:
        return None
    (narrowing,) = some.filters
    if isinstance(narrowing, s.With):
        return s.Having(None, word.standing_for("has"), narrowing.holding)
    return narrowing.state if isinstance(narrowing, s.That) else None


def _doings(block: m.Block) -> list[tuple[object, ...]]:
    return [
        (type(one), getattr(one, "verb", ""), getattr(one, "resource", ""))
        for one in find(block, m.Acted)
    ]


def _expect_alike(tree: s.Tree, old: m.Block, new: m.Block, is_alone: bool) -> None:
    """Of several actions, it must be plain which gives way."""
    before, now = ({one.actor for one in find(block, m.Acted)} for block in (old, new))
    if not now <= before or any(isinstance(one, m.ForEach) for one in new):
        hint = "write `If ..., ... Otherwise, ...`"
        raise unclear("this is about other players than the sentence before it", tree, hint)
    is_one = is_alone and (len(old) == 1 or len(old) == len(new))
    if not is_one and _doings(old) != _doings(new):
        hint = "write `If ..., ... Otherwise, ...`"
        raise unclear("this does not say instead of which", tree, hint)


def note_a_forced_trade(scope: Scope, tree: s.Statement, items: Sequence[Item]) -> None:
    """Many read a bare `Pay 2 wood to gain 3 points` as an offer."""
    is_bare = isinstance(tree, s.Action | s.Purchase) and not any(
        isinstance(one, s.Below) for one in s.nodes(tree)
    )
    last = next(iter(drafts.still_open(items)), None) if len(items) == 1 else None
    last = next(drafts.still_open(last.body), None) if last and last.kind == "party" else last
    if not is_bare or not last or last.kind != "price":
        return
    paid = (one for one in walk(drafts.finished(last.body)) if isinstance(one, _PRICES))
    first = next(paid, None)
    is_open = isinstance(first, m.Transfer | m.Move) and first.amount.mode != "exactly"
    if first and not is_open:
        verb = next(s.words(tree))
        words = instead_of(verb, f"you must {verb.text.lower()}")
        scope.trial.assumes("whoever can pay this has to; for a choice, begin `You may`", words)
