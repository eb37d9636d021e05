"""A card that is printed with a timing must keep to it.

Where the rules read the field, they say when each choice happens, and the timing is the rule.
Where none does, only the effect says when, so it is held against the words of the choice.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from rulewright.check.lints.outlines import Outline, Use
from rulewright.check.lints.survey import Survey, Text
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold, slug
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Field

# With the period, if the choice names one.
Timing = tuple[Literal["at once", "at the end", "throughout", "later"], str]

_NAMES = ("timing", "when", "time", "trigger", "duration", "lasts")
_AT_ONCE = ("immediately", "immediate", "at once", "now", "instant", "instantly", "right away")
_THROUGHOUT = {"whole", "entire", "all", "this", "during", "throughout", "rest", "until"}
_LATER = {"next", "each", "every", "ongoing", "permanent", "lasting", "continuous", "whenever"}


def broken_timings(survey: Survey) -> Iterator[Diagnostic]:
    for sort in survey.pack.sorts.values():
        for name, field in sort.fields.items():
            if ("field", name) in survey.mentions or not (timings := _timings(survey, field)):
                continue
            effects: dict[str, list[Text]] = {}
            for text in survey.texts:
                if text.entry and text.entry.sort == sort.name and text.outline.sites:
                    effects.setdefault(text.entry.id, []).append(text)
            timed_by_rules = _periods_ended_with(survey, sort.name)
            for card in sort.entries:
                choice = card.values.get(name)
                if (
                    card.id in effects
                    and isinstance(choice, e.Constant)
                    and choice.value in timings
                ):
                    timing = timings[str(choice.value)]
                    if not timed_by_rules & {timing[1], "" if timing[0] != "later" else "any"}:
                        label = f"`{name}: {choice.value}`"
                        yield from _held_against(survey, card, effects[card.id], timing, label)


def _timings(survey: Survey, field: Field) -> dict[object, Timing]:
    """Empty unless the field is about when: `early game` and `end game` may well be two piles."""
    read = {choice: _timing_in(choice, survey.pack.periods) for choice in field.choices}
    is_timing = fold(field.name) in _NAMES or any(
        fold(choice) in _AT_ONCE[:3] or (timing and "end of" in fold(choice))
        for choice, timing in read.items()
    )
    return {choice: timing for choice, timing in read.items() if timing and is_timing}


def _timing_in(choice: str, periods: tuple[str, ...]) -> Timing | None:
    text = slug(choice).replace("-", " ").replace("endgame", "end game")
    words = set(text.split())
    named = (one for one in periods if re.search(rf"\b{re.escape(fold(one))}s?\b", text))
    period = max(named, key=len, default="")
    if text in _AT_ONCE:
        return "at once", ""
    if period and words & _THROUGHOUT and ("end" not in words or "until" in words):
        return "throughout", period
    if period and "end" in words and "next" not in words:
        return "at the end", period
    return ("later", "") if words & _LATER else None


def _periods_ended_with(survey: Survey, sort: str) -> set[str]:
    """Where the game itself plays such cards as a period ends, their effects need not say so."""
    played: Use = ("play", sort)
    periods = {name for verb, name in survey.leading_to([played]) if verb == "end"}
    for text in survey.texts:
        if played in text.outline.uses:
            periods.update(name for verb, name in text.outline.uses if verb == "end")
    return periods | ({"any"} if played in survey.in_a_whole_game else set())


def _held_against(
    survey: Survey, card: Entry, effects: list[Text], timing: Timing, label: str
) -> Iterator[Diagnostic]:
    kind, period = timing
    outlines = survey.with_phrases(*(text.outline for text in effects))
    lasting = [site.statement for outline in outlines for site in outline.lasting]
    ends = {statement.period for statement in lasting if isinstance(statement, m.Later)}
    if all(text.outline.mentions == {("do nothing", "")} for text in effects):
        return
    if kind == "at once" and all(_is_all_put_off(text.outline) for text in effects):
        fault, fix = "all of its effect is put off", "correct the one or the other"
    elif kind == "at the end" and period not in ends and (ends or not lasting):
        fault = f"it happens at {min(ends)} end" if ends else "it happens at once"
        fix = f"put the effect below `at {period} end:`"
    elif kind == "throughout" and not lasting:
        fault, fix = "it happens only once", f"put hooks below `during this {period}:`"
    elif kind == "later" and not lasting:
        fault, fix = "it happens at once", "say in the effect what it waits for"
    else:
        return
    message = f"{card.name} is printed with {label}, but {fault}"
    hint = f"no rule reads that field, so only the effect says when: {fix}"
    yield Diagnostic("timing-differs", message, effects[0].outline.rule.span, hint, "warning")


def _is_all_put_off(outline: Outline) -> bool:
    return all(isinstance(site.statement, m.Later) for site in outline.sites[0].block)
