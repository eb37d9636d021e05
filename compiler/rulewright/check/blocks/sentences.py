"""A sentence: its clauses, who acts in each, and the words that open it."""

from __future__ import annotations

from typing import assert_never

from rulewright.check.blocks import (
    actors,
    drafts,
    lasting,
    openers,
    options,
    predicates,
    trailers,
)
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    claims,
    filters,
    phrases,
    values,
)
from rulewright.check.readings.trial import LIKELY, UNLIKELY, after, before, spelt
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import means_each
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import find
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Edit
from rulewright.syntax.vocabulary import key

_OUTCOMES = ("bid", "roll", "outlay")  # of an action, so nobody leads in them before it


def statement(scope: Scope, node: s.Statement) -> list[Item]:
    span = scope.trial.sentence.span
    match node := trailers.with_time_in_front(scope, node):
        case s.Led():
            return openers.led(scope, node)
        case s.Clauses():
            return _clauses(scope, node)
        case s.Let():
            return [_let(scope, node)]
        case s.Require():
            predicates.expect_no_lifetime(scope, node)
            return [m.Require(span, claims.test(scope, node.test))]
        case s.Treat():
            return [lasting.treatment(scope, node)]
        case s.Shorthand():
            message = "this names something, but does not say what happens"
            raise mistake("syntax", message, node, "begin with an action, such as gain or pay")
        case s.Clause():
            return lasting.prohibitions(scope, node.subject, node.predicate) or actors.clause(
                scope, node
            )
        case (
            s.Action()
            | s.Below()
            | s.Menu()
            | s.Modified()
            | s.Series()
            | s.Either()
            | s.Purchase()
            | s.Trailed()
            | s.Grouped()
            | s.Caused()
        ):
            return lasting.prohibitions(scope, None, node) or _without_a_subject(scope, node)
        case _:
            assert_never(node)


def _without_a_subject(scope: Scope, node: s.Predicate) -> list[Item]:
    """Below `when another player ...:`, an order may be to them or to you."""
    verb = first_verb(node)
    is_of_the_card = scope.subject == scope.you and carries_on(node) and scope.trial.is_prose
    if isinstance(node, s.Modified) and node.manner.text.lower() in ("each", "all", "both"):
        raise Impossible  # this is the subject
    if is_of_the_card and verb and verb.built_in in ("give", "pay"):
        raise Impossible  # in `Gives 1 gem.`, it is not the player who gives
    if (
        scope.watches_others
        and scope.subject != scope.you
        and first_verb(node)
        and not carries_on(node)
    ) and scope.trial.fork(*(spelt([before(node, who)]) for who in ("they", "you"))):
        return actors.directly(scope, scope.you, node)
    return predicates.whole(scope, node)


def says_when(node: s.Statement) -> bool:
    return isinstance(node, s.Led) and isinstance(node.opener, s.Time)


def first_verb(node: s.Statement) -> s.Word | None:
    """The verb of a clause that has no subject."""
    if isinstance(node, s.Led):
        return first_verb(node.statement)
    if isinstance(node, s.Clauses):
        return first_verb(node.first)
    if isinstance(node, s.Clause | s.Let | s.Require | s.Treat):
        return None
    return next((one.verb for one in s.nodes(node) if isinstance(one, s.Action)), None)


def carries_on(node: s.Statement) -> bool:
    """Whether it has no subject, and its verb's ending shows that it needs one: `discards
    a card`.
    """
    verb = first_verb(node)
    return bool(verb and verb.meanings[0].form == "third")


def in_prose(scope: Scope, outer: Scope, node: s.Statement) -> None:
    """An order is to the reader, whoever was spoken of. Only a colon hands it to someone else."""
    if not carries_on(node):
        scope.subject, scope.speaks_of_actor = outer.subject, False


