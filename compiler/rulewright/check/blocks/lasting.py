"""Hooks, prohibitions and replaced terms, and how long each lasts.

A hook, or `at the end of each round`, lasts for the game unless a lifetime is stated. A
prohibition or a replacement must have one.
"""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.blocks import events, patterns, sentences, sequels, times, trailers
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import coercions, filters, meanings, omissions, phrases, values
from rulewright.check.readings.trial import Trial, before, instead_of, spelt
from rulewright.check.scope import Limit, Scope, Treating
from rulewright.check.verbs import plainer
from rulewright.check.verbs.arguments import means_each
from rulewright.check.verbs.families import MOVING
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import TRUTH
from rulewright.model.walk import find
from rulewright.syntax import tree as s

_REACHING = "this is taken to happen once, when your own gain leaves you with that many or more"


def _expect_lifetime(scope: Scope, node: s.Tree) -> None:
    if not scope.lasting:
        hint = (
            "add `this round` or `for the rest of the game`, or put it below `during this round:`"
        )
        raise mistake("unstated-lifetime", "nothing says how long this lasts", node, hint)


_ON_TOP = {
    *("also", "again", "additional", "additionally", "addition", "extra"),
    *("more", "too", "well", "bonus", "further", "added"),
}
_AHEAD = {"first", "cancel", "prevent", "negate", "counter"}


def hooks(
    scope: Scope, node: s.Trigger, pause: s.Word | None, rest: s.Statement
) -> tuple[list[Item], s.Statement]:
    """The hook, and what is left of the sentence to go inside it."""
    timing, rest = _timing(scope.trial, node, rest)
    is_prose = not any(isinstance(one, s.Below) for one in s.nodes(rest))
    said_instead = timing == "instead of" and (is_prose or node.word.name != timing)
    if node.events[0].verb.built_in == "reach":
        scope.trial.assumes(_REACHING)
        node, rest = _on_reaching(node, rest)
    if not scope.lasting and any(word.built_in == "this card" for word in s.words(node.events)):
        scope.trial.only_as_a_last_resort()  # `when you play this card` is now
    is_played = any(one.verb.built_in in ("play", "build") for one in node.events)
    is_this = any(word.name == "this" for word in s.words(node.events))
    if is_played and is_this and not scope.lasting and scope.trial.is_prose:
        raise Impossible
    _note_any_kind(scope, node, rest, timing)
    is_an_order = not node.who and node.word.text.lower() in ("after", "before")
    if is_an_order and not (scope.lasting or node.within) and scope.trial.is_prose:
        scope.trial.assumes("this is taken to hold each time, for the game; for once, write `then`")
    openers = (
        one.opener
        for _, last in scope.rule.read[-1:]
        for one in s.nodes(last)
        if isinstance(one, s.Led)
    )
    lifetimes = [one.period.name for one in openers if isinstance(one, s.Lifetime)]
    if set(lifetimes) - {"game"} and not (scope.lasting or node.within) and scope.trial.is_prose:
        scope.trial.assumes(f"this is taken to last all game; if not, begin `This {lifetimes[0]},`")
    condition = None
    is_once = bool(node.once) or node.word.name in ("first time", "next time")
    if isinstance(rest, s.Led) and isinstance(rest.opener, s.Condition):
        is_prose = bool(pause and pause.text and rest.pause)
        is_meanwhile = rest.opener.word.name == "while"
        if not is_prose or node.once or is_meanwhile or timing == "instead of":
            # Only then does it fire at all.
            condition, pause, rest = rest
    last = trailers.lifted(rest) if timing == "instead of" and not condition else None
    if last and isinstance(last.trailed.trailer, s.Condition) and not last.joiners:
        condition, rest = last.trailed.trailer, last.rest
    if said_instead and scope.trial.format > 1:
        scope.trial.reviews.append(partial(_expect_something_instead, node))
    actions = list(events.named(scope, node.events))
    found = [patterns.of_action(scope, node.who, one) for one in actions]
    for event, (pattern, verb) in zip(actions, found, strict=True) if timing == "after" else ():
        pattern.after(verb, event)
    first, verb = found[0]
    pieces = first.all_at_once(verb)
    if found[1:]:
        first.forget_its_object()
    inner, limit = first.inner, scope.limit or Limit()
    hooked = [(first.finish(verb, condition), pieces)]
    hooked += [
        (one.like(first, verb, hooked[0][0].condition), one.all_at_once(verb))
        for one, verb in found[1:]
    ]
    if condition and condition.word.name == "while" and timing == "after" and scope.trial.is_prose:
        hooked = [(replace(one, is_of_before=True, holds_before=True), all) for one, all in hooked]
    each = next(
        (
            one
            for one in s.nodes(node.events)
            if isinstance(one, s.Quantified) and phrases.is_each(one)
        ),
        None,
    )
    if is_once and each and scope.trial.format > 1:
        hint = "write `Whenever ...`, with a test such as `where you have none yet`"
        raise unclear("this cannot fire once for each of these", each, hint)
    is_of_each = bool(node.who and means_each(node.who))
    if is_once and is_of_each and not limit.once_per and not node.once:
        hint = "write `a player` for once in all, or `the first time each round` for once each"
        raise mistake("wrong-shape", "this cannot fire once for each", node.who or node, hint)
    limit.is_of_several = first.described[0] != scope.subject and not is_of_each
    if limit.once_per:
        note_whose_limit(scope, limit, rest)
    limit.is_used, inner.limit, inner.moment = True, limit, object()
    inner.watches_anyone = first.described[0] is None
    is_changed = any(word.name in ("where", "no", "empty") for word in s.words(node.events))
    if timing == "after" and "yet" in scope.trial.sentence.words and is_changed:
        timing = "when"  # it asks how things were before
    if is_changed and timing == "after" and node.word.name != "after" and scope.trial.is_prose:
        message = "this is taken to be tested after the action; for before it, write `would`"
        scope.trial.assumes(message, instead_of(node.word, "after"))
    if isinstance(rest, s.Below):
        inner.watches_others = patterns.is_of_others(node.who)
    else:
        sentences.in_prose(inner, scope, rest)
    if timing == "instead of" and verb in scope.symbols.phrases:
        phrase = scope.symbols.resolve(scope.symbols.phrases[verb])
        inner.results = [phrase.result] if phrase and phrase.result else None
    span, in_prose = scope.trial.sentence.span, scope.trial.is_prose

    def make(body: m.Block, _: m.Block) -> m.Block:
        once = is_once and not limit.once_per
        is_an_offer = len(body) == 1 and isinstance(body[0], m.May) and not body[0].otherwise
        is_tested = bool(limit.once_per) and in_prose and _may_come_to_nothing(body)
        is_the_owners = all(one.actor == scope.subject for one in find(body, m.Acted))
        is_kept = said_instead or (limit.once_per and node.word.name != "first time")
        return tuple(
            m.Hook(
                span,
                timing,
                one,
                body,
                once,
                all,
                limit.once_per,
                until_taken=bool((is_an_offer or is_tested) and is_kept),
                once_in_all=bool(limit.once_per and limit.is_of_several and is_the_owners),
                shares_limit=bool(number and (once or limit.once_per)),
            )
            for number, (one, all) in enumerate(hooked)
        )

    return [times.for_the_game(scope, Draft("time", scope, inner, make))], rest


