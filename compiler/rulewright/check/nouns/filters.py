"""What narrows or orders a collection: `with`, `whose`, `that`, `where` and `ranked by`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from rulewright.check import yaml_values
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    claims,
    coercions,
    comparisons,
    deeds,
    holdings,
    kinds,
    lists,
    meanings,
    phrases,
    plainer,
    ties,
    values,
)
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Mention, Scope
from rulewright.check.verbs import tracks
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, PLAYER, PLAYERS, TRUTH, Variable
from rulewright.model.walk import walk
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key

_SUPERLATIVES = {"most": True, "highest": True, "fewest": False, "lowest": False}
_ONLY_TIED = re.compile(r"(?<!or )(?<!or is )(?<!or are )\btied for")
_RANKS = {"second": 1, "third": 2}  # how many amounts lie ahead


def apply(scope: Scope, things: e.Expression, node: s.Phrase) -> e.Expression:
    """`where` says which are in the running, so it comes before `the highest`, wherever
    it stands.
    """
    first = next((n for n, one in enumerate(node.filters) if superlative(one)), len(node.filters))
    early = [*node.filters[:first], *(f for f in node.filters[first:] if isinstance(f, s.Where))]
    for written in [*early, *(one for one in node.filters if one not in early)]:
        things = _narrowed(scope, things, written, node)
    return things


def _narrowed(
    scope: Scope, things: e.Expression, written: s.Filter, node: s.Phrase
) -> e.Expression:
    candidate = scope.variable(coercions.noun(things.type), things.type.one)
    variable = candidate.variable
    style: e.FilterStyle
    match written:
        case s.Afterword() if written.word.name == "of that kind":
            return kinds.narrowed_to_that(scope, things, written)
        case s.Afterword() if written.word.name == "in total" and node.filters[:-1]:
            raise mistake("misplaced-word", "only a count can be a total here", written)
        case s.Afterword() | s.Done() if is_spent(written):
            return things
        case s.Afterword() | s.Done() | s.Held() | s.Beyond():
            raise mistake("misplaced-word", "these words cannot stand here", written)
        case s.Ranking():
            return e.Ranked(
                things.type, things, variable, keys(scope, candidate, written.keys.parts)
            )
        case s.With() if superlative(written):
            return best(scope, things, candidate, written.holding)
        case s.With():
            if scope.trial.is_prose and _is_broken_off(written.holding):
                raise Impossible
            style, test = "with", holdings.having(scope, candidate, written.holding)
        case s.Whose():
            inner = about(scope, candidate)
            part = values.value(inner, written.part)
            spoken = _speaking_of(scope, candidate)
            style, test = "whose", claims.state(spoken, part, written.state, numbers_of=inner)
        case s.That():
            style, test = (
                "that",
                claims.state(_speaking_of(scope, candidate), candidate, written.state),
            )
        case s.Where():
            style, test = "where", _where(scope, candidate, written, node)
        case _:
            assert_never(written)
    pairs = (one for one in walk(test) if isinstance(one, e.Compare | e.Relation))
    is_trivial = any(one.left == one.right and looks_at(one, variable) for one in pairs)
    if is_trivial and scope.trial.is_prose:
        raise unclear("this compares each one with itself", written, "say whom it is compared with")
    if not looks_at(test, variable):
        noun = scope.trial.text(node.head)
        message = f'this is the same for every "{noun}", so it tells none apart'
        hint = "say `it` or `its` for the one in question, or make this an `if`"
        scope.trial.refuse(mistake("idle-word", message, written, hint))
    return e.Filter(things.type, things, variable, test, style)


def _speaking_of(scope: Scope, candidate: e.Local) -> Scope:
    """In `each player who is in a town with their ship`, it is that player's ship."""
    if not coercions.is_player(candidate.type) or not scope.trial.is_prose:
        return scope
    mentions = (*scope.mentions, Mention(candidate, "player"))
    return scope.inner(mentions=mentions, candidate=candidate)


def done_in(node: s.Phrase) -> s.Done | None:
    return next((one for one in node.filters if isinstance(one, s.Done)), None)


def is_spent(written: s.Filter) -> bool:
    """Whether it has done its work in finding the noun, and narrows no further."""
    if isinstance(written, s.Afterword):
        return written.word.name in ("of choice", "anywhere", "in total") or written.word.type in (
            "HELD",
            "HAS",
        )
    return isinstance(written, s.Done)


def looks_at(node: object, variable: Variable) -> bool:
    """Who a test was said of does not count, only what it reads."""
    if isinstance(node, e.Local):
        return node.variable == variable
    if isinstance(node, tuple):
        return any(looks_at(part, variable) for part in node)
    said_of = "holder" if isinstance(node, e.Compare | e.Exists) else "type"
    parts = getattr(node, "__dict__", {}).items()
    return any(looks_at(part, variable) for name, part in parts if name not in ("type", said_of))


