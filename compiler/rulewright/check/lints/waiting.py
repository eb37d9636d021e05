"""Hooks, prohibitions and delayed effects that wait for something which never comes."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.lints.never import warning
from rulewright.check.lints.outlines import Site, Use
from rulewright.check.lints.selections import Selection, Selections
from rulewright.check.lints.sequels import MOST_STARTERS, Point, Sequels
from rulewright.check.lints.survey import Survey, Text
from rulewright.check.lints.whereabouts import Whereabouts
from rulewright.diagnostics import Diagnostic
from rulewright.english import series
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Pack


def in_vain(
    survey: Survey, texts: list[Text], sets: Selections, table: Whereabouts
) -> Iterator[Diagnostic]:
    """Only a pack with a whole game says all that can happen."""
    sequels = Sequels(survey)
    lasting = ((text, site) for text in texts for site in text.outline.lasting)
    for text, site in lasting if survey.pack.game.play else ():
        awaited = survey.awaited_by(site.statement)
        if awaited and survey.in_a_whole_game.isdisjoint(awaited):
            message = f"this never applies: no rule of the game ever {_done(survey.pack, awaited)}"
            yield warning(message, site.statement.span, _instead(survey, awaited))
        elif awaited and (period := _period_of(site)):
            rest: set[Use] = set()
            goes_on = sequels.rest_of_rule(site, period, rest)
            if rest.isdisjoint(survey.leading_to(awaited)):
                yield from _too_late(survey, sets, table, sequels, (text, site), period, goes_on)


def _period_of(site: Site) -> str:
    if isinstance(site.statement, m.Later):
        return ""
    for outer in site.outwards:
        if isinstance(outer.statement, m.During):
            runs_on = outer.statement.next or outer.statement.until_start_of
            return "" if runs_on else outer.statement.period
    return ""


def _too_late(
    survey: Survey,
    sets: Selections,
    table: Whereabouts,
    sequels: Sequels,
    point: Point,
    period: str,
    goes_on: bool,
) -> Iterator[Diagnostic]:
    text, site = point
    awaited = survey.awaited_by(site.statement)
    causes = survey.leading_to(awaited)
    hint = f"start it earlier in the {period}, or let it last longer"
    own = sets.of(text.entry.sort, text.entry.id) if text.entry else 0
    if own and goes_on and text.entry:
        starters = sequels.starters.get(text.started_by, [])
        if len(starters) > MOST_STARTERS:
            return
        in_time = late = 0
        for starter in starters:
            if sequels.after(starter, period).isdisjoint(causes):
                late |= table.meant.get(starter[1], 0)
            else:
                in_time |= table.meant.get(starter[1], -1)
        if own & in_time or not own & late:
            return
        hint = _better_timing(survey, sets, text.entry, in_time, late, period) or hint
    elif not sequels.after(point, period).isdisjoint(causes):
        return
    message = (
        f"this comes too late: after it, no rule {_done(survey.pack, awaited)} "
        f"before the {period} ends"
    )
    yield warning(message, site.statement.span, hint)


def _better_timing(
    survey: Survey,
    sets: Selections,
    card: Entry,
    in_time: Selection,
    late: Selection,
    period: str,
) -> str:
    """A choice that only those of its kind have which are played in time."""
    kind = sets.of_sorts((card.sort,))
    for name, field in survey.pack.sorts[card.sort].fields.items():
        early = sets.choices(field, in_time & kind) if ("field", name) in survey.mentions else []
        if early and set(early).isdisjoint(sets.choices(field, late & ~in_time & kind)):
            best = [choice for choice in early if period in choice.split()] or early
            return f"it needs {series([f'`{name}: {choice}`' for choice in best], 'or')}"
    return ""


def _done(pack: Pack, awaited: list[Use]) -> str:
    verb, name = awaited[0]
    if verb in ("phrase", "term"):
        head = name.replace("{", "").replace("}", "")
        return f'performs "{head}"' if verb == "phrase" else f'uses "{head}"'
    if verb == "end":
        return f"ends the {name}"
    named = (pack.resources.get(name) or pack.sorts.get(name) for _, name in awaited)
    what = series([one.plural for one in named if one], "or")
    return f'says to "{verb}{" " * bool(what)}{what}"'


def _instead(survey: Survey, awaited: list[Use]) -> str:
    verb, name = awaited[0]
    if verb == "end":
        return f"add `end the {name}` where it ends, or name another period"
    verbs = ("gain", "draw", "pay", "lose", "move", "remove", "play")
    others = [f"`{other}`" for other in verbs if (other, name) in survey.in_a_whole_game]
    if verb in verbs and others:
        return f"the rules only {series(others)} them"
    return "name something that the rules do, or add a rule that does it"