def _may_come_to_nothing(body: m.Block) -> bool:
    """Whether all of it hangs on a test, and perhaps on an offer under that."""
    if len(body) != 1 or not isinstance(body[0], m.If) or body[0].otherwise:
        return False
    first, *rest = body[0].body
    return not (rest and isinstance(first, m.May | m.If))


def _note_any_kind(scope: Scope, node: s.Trigger, rest: s.Statement, timing: str) -> None:
    """`Whenever you would lose goods, lose 1 fewer` does not know which were to be lost."""
    noun = phrases.head(node.events[0].object)
    sort = noun and noun.means("sort")
    is_a_piece = sort and sort.name in scope.symbols.in_category("piece")
    is_the_amount = any(word.name == "that many" for word in s.words(rest))
    if is_a_piece and is_the_amount and timing == "instead of" and scope.trial.is_prose:
        scope.trial.assumes("these are taken to be chosen anew, of any kind")
    actions = [one for one in s.nodes(rest) if isinstance(one, s.Action)]
    is_one_more = actions and actions[0].object and omissions.number_in(actions[0].object)
    has_kinds = is_a_piece and sort and not scope.symbols.sorts[sort.name].per_player
    if has_kinds and is_one_more and timing != "instead of" and scope.trial.is_prose:
        scope.trial.assumes("this is taken to be of any kind; if not, write `of that kind`")


def _expect_something_instead(node: s.Trigger, whole: object) -> None:
    """Where what is to happen instead cannot, the action would be lost for nothing."""
    for hook in find(whole, m.Hook):
        first = hook.body[0] if hook.body else None
        is_tested = isinstance(first, m.If) and not first.otherwise
        is_tested |= isinstance(first, m.Group) and any(find(first, m.Require))
        if is_tested or isinstance(first, m.Purchase):
            hint = "write it like `Whenever you would ..., if ..., ... instead.`"
            raise unclear("this does not say what happens otherwise", node, hint)