def _where(scope: Scope, candidate: e.Local, written: s.Where, node: s.Phrase) -> e.Expression:
    inner = scope.with_actor(candidate) if coercions.is_player(candidate.type) else scope.inner()
    inner.mentions += (Mention(candidate),)
    inner.alias, inner.speaks_of_actor = "", True
    common = isinstance(node.head, s.Word) and node.head.means("sort", "general")
    noun = common.name if common else coercions.noun(candidate.type)
    inner.names[scope.alias or key(noun)] = candidate
    test = claims.test(inner.inner(), written.test)
    if looks_at(test, candidate.variable):
        return test
    return claims.test(inner.inner(here=candidate), written.test)


def about(scope: Scope, thing: e.Expression) -> Scope:
    """The scope in which a bare word is something that `thing` has."""
    if not coercions.is_player(thing.type):
        return scope.inner(focus=thing)
    return scope if thing == scope.subject else scope.with_actor(thing, speaks_of_actor=True)


def _is_broken_off(had: s.Holding) -> bool:
    """In `with a gem, or 1 point`, the comma ends the description."""
    return isinstance(had, s.Listed) and had.joiner.text.startswith(",") and len(had.parts) == 2


def _measures(holding: s.Holding) -> Sequence[s.Value]:
    if isinstance(holding, s.Comparison | s.Valued):
        return ()
    return holding.parts if isinstance(holding, s.Keys) else (holding,)


def superlative(written: s.Filter) -> bool:
    return isinstance(written, s.With) and is_superlative(written.holding)


def is_ranked(node: s.Tree) -> bool:
    nouns = (one for one in s.nodes(node) if isinstance(one, s.With | s.That))
    held = (one for noun in nouns for one in s.nodes(noun) if isinstance(one, s.With | s.Having))
    return any(is_superlative(one.holding) for one in held)


def is_superlative(holding: s.Holding) -> bool:
    return any(_leading(one, *_SUPERLATIVES) for one in _measures(holding)[:1])


def best(
    scope: Scope, things: e.Expression, candidate: e.Local, holding: s.Holding
) -> e.Expression:
    """Those with the second highest amount are the best of what is left."""
    first, *others = _measures(holding)
    word: Any = _leading(first, *_SUPERLATIVES)
    rank, alone, unique = (_leading(first, *names) for names in (_RANKS, ["strictly"], ["unique"]))
    if _leading(first, "joint") and _ONLY_TIED.search(" ".join(scope.trial.sentence.words)):
        scope.trial.assumes("a lead with no tie is taken to count too")
    _note_a_lead_in_points(scope, first)
    ranks = keys(scope, candidate, [_without(first, rank, alone, "joint"), *others])
    found = e.Best(things.type, things, candidate.variable, ranks, word, bool(unique))
    measured = {
        one.name for word in (*scope.rule.nouns, *scope.trial.nouns)[-1:] for one in word.meanings
    }
    moved = (deed.noun.meanings[0].name for deed in deeds.so_far(scope) if deed.noun)
    if rank and scope.trial.is_prose and measured.intersection(moved):
        scope.trial.assumes("this is taken to rank them as they stand after what came before")
    for _ in range(_RANKS.get(rank, 0)):
        found = replace(found, source=e.Operation(things.type, "except", found.source, found))
    if rank and word == "most" and scope.trial.is_prose and not _may_place_with_none(scope):
        has_some = e.Compare(TRUTH, ">", ranks[0].measure, e.Constant(NUMBER, 0))
        placed = e.Filter(things.type, found.source, candidate.variable, has_some, "that")
        found = replace(found, source=placed)
    return e.Select(things.type.one, found, "sole") if alone else found


def _note_a_lead_in_points(scope: Scope, measure: s.Value) -> None:
    """After `Advance on the guild track.`, `the leader` may be the one on that track."""
    noun, said = phrases.head(measure), scope.trial.text(measure).lower()
    is_implied = noun and noun.name == "victory points" and re.search("lead|place|trailing", said)
    if is_implied and "point" not in said and tracks.named_so_far(scope):
        scope.trial.assumes("this is taken to be by points; if not, add `on the ... track`")


def _may_place_with_none(scope: Scope) -> bool:
    if "zero places" in scope.symbols.defaults.entries:
        return yaml_values.flag(scope.symbols.defaults, "zero places")
    scope.trial.assumes("whoever has none is taken to have no place; `zero places` settles it")
    return False