def _clauses(scope: Scope, node: s.Clauses) -> list[Item]:
    first, joiner, rest = node
    if joiner.name == "or":
        return [_either_player(scope, node)]
    if not isinstance(first, s.Clause):
        return predicates.whole(scope, s.Series(first, joiner, rest))
    together = first.but(predicate=s.Series(first.predicate, joiner, rest))
    is_with_you = isinstance(first.subject, s.Listed) and scope.trial.is_prose
    is_with_you = is_with_you and any(word.built_in == "you" for word in s.words(first.subject))
    if joiner.name == "else" or carries_on(rest) or (_is_about_them(rest) and not is_with_you):
        return actors.clause(scope, together)
    if scope.trial.format == 1 or not scope.trial.fork(LIKELY, UNLIKELY):
        done = len(scope.trial.deeds)
        items = actors.clause(scope.inner() if scope.trial.format == 1 else scope, first)
        is_a_loop = isinstance(items[-1], Draft) and items[-1].kind == "actor"
        if scope.trial.format > 1:
            _expect_a_tie_rule_for_each(first, rest)
            _note_an_offer(scope, first, joiner)
            later = statement(scope, rest)
            is_of_an_outcome = any(word.name in _OUTCOMES for word in s.words(rest))
            is_ahead = not is_of_an_outcome and _is_ranked_at_the_start(scope, joiner, later)
            ahead = [later.pop(0)] if is_ahead else []
            return drafts.extend(scope, [*ahead, *items], later)
        del scope.trial.deeds[done:]  # that was only a look at it
        is_the_same = (
            isinstance(rest, s.Clause)
            and len({scope.trial.text(one.subject).lower() for one in (first, rest)}) == 1
        )
        if is_a_loop or (isinstance(rest, s.Clause) and not is_the_same):
            scope.trial.keeps(Switch.SEQUEL_IN_THE_LOOP, as_a_block(first))
    if isinstance(rest, s.Clause) and filters.is_ranked(rest.subject) and scope.trial.is_prose:
        scope.trial.assumes("the second player is taken to be found only after the first has acted")
    return actors.clause(scope, together)


def _is_ranked_at_the_start(scope: Scope, joiner: s.Word, later: list[Item]) -> bool:
    """In `the poorest gains 10 coins and the richest loses 1`, both are found before either."""
    who = later[0] if later else None
    if joiner.name != "and" or not scope.trial.is_prose or not isinstance(who, drafts.Promise):
        return False
    own = {one.variable for kind in (e.Best, e.Filter) for one in find(who.players, kind)}  # type: ignore[attr-defined]
    needs = {one.variable for one in find(who.players, e.Local)} - own - {scope.you.variable}
    if needs or not any(find(who.players, e.Best)):
        return False
    scope.rule.spoken_for.add(who.name.variable)
    return True


def _note_an_offer(scope: Scope, first: s.Clause, joiner: s.Word) -> None:
    is_an_offer = predicates.has_manner(first.predicate, "may")
    if is_an_offer and not means_each(first.subject) and scope.trial.is_prose:
        message = f'what follows "{joiner.text.strip(", ")}" is taken to happen in any case'
        scope.trial.assumes(f"{message}; if not, write `If you do, ...`")


def _expect_a_tie_rule_for_each(first: s.Clause, rest: s.Statement) -> None:
    def tie_rules(node: s.Tree) -> list[s.Word]:
        return [word for word in s.words(node) if word.name.startswith("ties")]

    if filters.is_ranked(first) and not tie_rules(first) and (rules := tie_rules(rest)):
        hint = "make two sentences, each with its own words on ties"
        raise mistake("unstated-tie", "this may be about one tie, or both", rules[0], hint)


def _either_player(scope: Scope, node: s.Clauses) -> Draft:
    """`they lose 2 points, or you gain 2 coins`, where it is plain who chooses."""
    if scope.pricing != "option":
        hint = "begin with `Choose one:`, or `Each opponent chooses one:`"
        raise unclear("this does not say who chooses", node.joiner, hint)
    menu = options.menu(scope, False)
    for clause in (node.first, node.rest):
        option = options.add(menu, scope.trial.text(clause))
        option.body += statement(option.scope, clause)
    return menu


def as_a_block(node: s.Clause) -> Edit:
    is_secret = isinstance(node.predicate, s.Modified) and node.predicate.manner.name == "secretly"
    return after(
        node.predicate.manner
        if is_secret and isinstance(node.predicate, s.Modified)
        else node.subject,
        ":",
    )


def _is_about_them(node: s.Statement) -> bool:
    word = phrases.only_word(node.subject) if isinstance(node, s.Clause) else None
    return bool(word and word.built_in == "they")


def _let(scope: Scope, node: s.Let) -> m.Let:
    name = node.name
    value = values.formula(scope.inner(alias=name.name), node.formula)
    outer = scope.before_loop.get(key(name.name))
    if outer and any(
        used == outer for used in find(value, e.Local)
    ):  # a new name, which each pass would forget
        message = f'"{name.text}" cannot be changed: this would be forgotten after each pass'
        hint = "add things up with `total ... of ...`, or keep the count in a marker"
        raise mistake("wrong-shape", message, name, hint)
    local = scope.define(name.name, value.type)
    return m.Let(scope.trial.sentence.span, local.variable, value)