def note_whose_limit(scope: Scope, limit: Limit, rest: s.Statement) -> None:
    """What only its owner does is limited in all. What the others do may be limited for each."""
    subjects = (one.subject for one in s.nodes(rest) if isinstance(one, s.Clause))
    is_by_others = any([word.built_in for word in s.words(who)] != ["you"] for who in subjects)
    if limit.is_of_several and (is_by_others or isinstance(rest, s.Below)):
        scope.trial.assumes("the limit is taken to be for each player who sets this off")


def _on_reaching(node: s.Trigger, rest: s.Statement) -> tuple[s.Trigger, s.Statement]:
    """`when you reach 10 coins` is the first time that you gain coins and then have so many."""
    event, *others = node.events
    on = plainer.link(event, "on")
    unit = phrases.head(on.value) if on else phrases.head(event.object)
    amount = event.object if on or not isinstance(event.object, s.Phrase) else event.object.amount
    if others or not unit or not isinstance(amount, s.Word) or len(event.links) > bool(on):
        raise unclear("this does not say what is reached", event, "like `10 coins`")
    if amount.value == 0 or (node.who and [w.name for w in s.words(node.who)] != ["you"]):
        hint = "write it like `Whenever a player loses coins, if they have no coins, ...`"
        raise unclear("only your own gains can reach a number", node, hint)
    word = event.verb
    who = s.Phrase(word.standing_for("acting player"))
    has = s.Claim(who, s.Having(None, word.standing_for("has"), s.Phrase(unit, amount=amount)))
    gain = s.Action(word.standing_for("gain"), s.Phrase(unit))
    tested = s.Led(s.Condition(word.standing_for("if"), has), None, rest)
    return node.but(events=(gain,), once=word), tested


def _timing(trial: Trial, node: s.Trigger, rest: s.Statement) -> tuple[Any, s.Statement]:
    """Below a colon, `when` comes before the action. In a sentence, it follows it."""
    said = node.word.name
    if node.word.text.lower() == "if" and not node.would and not node.within:
        raise Impossible
    if {"who", "whoever"} & set(trial.text(node.word).lower().split()) and not node.once:
        trial.assumes("this is taken to happen each time, and not once for each player")
    if plain := sequels.without_instead(rest):
        return "instead of", plain
    first = rest.first if isinstance(rest, s.Clauses) and trial.is_prose else rest
    actions = [one for one in s.nodes(first) if isinstance(one, s.Action)]
    own: s.Tree = tuple(actions[:1]) if trial.is_prose else rest  # more may follow it
    is_a_change = any(one.type in ("MORE_THAN", "FRACTION") for one in s.words(own)) and any(
        one.name == "that many" for one in s.words(own)
    )
    verbs = {
        MOVING.get(one.verb.built_in) for one in s.nodes((node, own)) if isinstance(one, s.Action)
    }
    who = [word.built_in or word.name for word in s.words(node.who or ())] or ["you"]
    doer = (
        [word.built_in for word in s.words(first.subject)]
        if isinstance(first, s.Clause)
        else ["you"]
    )
    is_a_change &= doer in (who, ["they"]) or not trial.is_prose
    is_a_multiple = trial.is_prose and any(one.type == "FRACTION" for one in s.words(rest))
    is_a_change &= len(verbs) == 1 and not (is_a_multiple and _ON_TOP & {*trial.sentence.words})
    if is_a_change and (node.would or omissions.number_in(_first_object(rest))):
        return "instead of", rest  # `when you would lose coins, lose 1 less`
    if trial.is_prose:
        _expect_no_later_change(trial, node, rest)
    if is_a_change and is_a_multiple:
        trial.assumes("this is taken to be as well; to replace the other, add `instead`")
    if node.would and trial.is_prose and not (_ON_TOP | _AHEAD) & {*trial.sentence.words}:
        message = "this is taken to happen first, and as well; to replace it, add `instead`"
        trial.assumes(message, before(rest, "first"))
    if node.would or said == "before":
        return "when", rest
    is_tested = isinstance(rest, s.Led) and isinstance(rest.opener, s.Condition)
    last = rest.statement if is_tested and isinstance(rest, s.Led) else rest
    is_a_block = isinstance(last, s.Below) and node.word.text.lower() in ("when", "whenever")
    return said if is_a_block or said == "instead of" else "after", rest