def leads(scope: Scope, player: e.Expression, holding: s.Holding) -> e.Expression:
    """`you have the most coins`."""
    if not coercions.is_player(player.type):
        hint = "write `is among the ... with the most ...`"
        raise unclear("this does not say among which it has the most", holding, hint)
    if player == scope.you and scope.trial.is_prose:
        holding = s.rewritten(holding, comparisons.in_their_own_place)
    players = e.Players(PLAYERS, scope.you)
    leaders = best(scope, players, scope.variable("player", PLAYER), holding)
    if isinstance(leaders, e.Best) and not _leading(_measures(holding)[0], "joint"):
        hint = "write `the joint most` if a tie counts, or `strictly the most` if not"
        leaders = ties.the_one(scope, leaders, holding, hint)
    return e.Relation(TRUTH, "among" if leaders.type.many else "same", player, leaders)


def extreme(scope: Scope, head: s.Word | s.Brackets, written: s.Value) -> e.Expression | None:
    """`the cost of the cheapest card` is one number, however many cards tie."""
    if not isinstance(head, s.Word) or not isinstance(written, s.Phrase):
        return None
    written = plainer.phrase(scope, written) if written.describers else written
    last = written.filters[-1] if written.filters else None
    if not isinstance(last, s.With) or not superlative(last) or len(_measures(last.holding)) > 1:
        return None
    (by,) = _measures(last.holding)
    word = phrases.head(by)
    if word is None or word.name != head.name or word.plural:
        return None
    all = values.value(scope.inner(wanted="to have"), written.but(article=None))
    operation: Any = "highest" if _SUPERLATIVES[_leading(by, *_SUPERLATIVES)] else "lowest"
    each = meanings.attribute(scope, all, head)
    return e.Aggregate(NUMBER, operation, each) if each and each.type == NUMBERS else None


def keys(scope: Scope, candidate: e.Local, measures: Sequence[s.Value]) -> tuple[e.Key, ...]:
    found = []
    for written in measures:
        word = _leading(written, *_SUPERLATIVES)
        measured = measure(scope, candidate, _without(written, word, "unique"))
        if not looks_at(measured, candidate.variable):
            message = "this is the same for each, so it puts none ahead"
            scope.trial.refuse(mistake("idle-word", message, written, "say `its` or `their`"))
        earliest = isinstance(measured, e.Attribute) and measured.name == "turn order"
        found.append(e.Key(measured, _SUPERLATIVES.get(word, not earliest)))
    return tuple(found)


def measure(scope: Scope, candidate: e.Expression, written: s.Value) -> e.Expression:
    inner = about(scope, candidate).inner(wanted="to have", picks=False)
    of = written.of if isinstance(written, s.Phrase) else None
    if of and any(one.built_in == "them" for one in s.words(of)) and scope.trial.is_prose:
        raise unclear("this does not say among whom", of, "write `the player among them with ...`")
    if (
        isinstance(written, s.Phrase)
        and (word := phrases.head(written))
        and word.built_in != "ditto"
    ):
        scope.trial.nouns.append(word)
        scope.trial.measures.append(written)
    place = written.place if isinstance(written, s.Phrase) else None
    is_listed = place and isinstance(place.value, s.Listed) and "both" in scope.trial.sentence.words
    is_each = place and (claims.is_some_place(place.value) or phrases.is_each(place.value))
    if place and (is_each or is_listed) and scope.trial.is_prose:
        hint = "begin `For each ...,`, or write the plural for all together"
        raise unclear("this may be in each by itself, or in all", place, hint)
    if isinstance(written, s.Listed) and written.joiner.name == "or" and scope.trial.is_prose:
        scope.trial.assumes("these are taken to be added up", instead_of(written.joiner, "and/or"))
    if isinstance(written, s.Listed):
        return coercions.number(inner, lists.counted_together(inner, written), written)
    return values.number(inner, written)


def _leading(node: s.Value, *names: str) -> str:
    """Which of these built-in words stands before the noun, if any."""
    if isinstance(node, s.Listed):
        return _leading(node.parts[0], *names)
    if not isinstance(node, s.Phrase):
        return ""
    words = (node.owner.who if node.owner else node).describers
    return next((word.built_in for word in words if word.built_in in names), "")


def _without(node: s.Value, *names: str) -> s.Value:
    if isinstance(node, s.Listed):
        return node.but(parts=(_without(node.parts[0], *names), *node.parts[1:]))
    if not isinstance(node, s.Phrase) or not _leading(node, *names):
        return node
    if node.owner and isinstance(who := _without(node.owner.who, *names), s.Phrase):
        return node.but(owner=node.owner.but(who=who))
    kept = tuple(
        word for word in node.describers if not word.built_in or word.built_in not in names
    )
    word = phrases.head(node)
    return node.but(
        describers=kept, article=None, quantified=bool(word and not word.means("place"))
    )
