"""Moving along a track, however it is said: `advance 2`, `gain 2 fame`, `move your marker back`."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from rulewright.check import yaml_values
from rulewright.check.mechanisms import spaces
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import coercions, lists, omissions, phrases, references, values
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, TRACK
from rulewright.syntax import tree as s

_A_SPACE = re.compile(r"(space|step|position) \d")
STEPS = ("space", "spaces", "step", "position")
_BACK = ("move back", "lose", "back", "down")
_FORWARD = ("advance", "gain", "get", "forward", "up")


def is_meant(node: s.Action) -> bool:
    """Whether `move`, `gain` or `lose` is about steps on a track."""
    if node.verb.built_in not in ("move", "gain", "get", "lose"):
        return False
    links = (one for one in node.links if one.word.name in ("on", "along", "up", "down"))
    if any(word.means("track") for link in links for word in s.words(link)):
        return True
    return node.verb.built_in == "move" and any(
        r.word.name in ("forward", "back") for r in node.remarks
    )


def _is_backwards(arguments: Arguments, verb: str, on: s.Link | None) -> bool:
    ways = arguments.remarks(lambda word: word.name in ("forward", "back"))
    said = {verb, on.word.name if on else "", *(one.word.name for one in ways)}
    back, forward = said.intersection(_BACK), said.intersection(_FORWARD)
    has_a_goal = any(one.word.name == "to" for one in arguments.action.links)
    if back and forward and has_a_goal:
        raise Impossible  # `back up to 3`
    if bool(back) == bool(forward) and (back or not has_a_goal):
        hint = "write `advance` or `move back`"
        raise unclear("this does not say which way", arguments.action, hint)
    return bool(back)


def advance(scope: Scope, arguments: Arguments, verb: str) -> m.Block:
    on = arguments.link("on", "along", "up", "down", "of")
    backwards, to = _is_backwards(arguments, verb, on), arguments.take("to")
    first, by = arguments.take(""), arguments.take("by")
    where, word = on and on.value, first and omissions.unit_of(first)
    if first and word and (word.built_in == "marker" or word.means("track")):
        is_an_amount = not isinstance(first, s.Phrase) or first.amount
        if word.means("track") and not where:
            where = s.Phrase(word)
        if not is_an_amount and isinstance(first, s.Phrase):
            _expect_own(scope, first)
            where, first = where or (first.place and first.place.value), None
    if first and by:
        raise arguments.no_fit(
            f'"{arguments.verb.text}" does not take this', f"{verb} 1 on the ... track"
        )
    if to and not where and any(one.means("resource") for one in scope.trial.nouns):
        raise unclear("this does not say what goes up or down", arguments.action, "name the track")
    tracks = _track(scope, arguments, where, verb)
    track = coercions.picked(scope, arguments.in_turn(scope, where, tracks) if where else tracks)
    if isinstance(track, e.Pick) and scope.trial.format > 1:
        scope.mention(e.Local(track.type, track.variable))
    rewards = not backwards and not arguments.remark("without rewards")
    written = first or by
    if to and not written:
        arguments.done()
        track = coercions.one(track, to)
        goal = _space(scope, to, track)
        if verb != "move" or spaces.has_one_way(scope, goal, track):
            return (spaces.move_to(scope, goal, track, verb, rewards),)
        return moved_to(scope, track, values.number(scope, goal), rewards)
    if to:
        raise Impossible
    mode, written = _mode(written)
    if mode == "any" and backwards:
        steps = steps_taken(scope, scope.subject, coercions.one(track, arguments.action))
    elif mode == "any":
        raise unclear("this does not say how far at most", arguments.action)
    else:
        steps = values.ONE if written is None else _steps(scope, arguments, written)
    arguments.done()
    choice, steps = _chosen(scope, mode, steps)
    if choice and backwards and isinstance(steps, e.Local):
        most = e.Union(NUMBERS, (choice[0].highest, steps_taken(scope, scope.subject, track)))
        choice = (replace(choice[0], highest=e.Aggregate(NUMBER, "lowest", most)),)
    if choice and isinstance(steps, e.Local):
        scope.mention(steps, "amount")
        scope.did(steps, "lose" if backwards else "gain")
    return (*choice, m.Advance(arguments.span, scope.subject, track, steps, backwards, rewards))


def _expect_own(scope: Scope, marker: s.Phrase) -> None:
    if marker.owner and values.value(scope, marker.owner.who) != scope.subject:
        raise mistake("wrong-shape", "this is another player's", marker, "begin with that player")


def _space(scope: Scope, node: s.Value, track: e.Expression) -> s.Value:
    """`space 3`, or `that player's space`."""
    number = values.without_unit(node, *STEPS)
    if not (number and isinstance(node, s.Phrase)) or node.amount:
        return number or node
    if not node.owner:
        scope.trial.refuse(unclear("this does not say which space", node, "like `space 3`"))
        return number
    player = coercions.one(coercions.players(values.value(scope, node.owner.who), node), node)
    return scope.standing_for(e.Position(NUMBER, player, track), node)


def _mode(node: s.Value | None) -> tuple[str, s.Value | None]:
    modes = {"up to": "up to", "at most": "up to", "any number of": "any"}
    if isinstance(node, s.Quantified) and node.word.name in modes:
        return modes[node.word.name], node.value
    return "", node


def _chosen(
    scope: Scope, mode: str, most: e.Expression
) -> tuple[tuple[m.ChooseNumber, ...], e.Expression]:
    if not mode:
        return (), most
    number, span = scope.variable("number", NUMBER, "named"), scope.trial.sentence.span
    return (
        m.ChooseNumber(span, scope.subject, number.variable, e.Constant(NUMBER, 0), most),
    ), number


def _track(scope: Scope, arguments: Arguments, where: s.Value | None, verb: str) -> e.Expression:
    chosen = [one.value for one in scope.mentions if one.value.type == TRACK]
    is_it = (word := phrases.only_word(where)) and word.built_in == "it"
    if chosen and where is None and scope.trial.is_prose and not named_so_far(scope):
        return references.found(scope, chosen[-1], arguments.verb)
    if where is None or (is_it and not chosen and len(named_so_far(scope)) == 1):
        only, *others = yaml_values.mapping(scope.symbols.root, "tracks").entries or [""]
        if others and scope.trial.is_prose and len(named := named_so_far(scope)) == 1:
            return e.Named(TRACK, "track", named.pop())
        if others or not only:
            message = f'something is missing after "{arguments.verb.text}"'
            raise arguments.no_fit(message, f"{verb} 1 on the ... track")
        return e.Named(TRACK, "track", only)
    if isinstance(where, s.Phrase) and lists.is_one(where.amount):
        if where.amount and scope.trial.text(where.amount).lower() == "another":
            raise Impossible  # it is a different one
        where = where.but(amount=None, quantified=True)
    value = values.value(scope, where)
    if isinstance(value, e.Position) and value.player == scope.subject:
        return value.track
    return coercions.narrow(scope, value, TRACK, where)


def named_so_far(scope: Scope) -> set[str]:
    """`They move back 1 on the guild track and you advance 1.`"""
    words = [word for _, tree in scope.rule.read for word in s.words(tree)]
    named = [meaning for word in words for meaning in word.meanings]
    said, vocabulary = scope.trial.sentence.words, scope.symbols.vocabulary
    for start in range(len(said)):
        spelt = (all for end, all in vocabulary.matches(said, start) if said[end - 1] == "track")
        named += chain(*spelt)
    return {meaning.name for meaning in named if meaning.category == "track"}


def _steps(scope: Scope, arguments: Arguments, written: s.Value) -> e.Expression:
    unit = omissions.unit_of(written)
    track = unit and unit.means("track")
    is_some = isinstance(written, s.Phrase) and (written.amount or written.determiner == "a")
    if is_some and unit and unit.means("sort", "kind", "card") and unit.name not in STEPS:
        hint = "write it like `move ... to ...`, or `advance 1 on the ... track`"
        scope.trial.refuse(mistake("wrong-type", "this is no number of steps", written, hint))
    written = arguments.with_rate(written)
    steps = values.number(
        scope, values.without_unit(written, *STEPS, *([track.name] if track else [])) or written
    )
    values.expect_at_least(0, steps, written, "write `move back`")
    limits = arguments.remarks(lambda word: word.type == "LIMIT")
    if limits and scope.trial.is_prose and _may_bound_the_track(scope, steps, limits[0]):
        hint = "test where the marker stands, or write `advance to space 5`"
        raise unclear("this may limit the steps, or the space that is reached", limits[0], hint)
    return values.limited(scope, steps, limits, unit if unit and unit.meanings else None)


def _may_bound_the_track(scope: Scope, steps: e.Expression, limit: s.Remark) -> bool:
    said = scope.trial.text(limit).lower()
    is_a_floor = limit.word.name != "most" and "at least" not in said
    return isinstance(steps, e.Constant) or is_a_floor or bool(_A_SPACE.search(said))


def position_of(scope: Scope, value: e.Expression) -> e.Position | None:
    if value.type == TRACK:
        return e.Position(NUMBER, scope.subject, value)
    return value if isinstance(value, e.Position) else None


def _over(more: e.Expression, less: e.Expression) -> e.Expression:
    both = (e.Operation(NUMBER, "minus", more, less), e.Constant(NUMBER, 0))
    return e.Aggregate(NUMBER, "highest", e.Union(NUMBERS, both))


def moved_to(scope: Scope, track: e.Expression, target: e.Expression, rewards: bool) -> m.Block:
    """Forwards, and then backwards. One of the two is no step at all."""
    span, now = scope.trial.sentence.span, e.Position(NUMBER, scope.subject, track)
    return (
        m.Advance(span, scope.subject, track, _over(target, now), False, rewards),
        m.Advance(span, scope.subject, track, _over(now, target), True, False),
    )


def steps_taken(scope: Scope, player: e.Expression, track: e.Expression) -> e.Expression:
    """How far a player could move back."""
    position = e.Position(NUMBER, player, track)
    declared = yaml_values.mapping(scope.symbols.root, "tracks")
    start = isinstance(track, e.Named) and yaml_values.number(
        yaml_values.mapping(declared, track.id), "from"
    )
    return e.Operation(NUMBER, "minus", position, e.Constant(NUMBER, start)) if start else position


def transfer(
    scope: Scope,
    verb: str,
    track: e.Expression,
    amount: m.Amount,
    other: e.Expression | None,
    noun: s.Word | None,
) -> m.Block:
    """A track is gained, paid and stolen as a resource is."""
    span, actor = scope.trial.sentence.span, scope.subject
    giver, taker = (other, actor) if verb == "gain" else (actor, other)
    count = amount.number
    if giver:
        held = steps_taken(scope, giver, track)
        most = e.Aggregate(NUMBER, "lowest", e.Union(NUMBERS, (count, held))) if count else held
    elif count is None:
        raise unclear("this does not say how many", scope.trial.sentence.span)
    else:
        most = count
    block: m.Block
    block, moved = _chosen(scope, "up to" * (amount.mode in ("up to", "any")), most)
    result = scope.result(
        None, "amount", NUMBER, verb, track.id if isinstance(track, e.Named) else "", noun
    )
    scope.trial.when_settled.append(lambda: scope.rule.tallies.add(result))
    block += (m.Let(span, result, moved),)
    steps = count if count and amount.mode == "exactly" and not other else e.Local(NUMBER, result)
    forward = m.Advance(span, actor, track, steps)
    if giver:
        block += (replace(forward, actor=giver, backwards=True, rewards=False),)
    return (*block, replace(forward, actor=taker)) if taker else block