def _expect_no_later_change(trial: Trial, node: s.Trigger, rest: s.Statement) -> None:
    """`lose 1 less` can only take the place of a loss. As a further one, it would be more."""
    watched = {MOVING.get(one.verb.built_in) for one in node.events}
    for action in (one for one in s.nodes(rest) if isinstance(one, s.Action)):
        words = s.words(action.object or ())
        left_out = [one for one in words if one.name == "that many"]
        is_less = any(trial.sentence.words[one.start] in ("less", "fewer") for one in left_out)
        is_anothers = patterns.is_of_others(node.who) and not sentences.carries_on(action)
        if is_less and MOVING.get(action.verb.built_in) in watched and not is_anothers:
            hint = "put this first, or write `would ... instead`"
            raise unclear("this cannot change what has happened", action, hint)


def _first_object(node: s.Tree) -> s.Value:
    first = next(one for one in s.nodes(node) if isinstance(one, s.Action))
    return first.object or first.verb


def _cap(scope: Scope, who: s.Value | None, node: s.Action) -> m.Cap:
    """`you may not have more than 8 food`."""
    had = node.object
    if (
        not isinstance(had, s.Quantified)
        or had.word.name != "more than"
        or node != s.Action(node.verb, had)
    ):
        raise mistake(
            "wrong-shape", "only an amount can be forbidden", node, "like `more than 8 ...`"
        )
    what, most = values.counted(scope, had.value, "owned")
    everyone = coercions.of_sorts(scope, ("player",), "any")
    players = (
        everyone if patterns.is_nobody(who) else values.value(scope, who) if who else scope.subject
    )
    resource, word = values.resource_of(what), phrases.only_word(had.value.but(amount=None))
    sort = word and word.means("sort")
    if most is None or not (resource or sort):
        raise mistake("wrong-type", "only a resource or a sort of piece can be limited", had)
    span, players = scope.trial.sentence.span, coercions.several(coercions.players(players, node))
    return m.Cap(span, players, resource, most, sort.name if sort else "")


def _in_the_active(what: s.Value, node: s.Modified, action: s.Action) -> tuple[s.Value, s.Modified]:
    """`no gems may be gained` is `nobody may gain gems`."""
    is_none = isinstance(what, s.Quantified) and what.word.name == "no"
    if is_none == (node.manner.name != "may") or any(
        isinstance(one, s.Owner) for one in s.nodes(what)
    ):
        raise unclear("this does not say who may not", what, "write `nobody may ...`")
    done = action.but(
        verb=action.verb.but(type="VERB"),
        object=what.value if is_none and isinstance(what, s.Quantified) else what,
    )
    return s.Phrase(node.manner.standing_for("nobody")), s.Modified(
        node.manner.standing_for("may"), done
    )


def prohibitions(scope: Scope, who: s.Value | None, node: s.Predicate) -> list[Item]:
    """Empty if this forbids nothing."""
    if patterns.is_nobody(who) and scope.lasting and isinstance(node, s.Action | s.Either):
        node = s.Modified(next(s.words(node)).standing_for("may"), node)  # nobody gains food
    if not isinstance(node, s.Modified):
        return []
    if who and isinstance(node.predicate, s.Action) and node.predicate.verb.type == "DID":
        return prohibitions(scope, *_in_the_active(who, node, node.predicate))
    if node.manner.name not in (("may",) if patterns.is_nobody(who) else ("may not", "may never")):
        return []
    is_a_cap = isinstance(node.predicate, s.Action) and node.predicate.verb.built_in == "have"
    is_for_good = node.manner.name == "may never" or is_a_cap
    if (is_for_good or scope.trial.is_prose) and not scope.lasting:
        if not is_for_good:
            scope.trial.assumes("this is taken to last all game; if not, begin `This round,`")
        game = times.during(scope, "game")
        game.body += prohibitions(game.scope, who, node)
        return [game]
    if is_a_cap and isinstance(node.predicate, s.Action):
        _expect_lifetime(scope, node)
        return [_cap(scope, who, node.predicate)]
    if who and filters.is_ranked(who) and scope.trial.is_prose:
        scope.trial.assumes("this is taken to be whoever that is at each moment, and not as of now")
    forbidden, condition = node.predicate, None
    if isinstance(forbidden, s.Trailed) and isinstance(forbidden.trailer, s.Condition):
        condition, forbidden = forbidden.trailer, forbidden.predicate
    found: list[Item] = []
    named = forbidden.options if isinstance(forbidden, s.Either) else (forbidden,)
    actions = [one for one in named if isinstance(one, s.Action)]
    if len(actions) < len(named):
        raise mistake("wrong-shape", "a prohibition names actions, joined by `or`", forbidden)
    for action in events.named(scope, actions):
        is_bounded = (
            isinstance(action.object, s.Quantified) and action.object.word.name == "more than"
        )
        if is_bounded and scope.trial.format > 1:
            scope.trial.assumes("this is taken to forbid the whole action, and not only the excess")
        pattern, verb = patterns.of_action(scope, who, action)
        found.append(m.Forbid(scope.trial.sentence.span, pattern.finish(verb, condition)))
    _expect_lifetime(scope, node)  # last, since a reading that only lacks it is not struck out
    return found


