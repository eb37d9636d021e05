"""All the rules of a pack, outlined, and what each of them can set off."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rulewright.check.lints.outlines import ENDING, Outline, Site, Use, effect_of, handled_by
from rulewright.compose.document import Document
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import LANDING, Entry, Pack, Presence
from rulewright.model.routines import Formula, Routine
from rulewright.model.walk import find

SETUP: Use = ("game", "setup")  # standing rules too
PLAY: Use = ("game", "play")
ANY_TIME: Use = ("game", "any time")  # what is read whenever a piece moves or a hook is tried
_ALWAYS = Presence()
_MOVES = ("gain", "draw", "pay", "lose", "move", "remove", "play")
_BARE_VERBS = (
    *("advance", "move back", "shuffle", "show", "roll", "bid", "award"),
    *("go first", "reverse the turn order", "drop out", "win"),
)


def hooks_on(action: Use) -> Use:
    """What an action sets off, without the action itself."""
    return f"hooks on {action[0]}", action[1]


class Text(NamedTuple):
    """An effect, a phrase, a term or any other rule."""

    outline: Outline
    started_by: Use
    presence: Presence = _ALWAYS
    entry: Entry | None = None
    part: str = ""


class Survey:
    def __init__(self, pack: Pack, earlier: Survey | None = None) -> None:
        """After a keystroke, the rules that are still the same objects keep their outlines."""
        self.pack = pack
        self._outlines: dict[int, Outline] = {}
        self.new_outlines: list[Outline] = []
        self.texts = list(self._texts(earlier._outlines if earlier else {}))
        self._leading_to: dict[tuple[Use, ...], set[Use]] = {}

    def _texts(self, known: Mapping[int, Outline]) -> Iterator[Text]:
        def outline(rule: Routine | Formula) -> Outline:
            if (found := known.get(id(rule))) is None:
                self.new_outlines.append(found := Outline(rule))
            self._outlines[id(rule)] = found
            return found

        pack = self.pack
        for rule in (*pack.rules, *pack.setup):
            yield Text(outline(rule.routine), SETUP, rule.presence)
        for ending in (pack.game.scoring, pack.game.score, pack.game.winners):
            if ending:
                yield Text(outline(ending), ENDING)
        if pack.game.play:
            yield Text(outline(pack.game.play), PLAY)
        for name, phrase in pack.phrases.items():
            yield Text(outline(phrase.routine), ("phrase", name))
        for name, term in pack.terms.items():
            yield Text(outline(term.formula), ("term", name))
        for figure in pack.figures:
            yield Text(outline(figure.formula), ("game", "figures"))
        for line in (line for one in pack.strategies for line in one.preferences):
            for formula in filter(None, (line.what, line.test)):
                yield Text(outline(formula), ("game", "figures"))
        for sort in pack.sorts.values():
            if sort.capacity:
                yield Text(outline(sort.capacity), ANY_TIME)
            for entry in sort.entries:
                for owner in (entry, *entry.parts):
                    for part, routine in owner.effects.items():
                        use = effect_of(owner.sort, part)
                        yield Text(outline(routine), use, entry.presence, owner, part)

    @cached_property
    def mentions(self) -> set[Use]:
        return set().union(*(text.outline.mentions for text in self.texts))

    @cached_property
    def lasting(self) -> list[tuple[Text, Site]]:
        return [(text, site) for text in self.texts for site in text.outline.lasting]

    @cached_property
    def moves(self) -> list[m.Move]:
        return [move for text in self.texts for move in text.outline.moves]

    @cached_property
    def phrases(self) -> dict[str, Outline]:
        return {name: self.outline_of(one.routine) for name, one in self.pack.phrases.items()}

    @cached_property
    def in_a_whole_game(self) -> set[Use]:
        return self.set_off_by((SETUP, PLAY, ENDING, ANY_TIME, ("game", "figures")))

    def set_apart(self, document: Document) -> set[str]:
        """The kinds that a pack's own game never deals or draws: they are tried alone."""
        play = self.pack.game.play
        if play is None:
            return set()
        with_effects = {text.entry.sort for text in self.texts if text.entry}
        dealt = {
            n for n, sort in self.pack.sorts.items() if sort.starts_in or n not in with_effects
        }
        for text in self.texts:
            is_news = not text.outline.handled_sorts <= dealt
            is_reached = is_news and text.started_by in self.in_a_whole_game
            for site in text.outline.handling if is_reached else ():
                if isinstance(site.statement, m.Move | m.Play):
                    (things,) = handled_by(site.statement)
                    named = (one.sort for one in find(things, e.Named))
                    if isinstance(site.statement, m.Move) or set(things.type.sorts).isdisjoint(
                        named
                    ):
                        dealt.update(things.type.sorts)
        layers = document.layers
        return {
            name
            for name, sort in self.pack.sorts.items()
            if name not in dealt
            if layers.get(sort.provenance.span.file, 0) <= layers.get(play.span.file, 0)
        }

    def set_off_by(self, uses: Iterable[Use]) -> set[Use]:
        """These, and all that may come of them through phrases, terms, effects and hooks."""
        return _reached(uses, self._next)

    def leading_to(self, awaited: Iterable[Use]) -> set[Use]:
        """These, and all that they may come of."""
        if (key := tuple(awaited)) not in self._leading_to:
            self._leading_to[key] = _reached(key, self._previous)
        return self._leading_to[key]

    @cached_property
    def _previous(self) -> dict[Use, set[Use]]:
        previous = defaultdict(set)
        for use, following in self._next.items():
            for one in following:
                previous[one].add(use)
        return dict(previous)

    @cached_property
    def _next(self) -> dict[Use, set[Use]]:
        following: dict[Use, set[Use]] = defaultdict(set)
        for text in self.texts:
            following[text.started_by] |= text.outline.uses
            for site, body in text.outline.put_off:
                for trigger in self.awaited_by(site.statement) or [ANY_TIME]:
                    following[trigger] |= body
                    following[hooks_on(trigger)] |= body
            for site in text.outline.lasting:
                following[ANY_TIME] |= site.own
        for sort in self.pack.sorts.values():
            if sort.category == "track":
                following["advance", ""].update(effect_of(space, "effect") for space in sort.holds)
                for verb in ("advance", "move back"):
                    following[verb, ""].update(effect_of(space, LANDING) for space in sort.holds)
        return dict(following)

    def awaited_by(self, statement: m.Statement) -> list[Use]:
        """Any of these brings a lasting statement to bear. Empty where that cannot be told."""
        if isinstance(statement, m.Later):
            return [("end", statement.period), *[("begin", statement.period)] * statement.start]
        if not isinstance(statement, m.Hook | m.Forbid | m.Treat):
            return []
        pattern = statement.pattern
        if isinstance(statement, m.Treat):
            return [("term", pattern.verb)]
        if pattern.verb in self.pack.phrases:
            return [("phrase", pattern.verb)]
        if pattern.resource:
            return [(pattern.verb, pattern.resource)]
        if pattern.verb in _MOVES and len(pattern.variables) > 1:
            return [(pattern.verb, sort) for sort in pattern.variables[1].type.sorts]
        return [(pattern.verb, "")] if pattern.verb in _BARE_VERBS else []

    def outline_of(self, rule: Routine) -> Outline:
        return self._outlines[id(rule)]

    def with_phrases(self, *rules: Outline) -> list[Outline]:
        """Some rules, and each phrase that they may come to perform."""
        found, called = list(rules), set[str]()
        for one in found:
            fresh = {name for verb, name in one.mentions if verb == "phrase"} - called
            called |= fresh
            found += (self.phrases[name] for name in sorted(fresh))
        return found


def _reached(starts: Iterable[Use], steps: Mapping[Use, set[Use]]) -> set[Use]:
    found = set(starts)
    for one in (pending := list(found)):
        if one in steps:
            fresh = steps[one] - found
            found |= fresh
            pending += fresh
    return found
