"""Whose turn or which round, and how often in each."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import blocks
from rulewright.backends.wording.values import references
from rulewright.backends.wording.writing.sentences import Passage, paragraph, under
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import statements_in


def later(speaker: Speaker, statement: st.Later) -> Passage:
    if statement.recurring:
        period = _each(speaker, statement.period, statement.whose)
        period += f" after this {statement.period}" * (statement.next and not statement.start)
    elif statement.next or statement.start:
        period = _next(speaker, statement.period, statement.whose)
    else:
        period = _named(speaker, statement.period, statement.whose)
    with speaker.inside(repeating=False):
        body = blocks.passage(speaker, statement.body)
    return paragraph(under(f"at the {'start' if statement.start else 'end'} of {period}", body))


def during(speaker: Speaker, statement: st.During) -> Passage:
    """For one that is `next`, or that lasts until a start."""
    if statement.until_start_of:
        lead = f"until {_next(speaker, statement.period, statement.until_start_of)}"
    elif all(isinstance(one, st.Lasting) for one in statement.body):
        lead = f"during {_next(speaker, statement.period, statement.whose)}"
    else:
        return later(speaker, _from_its_start(statement))
    return under(lead, blocks.passage(speaker, statement.body))


def _from_its_start(during: st.During) -> st.Later:
    """What does not last happens as the period starts."""
    body: st.Block = during.body
    if any(isinstance(one, st.Lasting) for one in statements_in(body)):
        body = (replace(during, next=False, whose=None),)
    return st.Later(during.span, during.period, body, start=True, whose=during.whose)


def _named(speaker: Speaker, period: str, whose: ex.Expression | None) -> str:
    return references.mention(speaker, whose).owning(period) if whose else f"the {period}"


def _next(speaker: Speaker, period: str, whose: ex.Expression | None) -> str:
    return _named(speaker, f"next {period}", whose)


def _each(speaker: Speaker, period: str, whose: ex.Expression | None) -> str:
    if whose is None:
        return f"each {period}"
    return f"each of {_named(speaker, speaker.lexicon.coined(period).plural, whose)}"


def once_in_each(hook: st.Hook) -> str:
    """How a hook with `once_per` opens."""
    if hook.until_taken:
        return f"once per {hook.once_per}, {'after' if hook.timing == 'after' else 'when'}"
    return f"the first time each {hook.once_per}"
