"""What a card leaves in force, and which other cards then play differently."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rulewright import trials
from rulewright.backends.wording import Wording, plain
from rulewright.editor.tools.trying.figures import settings
from rulewright.editor.tools.trying.trial import Table
from rulewright.english import series
from rulewright.insight.reach import Reach
from rulewright.model import statements as st
from rulewright.model.pack import Entry
from rulewright.model.routines import Routine
from rulewright.model.walk import find, walk
from rulewright.runtime import RuleError

_MOST_TRIED = 24
_MOST_TOLD = 6


def in_force(table: Table) -> list[str]:
    """Each in the words of its rule, with any condition that it was under."""
    wording = Wording(table.snapshot.sound_pack)
    return [plain(wording.routine(rule)) for rule in _lasting_rules(table)]


def consequences(table: Table) -> list[tuple[str, str, str]]:
    """Another card's name, what it does on the table without this one, and what it does now."""
    pack, trial = table.snapshot.sound_pack, table.trial
    verbs = {pattern.verb for pattern in find(_lasting_rules(table), st.Pattern)}
    defined = {(kind, id) for id in verbs for kind in ("phrase", "term")}
    reach, modules = Reach(pack), frozenset(table.game.modules)
    cards = [
        card
        for card in (pack.cards if verbs else ())
        if card is not table.card
        and "effect" in card.effects
        and card.presence.holds(modules, trial.players)
    ]
    near = [card for card in cards if defined & reach.of(card)]
    is_of_built_ins = bool(verbs - {*pack.phrases, *pack.terms})
    own = {
        name: value
        for name, value in trial.given.get(trial.by, {}).items()
        if name not in _holders(table)
    }
    without = replace(trial, given={**trial.given, trial.by: own}, is_played=False)
    outcomes = (
        (card.name, *(_outcome(Table(table.snapshot, one), card) for one in (without, trial)))
        for card in [*near, *(c for c in cards if is_of_built_ins and c not in near)][:_MOST_TRIED]
    )
    return list(islice(((name, old, new) for name, old, new in outcomes if old != new), _MOST_TOLD))


def _lasting_rules(table: Table) -> list[Routine]:
    card, part = table.card, table.trial.part
    fields = table.snapshot.sound_pack.sorts[card.sort].fields
    rules = [rule for name, rule in card.effects.items() if fields[name].role == "lasting effect"]
    rules = rules if _holders(table) else []
    if routine := card.effects.get(part):
        body = tuple(s for s in routine.body if _lasts(table, s))
        rules += [replace(routine, body=body)] if body else []
    return rules if table.is_done and not table.game.over else []


def _lasts(table: Table, statement: st.Statement) -> bool:
    phrases = table.snapshot.sound_pack.phrases
    called = (
        inner for call in find(statement, st.Call) for inner in phrases[call.phrase].routine.body
    )
    return any(isinstance(node, st.Lasting) for node in (*walk(statement), *called))


def _holders(table: Table) -> list[str]:
    """The figures which show that the player has the card face up."""
    figures = table.game.figures(table.trial.by)
    return [
        setting.name
        for setting in settings(table.snapshot.sound_pack, table.trial.players)
        if not setting.is_secret and table.card.name in str(figures[setting.name]).split(", ")
    ]


def _outcome(table: Table, card: Entry) -> str:
    """As far as its first question."""
    game, by = table.game, table.trial.by
    before = trials.figures_of(game)
    try:
        game.play(card.id, by)
    except (ValueError, RuleError):
        return "cannot be played"
    told = list(_steps(trials.changes(before, trials.figures_of(game)), by))
    for question in game.questions[:1]:
        options = (
            trials.offered(question) if isinstance(question.options, range) else question.labels
        )
        told.append(f"{question.player} chooses: {series(list(options), 'or')}")
    return "; ".join(told) or "nothing happens"


def _steps(changes: list[trials.Change], by: str) -> Iterator[str]:
    for player, figure, old, new in changes:
        whose = figure if player == by else f"{player}'s {figure}"
        yield (
            f"{whose} {new - old:+}"
            if type(old) is type(new) is int
            else f"{whose}: {trials.shown(new)}"
        )
