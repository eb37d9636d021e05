"""`Advance to the next inn space`, `move back to space 3 on the road track`."""

from __future__ import annotations

from rulewright.check import yaml_values
from rulewright.check.declarations.sections import TRACK_SPACE
from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import filters, meanings, phrases, values
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, Type
from rulewright.syntax import tree as s

_WAYS = {"advance": ("next", "nearest"), "move back": ("previous", "nearest")}
_SPACES = Type("thing", (TRACK_SPACE,), many=True)


def has_one_way(scope: Scope, goal: s.Value, track: e.Expression) -> bool:
    """Whether a bare `move to` has a direction that the marker's position cannot decide."""
    declared = yaml_values.mapping(scope.symbols.root, "tracks")
    names = [track.id] if isinstance(track, e.Named) else declared.entries
    is_circular = any(yaml_values.flag(yaml_values.mapping(declared, n), "circular") for n in names)
    return is_circular or bool(_way(goal))


def _way(goal: s.Value) -> str:
    return goal.describers[0].built_in if isinstance(goal, s.Phrase) and goal.describers else ""


def move_to(
    scope: Scope, goal: s.Value, track: e.Expression, said: str, rewards: bool
) -> m.Advance:
    if said not in _WAYS:
        said = {"next": "advance", "previous": "move back"}.get(_way(goal), "")
    if not said:
        raise unclear("this does not say which way", goal, "write `advance` or `move back`")
    target = _spaces(scope, goal, track, said) if _way(goal) else values.number(scope, goal)
    here, back = e.Position(NUMBER, scope.subject, track), said == "move back"
    steps = e.Operation(NUMBER, "steps back to" if back else "steps to", here, target)
    return m.Advance(
        scope.trial.sentence.span, scope.subject, track, steps, back, rewards and not back
    )


def _spaces(scope: Scope, goal: s.Value, track: e.Expression, said: str) -> e.Expression:
    assert isinstance(goal, s.Phrase)
    way, *qualities = goal.describers
    head = phrases.head(goal)
    if (
        way.built_in not in _WAYS[said]
        or not head
        or goal.owner
        or goal.amount
        or goal.of
        or goal.place
    ):
        hint = f"write it like `{said} to the {_WAYS[said][0]} ... space`"
        raise unclear("this does not say which space", goal, hint)
    is_any = head.name in ("space", TRACK_SPACE)
    if is_any and not qualities and not goal.filters:
        raise unclear("this does not say what kind of space", goal, f"write `{said} 1`")
    spaces: e.Expression = e.Contents(_SPACES, track, "on")
    for word in reversed(qualities if is_any else [*qualities, head]):
        space = scope.variable("space", _SPACES.one)
        test = meanings.adjective(scope, word, space)
        if test is None:
            hint = "give the track's `fields` a choice or a flag of that name"
            raise mistake("wrong-type", f'no space of a track is "{word.text}"', word, hint)
        spaces = e.Filter(_SPACES, spaces, space.variable, test, "adjective")
    return filters.apply(scope, spaces, goal)
