"""The actions that a hook or a ban names, each in the words that its pattern is made from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulewright.check.blocks import patterns
from rulewright.check.mistakes import mistake
from rulewright.check.nouns import (
    cards,
    omissions,
    phrases,
    values,
)
from rulewright.check.scope import Scope
from rulewright.check.verbs import plainer
from rulewright.check.verbs.families import MOVING
from rulewright.syntax import tree as s


def named(scope: Scope, actions: Sequence[s.Action]) -> Iterator[s.Action]:
    """`gain coins or food` are two, and to gain on a track is to advance."""
    for action in actions:
        is_of_cards = action.object and not action.verb.means("phrase") and not action.links
        if action.object and is_of_cards:
            action = action.but(object=cards.of_the_usual_sort(scope, action.object))
        written = action.object
        if isinstance(written, s.Listed) and written.joiner.name == "and":
            hint = "write `or`, if either is enough"
            scope.trial.refuse(mistake("wrong-shape", "one action moves one thing", written, hint))
        nouns = written.parts if isinstance(written, s.Listed) else ()
        units = [omissions.unit_of(one) for one in nouns]
        if nouns and all(own := [_as_a_phrase(scope, action, one) for one in nouns]):
            yield from filter(None, own)
        elif written and scope.trial.is_prose and (one := _as_a_phrase(scope, action, written)):
            yield one
        elif any(unit and unit.means("resource", "track") for unit in units):
            yield from named(scope, [action.but(object=one) for one in nouns])
        elif (unit := written and omissions.unit_of(written)) and written and unit.means("track"):
            verb = {"gain": "advance", "lose": "move back"}.get(
                MOVING.get(action.verb.built_in, "")
            )
            steps = patterns.amount_in(written, values.without_unit(written, unit.name) or written)
            moved = plainer.linked(plainer.with_verb(action, verb or ""), "on", s.Phrase(unit))
            yield moved.but(object=steps) if verb else action
        elif action.verb.built_in in ("take", "resolve", "play") and (
            played := _actions_named(scope, written)
        ):
            yield plainer.with_verb(action, "play").but(object=played)
        elif action.verb.built_in == "build" and not action.links:
            area = cards.play_area(scope.symbols, scope.symbols.in_category("card"))
            yield plainer.linked(action, "into", cards.place_word(area, action)) if area else action
        else:
            yield action


def _as_a_phrase(scope: Scope, action: s.Action, noun: s.Value) -> s.Action | None:
    """In `builds a mill or a ship`, each may be a phrase of the pack's, with no object."""
    word = phrases.only_word(noun)
    sort = word and word.plural and word.means("sort")
    name = f"{action.verb.text} {sort.name if sort else scope.trial.text(noun)}"
    known = tuple(
        one for one in scope.symbols.vocabulary.meanings(name) if one.category == "phrase"
    )
    verb = action.verb.but(name=name, meanings=known)
    return action.but(verb=verb, object=None) if known else None


def _actions_named(scope: Scope, written: s.Value | None) -> s.Value | None:
    """`the Build action`, whichever card or tile of that name gives it."""
    word = phrases.only_word(written)
    found = [one for one in word.meanings if one.category == "card"] if word else []
    ids = {one.name: one for one in found if cards.is_an_action(one)}
    if not word or not ids:
        return None
    each = tuple(s.Phrase(word.but(meanings=(one,))) for one in ids.values())
    return s.Listed(each, word.standing_for("or")) if each[1:] else each[0]
