"""Where each sentence goes: after the one before it, or inside a block which that left open."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from rulewright.check.blocks import drafts, sentences, sequels, together
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.blocks.sequels import Placed
from rulewright.check.mistakes import Impossible, Mistake, mistake, unclear
from rulewright.check.nouns import claims, coercions, filters, values
from rulewright.check.readings import repeats
from rulewright.check.readings.settling import Settler
from rulewright.check.readings.trial import LIKELY, UNLIKELY, Way, before, instead_of, spelt
from rulewright.check.scope import Mention, Scope
from rulewright.check.verbs.arguments import means_each
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.gist import gist
from rulewright.model.order import is_changed
from rulewright.model.types import TRUTH
from rulewright.model.walk import find, walk
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Sentence

_TAKE_AN_OTHERWISE = ("if", "may", "if after", "price", "options")  # the first that is there
_POINTS_BACK = re.compile(r"\b(its?|them|(that|those) (cards?|ones?))\b")

_CASES = ("if", "if after", "may", "price")


class Paragraph:
    """The sentences of one block, as they are added."""

    def __init__(self, root: Draft, is_outermost: bool) -> None:
        self._root, self._is_outermost = root, is_outermost
        self._first_scope = root.scope.inner()
        self._path = [root]  # to the innermost block that the last sentence left open
        self._since = [0]  # for each of those, where that sentence's items begin in it
        self.last: list[Draft] = []  # those of them that it opened itself
        self.inline: list[Draft] = []  # and those that were opened after its colon
        self.is_broken = False  # the last sentence was abandoned
        self._sentences = 0

    def innermost(self) -> Draft:
        return self._path[-1]

    def add(self, sentence: Sentence, runs_on: bool, is_alone: bool) -> None:
        """`runs_on`: it follows another on the same line."""

        def check(scope: Scope, tree: s.Statement) -> Placed:
            if runs_on and any(one.subject for one in self.last[:1]):
                tree = sequels.of_those_who_did(tree)
            tree = repeats.as_meant(scope, tree)
            if _connective(tree) == "otherwise" and isinstance(tree, s.Led):
                return self._otherwise(scope, tree)
            if isinstance(tree, s.Require) and tree.word.name == "exempting":
                return self._exemption(scope, tree)
            if isinstance(tree, s.Require) and tree.word.name != "require":
                return self._proviso(scope, tree)
            if self.is_broken and (
                sequels.outcome_of(scope, tree) or sequels.without_instead(tree)
            ):
                raise Impossible
            if outcome := sequels.outcome_of(scope, tree):
                return sequels.after_an_outcome(scope, *outcome, self._path, self._since[-1])
            plain = "instead" in sentence.words and sequels.without_instead(tree)
            if plain and not any(map(_has_its_own_instead, s.nodes(tree))):
                return sequels.instead(scope, plain, self._path, self._since)
            return self._next(scope, tree, self._path if runs_on else [self._root])

        def plays_as(placed: Placed) -> object:
            return [one.kind for one in placed.path], drafts.finished(placed.items)

        settler = Settler(self._root.scope, "sentence", check, plays_as, is_prose=not is_alone)
        placed = settler.settle(sentence)
        placed.commit()
        self._sentences += 1
        choices = (one for one in placed.items if isinstance(one, m.Choose) and not is_alone)
        self._root.scope.rule.choices_in_prose.update(one.pick.variable for one in choices)
        target = placed.path[-1]
        target.scope = placed.scope
        self._since = [max(len(one.body) - 1, 0) for one in placed.path[:-1]] + [len(target.body)]
        drafts.extend(target.scope, target.body, placed.items)
        self.last, self.inline, self.is_broken = list(drafts.still_open(placed.items)), [], False
        self._path = [*placed.path, *self.last]
        self._since += [0] * len(self.last)

    def _proviso(self, scope: Scope, tree: s.Require) -> Placed:
        """`Play this only if ...` is tested first, wherever it stands."""
        if not self._is_outermost or (tree.word.name == "only this if" and self._sentences != 1):
            hint = "begin the card with `Play this only if ...`"
            raise unclear("this does not say what it is a condition of", tree.word, hint)
        root, first = self._root, self._first_scope.inner(trial=scope.trial)
        items = sentences.statement(first, tree)
        if not self._sentences:
            return Placed([root], items, first)
        return Placed([root], [], root.scope, lambda: root.body.__setitem__(slice(0), items))

    def _exemption(self, scope: Scope, tree: s.Require) -> Placed:
        """`Players with a gem are exempt`, from the only sentence so far. They are found first."""
        root, span = self._root, scope.trial.sentence.span
        loop = next(iter(self.last), None)
        if self.is_broken:
            raise Mistake
        said = (one for _, last in scope.rule.read[-1:] for one in s.nodes(last))
        is_one_clause = self._sentences == 1 and not any(isinstance(one, s.Clauses) for one in said)
        if not is_one_clause or not loop or not loop.subject or loop not in root.body[-1:]:
            hint = "write it like `Each player except players with ...`"
            raise unclear("this does not say what they are left out of", tree, hint)
        assert isinstance(tree.test, s.ThereIs)
        first = self._first_scope.inner(trial=scope.trial)
        who = coercions.several(coercions.players(values.value(first, tree.test.value), tree))
        exempt, make = scope.variable("player", who.type), loop.make
        is_hit = e.Not(TRUTH, e.Relation(TRUTH, "among", loop.scope.subject, exempt))

        def commit() -> None:
            root.body.insert(0, m.Let(span, exempt.variable, who))
            loop.make = lambda body, other: make((m.If(span, is_hit, body, ()),), other)

        return Placed([root], [], root.scope.inner(mentions=()), commit)

    def _otherwise(self, scope: Scope, tree: s.Led) -> Placed:
        for opened in (self.last, self.inline, self._path):
            for kind in _TAKE_AN_OTHERWISE if not self.is_broken else ():
                for draft in reversed(opened):
                    if draft.kind == kind and not draft.otherwise:
                        rivals = (one for one in self._path if one is not draft)
                        rival = next((one for one in rivals if one.kind == "may"), None)
                        rival = next((one for one in opened if one.kind == "if after"), rival)
                        is_open = kind == "may" and rival and not rival.otherwise
                        is_rival = is_open and scope.trial.fork(LIKELY, LIKELY)
                        return self._alternative(
                            scope, rival if rival and is_rival else draft, tree
                        )
        if self.is_broken:
            raise Mistake
        message = '"otherwise" only follows `if`, `may`, `choose:` and `pay ... to:`'
        raise mistake("misplaced-statement", message, tree.opener)

    def _alternative(self, scope: Scope, draft: Draft, tree: s.Led) -> Placed:
        branch = Draft.block(draft.outer.inner(trial=scope.trial, pricing=""))
        path = self._path[: self._path.index(draft) + 1] if draft in self._path else [self._root]
        if tree.pause and tree.pause.text:
            sentences.in_prose(branch.scope, self._root.scope, tree.statement)
        if not isinstance(tree.statement, s.Below) and len(path) > 1:
            _unless_an_earlier_case(branch, draft, path[-2].body)
        items = sentences.statement(branch.scope, tree.statement)
        return Placed(
            [*path, branch], items, branch.scope, lambda: setattr(draft, "otherwise", branch)
        )

    def _next(self, scope: Scope, tree: s.Statement, path: list[Draft]) -> Placed:
        depths, ways = zip(
            *_ways_in(tree, path, repeats.adds_to_the_last(scope, tree)), strict=True
        )
        way = scope.trial.fork(*ways)
        if ways[way].last_resort and scope.trial.is_prose:
            return self._no_deeper_than_needed(scope, tree, path, depths[way])
        return self._at(scope, tree, path, depths[way])

    def _no_deeper_than_needed(
        self, scope: Scope, tree: s.Statement, path: list[Draft], depth: int
    ) -> Placed:
        """A sentence stays outside an `if` unless it needs something that is only known there."""
        trial, known = scope.trial, scope.rule.variables
        outside = max(n for n in range(depth + 1) if not n or path[n].kind not in _CASES)
        if outside == depth:
            return self._at(scope, tree, path, depth)
        undo = trial.checkpoint()
        inside = gist(drafts.finished(self._at(scope, tree, path, depth).items), known)
        undo()
        with suppress(Mistake):
            placed = self._at(scope, tree, path[: outside + 1], outside)
            if gist(drafts.finished(placed.items), known) == inside:
                return placed
        undo()
        return self._at(scope, tree, path, depth)

    def _at(self, scope: Scope, tree: s.Statement, path: list[Draft], depth: int) -> Placed:
        inner = path[depth].scope.inner(trial=scope.trial, speaks_of_actor=False)
        if depth:
            tree = _as_one_of_them(scope, tree, path[: depth + 1])
            sentences.in_prose(inner, self._root.scope, tree)
        hidden = tuple(_out_of_reach(path[depth:]))
        is_a_further_case = isinstance(tree, s.Led) and isinstance(tree.opener, s.Condition)
        if is_a_further_case and any(one.role == "thing" for one in inner.mentions):
            is_after_a_case = any(one.kind == "if" for one in path[depth + 1 :])
            hidden = () if is_after_a_case and "also" not in scope.trial.sentence.words else hidden
        _note_two_candidates(scope, path, depth)
        if scope.trial.is_prose and not is_a_further_case:
            _note_that_it_happens_anyway(scope, tree, path, depth)
        if any(one.kind == "loop" for one in path[1 : depth + 1]) and scope.trial.is_prose:
            scope.trial.assumes("this is taken to be done each time that the sentence before it is")
        inner.mentions += hidden
        items = sentences.statement(inner, tree)
        if scope.trial.is_prose and is_a_further_case:
            _note_that_both_may_hold(scope, path[depth].body[-1:], items)
        if depth and scope.trial.is_prose:
            _expect_to_belong_inside(inner, path[1 : depth + 1], items)
        if self._is_outermost and not depth and scope.this and scope.trial.format > 1:
            sequels.note_a_forced_trade(inner, tree, items)
        inner.mentions = tuple(one for one in inner.mentions if not one.out_of_reach)
        return Placed(path[: depth + 1], items, inner)


def _note_that_it_happens_anyway(
    scope: Scope, tree: s.Statement, path: Sequence[Draft], depth: int
) -> None:
    """`also`, and `then` in a hook, seem to go on with the case before them."""
    words, left = scope.trial.sentence.words, path[depth + 1 :]
    is_tested = any(isinstance(one, s.Condition | s.With | s.That) for one in s.nodes(tree))
    goes_on = {"also", "additional", "well", "too"} & {*words} and not is_tested
    goes_on = goes_on and not sentences.says_when(tree)
    goes_on = goes_on or (path[depth].kind == "time" and _order_word(tree) == "then")
    is_of_several = any(one.kind in ("actor", "time") for one in left)
    is_an_offer = words[0] == "also" and any(one.kind in ("may", "price") for one in left)
    if is_an_offer or (goes_on and not is_of_several and any(one.kind in _CASES for one in left)):
        scope.trial.assumes("this is taken to happen in any case; if not, begin `If so,`")


def _note_that_both_may_hold(scope: Scope, earlier: Sequence[Item], items: Sequence[Item]) -> None:
    """`If you have no gem, gain one. If you have a gem, ...` tests what the first has changed."""
    cases = [one for one in (*earlier, *items[-1:]) if isinstance(one, Draft) and _is_a_case(one)]
    if len(cases) < 2 or {"then", "now", "still"} & set(scope.trial.sentence.words):
        return
    first, second = cases
    changed = drafts.finished(first.body)
    if (
        first.test
        and second.test
        and all(is_changed(one, changed) for one in (first.test, second.test))
    ):
        scope.trial.assumes(
            "this is taken to be tested after the case before; or write `Otherwise`"
        )


def _expect_to_belong_inside(scope: Scope, around: Sequence[Draft], items: Sequence[Item]) -> None:
    """A sentence went inside the one before it, only to reach what it points at."""
    said, (earlier, _) = " ".join(scope.trial.sentence.words), scope.rule.read[-1]
    loop = next((one for one in around if one.subject), None)
    if loop and re.match(r"if (all|any|none|both|either|neither|some|\w+) of th(em|ose)", said):
        hint = "write it like `Gain 1 coin for each ... discarded this way.`"
        raise unclear(
            "these would be tested one player's at a time", scope.trial.sentence.span, hint
        )
    if loop and _takes_you_in(loop) and not re.match(r"(then )?(you |they )?(each|both)", said):
        hint = "begin with `You each`, or name who does it"
        raise unclear("this may be for both players, or for one", scope.trial.sentence.span, hint)
    is_of_all = loop and loop.subject.split()[0] in ("each", "every", "all", "everyone")
    is_of_all = is_of_all and loop and not re.search("opponent|other|else|rival", loop.subject)
    doers = {one.actor for one in find(drafts.finished(items), m.Acted)}
    is_told = any("by you" in message for message, _ in scope.trial.assumptions)
    if is_of_all and doers == {scope.you} and "you" not in said.split() and not is_told:
        scope.trial.assumes("this is taken to be done by you; for each of them, write `they`")
    actor = loop and loop.scope.subject
    if isinstance(actor, e.Local) and together.passes_to_a_neighbour(drafts.finished(items), actor):
        hint = "leave out `of them`, so that all pass at once"
        raise unclear("these would be passed one player at a time", scope.trial.sentence.span, hint)
    is_in_a_hook = any(isinstance(one, s.Trigger) for one in s.nodes(scope.rule.read[-1][1]))
    if is_in_a_hook and re.match(r"then (, )?(each|every|all)", said):
        scope.trial.assumes("this is taken to be part of the hook; for at once, write `Now`")
    if earlier.words[0] == "otherwise" and _has_like_cases(scope):
        scope.trial.assumes("this is taken to be part of `Otherwise`, and not to follow both cases")
    was_at_hand = {"it", "them", "reroll", "re-roll"} & set(earlier.words)
    first = items[0] if items[1:] and isinstance(items[0], m.Acted) else None
    stands_alone = first and set(find(first, e.Local)) <= {scope.you, scope.subject}
    stands_alone = stands_alone or any(
        isinstance(one, m.If) and one.otherwise for one in drafts.finished(items)
    )
    is_offered = "may" in earlier.words and any(one.kind == "may" for one in around)
    if is_offered and (was_at_hand or stands_alone):
        scope.trial.assumes("this is taken to happen only if the offer before it is taken")


def _has_like_cases(scope: Scope) -> bool:
    """Whether the last two sentences each give something of one sort to point back at."""
    cases = [sentence for sentence, _ in scope.rule.read[-2:]]
    given = [
        {one.value.type.one for one in scope.rule.deeds if one.sentence is case} for case in cases
    ]
    return len(given) == 2 and bool(given[0] & given[1])


def _unless_an_earlier_case(branch: Draft, last: Draft, block: Sequence[Item]) -> None:
    """After `On a 1, ... On a 2, ...`, `otherwise` is neither."""

    def tested(item: Item) -> set[e.Local]:
        test = item.test if isinstance(item, Draft) and not item.otherwise else None
        stays = not any(getattr(one, "origin", "field") != "field" for one in walk(test))
        return (
            set(find(test, e.Local)) - {last.scope.you}
            if stays and isinstance(test, e.Compare | e.Logic | e.Relation)
            else set()
        )

    about = tested(last)
    earlier = takewhile(lambda one: about and tested(one) == about, reversed(block[:-1]))
    if tests := [one.test for one in earlier if isinstance(one, Draft) and one.test]:
        span, none = branch.scope.trial.sentence.span, claims.negate(claims.joined("or", tests))
        branch.make = lambda body, _: (m.If(span, none, body),)
    elif branch.scope.trial.is_prose and last.kind == "if" and any(map(_is_a_case, block[-3:-1])):
        branch.scope.trial.assumes("this is taken to be the opposite of the last `if` alone")


def _has_its_own_instead(node: s.Tree) -> bool:
    is_on_a_tie = isinstance(node, s.Remark) and isinstance(node.detail, s.Action)
    return is_on_a_tie or isinstance(node, s.Trigger)


def _is_a_case(item: Item) -> bool:
    return isinstance(item, Draft) and item.kind == "if" and not item.otherwise


def _as_one_of_them(scope: Scope, tree: s.Statement, path: Sequence[Draft]) -> s.Statement:
    """Inside one `each player ...`, a further `each player` is the same one."""
    loops = [one.subject for one in path if one.subject]
    if isinstance(tree, s.Led):
        return tree.but(statement=_as_one_of_them(scope, tree.statement, path))
    if not loops or not isinstance(tree, s.Clause) or not means_each(tree.subject):
        return tree
    if fold(scope.trial.text(tree.subject)) not in (loops[-1], "each of them"):
        raise Impossible
    return tree.but(subject=s.Phrase(next(s.words(tree.subject)).standing_for("they")))


def _connective(tree: s.Statement) -> str:
    opener = tree.opener if isinstance(tree, s.Led) else None
    return opener.word.name if isinstance(opener, s.Connective) else ""


def _order_word(tree: s.Statement) -> str:
    """`now` or `then`, however it was parsed: `Now, draw`, `Now draw` or `Draw now`."""
    done = tree.predicate if isinstance(tree, s.Clause) else tree
    if isinstance(done, s.Action) and any(one.word.name == "now" for one in done.remarks):
        return "now"
    first = fold(next(s.words(tree)).text)
    return first if first in ("now", "then") else _connective(tree)


def _ways_in(tree: s.Statement, path: Sequence[Draft], adds_to_it: bool) -> list[tuple[int, Way]]:
    """A sentence stands by itself, unless it points back into the one before it."""
    if isinstance(tree, s.Treat) and path[0].scope.lasting:
        return [(0, LIKELY)]  # it is a further power, and no part of a hook
    usable = [n for n, draft in enumerate(path) if n and draft.kind != "options"]
    usable = [n for n in usable if not path[n].scope.lasting]
    order = _order_word(tree)
    if not usable or order == "now" or sentences.says_when(tree):
        return [(0, LIKELY)]
    timed = next((n for n in usable if path[n].kind == "time"), None)
    conditional = next((n for n in usable if path[n].kind in ("if", "may", "price")), None)
    ways = {0: LIKELY} | dict.fromkeys(usable, UNLIKELY)
    if conditional and path[conditional - 1].kind == "actor":
        ways |= dict.fromkeys(usable[usable.index(conditional) :], Way(last_resort=2))
    if timed and (order == "then" or adds_to_it):
        ways = {timed: LIKELY} | {n: UNLIKELY for n in usable if n > timed}
    elif timed:
        ways[0], ways[timed] = spelt([before(tree, "now")]), spelt([before(tree, "then")])
    elif conditional and _connective(tree) == "then" and isinstance(tree, s.Led):
        is_of_several = any(one.subject for one in path[:conditional])
        if is_of_several and filters.is_ranked(getattr(tree.statement, "subject", ())):
            return list(ways.items())  # such a player is found once, and not in each one's turn
        if all(path[n].kind in ("may", "actor") for n in usable) and len(path[-1].body) == 1:
            return list(ways.items())  # after a bare offer, the card goes on in any case
        ways[0] = spelt([instead_of(tree.opener, "now")])
        inside = "if so" if path[conditional].kind == "if" or is_of_several else "if you do"
        conditional += [one.kind for one in path[conditional:][:2]] == ["may", "price"]
        comma = "" if tree.pause and tree.pause.text else ","
        ways[conditional] = spelt([instead_of(tree.opener, inside + comma)])
    return list(ways.items())


def _note_two_candidates(scope: Scope, path: Sequence[Draft], depth: int) -> None:
    """After `Draw a card. If ..., draw another.`, `it` may be either, or the last that there is."""
    drawn = [one for one in path[-1].scope.mentions if one.verb in ("draw", "show")]
    outer = [one for one in path[0].scope.mentions if one in drawn]
    is_in_doubt = outer and drawn[-1] is not outer[-1]
    is_in_doubt = is_in_doubt and drawn[-1].value.type.sorts == outer[-1].value.type.sorts
    pointing = _POINTS_BACK.search(" ".join(scope.trial.sentence.words))
    if is_in_doubt and pointing and scope.trial.is_prose:
        which = "second, and only if there is one" if depth else "first"
        scope.trial.assumes(f'"{pointing[0]}" is taken to be the {which}')


def _takes_you_in(loop: Draft) -> bool:
    """`you and an opponent each ...`."""
    return loop.subject.partition(" ")[0] == "you" or loop.subject == "both of you"


def _out_of_reach(path: Sequence[Draft]) -> list[Mention]:
    """What the inner blocks spoke of. A sentence that points at it must go inside with them."""
    reachable = set(map(id, path[0].scope.mentions))
    inner = [one for one in path[-1].scope.mentions if id(one) not in reachable]
    is_promised = any(isinstance(item, drafts.Promise) for item in path[0].body[-2:])
    is_promised |= any(map(_takes_you_in, path[1:]))
    actor = next((one.value for one in inner if one.role == "actor" and is_promised), None)
    return [one._replace(out_of_reach=True) for one in inner if one.value != actor]