def treatment(scope: Scope, node: s.Treat) -> m.Treat:
    """`treat your price as ...`, `treat the worth of gems as ...`, `treat them as ready`."""
    _expect_lifetime(scope, node)
    target, content = node.term, node.formula.content
    quality = phrases.only_word(content) if isinstance(content, s.Value) else None
    word = phrases.head(target)
    meaning = word and (word.means("attribute") or word.means("noun"))
    adjective = quality and quality.means("adjective")
    owner: s.Value | None
    about: s.Value | None
    if adjective and not (meaning and meaning.category == "attribute"):
        id, owner, about = adjective.name, None, target
    elif meaning and _is_only_a_term(target) and isinstance(target, s.Phrase):
        id, adjective = meaning.name, None
        owner, about = target.owner and target.owner.who, target.of and target.of.value
        if meaning.category == "noun" or about is None:
            owner, about = (owner or about, None) if meaning.category == "noun" else (None, owner)
    else:
        hint = "declare it under `terms`"
        raise mistake("wrong-type", "only a term can be treated as something else", target, hint)
    said = set(scope.trial.sentence.words)
    is_for_a_time = any(period in said for period in scope.symbols.periods) and scope.trial.is_prose
    is_yours = owner and any(word.name == "you" for word in s.words(owner))
    if is_for_a_time and is_yours and said.isdisjoint(("you", "your")):
        scope.trial.assumes(
            "this is taken to hold only for you; for all, write `everyone's ... is`"
        )
    term = meanings.term(scope, id, target)
    if term.slots and about is None:
        raise mistake("wrong-shape", "this does not say of what", target, f"like `{id}`")
    if not (term.slots or owner) and scope.this and scope.trial.is_prose:
        assert isinstance(target, s.Phrase)
        own = instead_of(target.article, "your") if target.article else before(target, "your")
        if not scope.trial.fork(spelt([own]), spelt([(*own[:2], "any player's")])):
            owner = scope.standing_for(scope.you, target)
    _note_another_unit(scope, node, scope.symbols.terms[id].word)
    pattern = patterns.Pattern(scope, owner, None)
    for slot in term.slots:
        pattern.thing(slot.name, slot.type, about)
    type = term.formula.value.type
    usual = scope.variable("usual", type)
    names = zip((e.Local(v.type, v) for v in pattern.variables), pattern.described, strict=True)
    inner = pattern.inner = pattern.inner.inner(treating=Treating(id, usual, tuple(names)))
    value = e.Constant(TRUTH, True) if adjective else values.formula(inner, node.formula)
    value = coercions.to_type(inner, value, type, node.formula)
    if not type.many:
        coercions.one(value, node.formula)
    span = scope.trial.sentence.span
    return m.Treat(span, pattern.finish(id, node.condition), usual.variable, value)


def _note_another_unit(scope: Scope, node: s.Treat, term: str) -> None:
    """`1 brick less` lowers a price, whatever that is paid in. Only a phrase can tell which."""
    counted = (one for one in s.nodes(node.formula) if isinstance(one, s.Phrase) and one.amount)
    unit = phrases.head(next(counted, None))
    if not unit or any(word.name == "per" for word in s.words(node.formula)):
        return
    texts = (yaml_values.text(one.node, "does") for one in scope.symbols.phrases.values())
    paid_in = re.findall(rf"\b{re.escape(fold(term))}\W* (\w+)", fold(" ".join(texts)))
    if scope.trial.is_prose and not any(one.startswith(unit.name[:4]) for one in paid_in):
        scope.trial.assumes(f"this is taken to change the {term}, whatever that is paid in")


def _is_only_a_term(node: s.Value) -> bool:
    return isinstance(node, s.Phrase) and not (
        node.place or node.filters or node.describers or node.amount
    )
