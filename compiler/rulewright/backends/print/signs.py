"""What stands for an icon in a designer's text: `[sword]`, `{sword}`, `:sword:` or an emoji."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from rulewright.backends.wording.text import Run

_NAME = r"(\w[\w ./-]{0,59})"
_EMOJI = r"([\u2190-\u2bff\U0001f000-\U0001faff])\ufe0f?"
SIGN = re.compile(rf"@?\[{_NAME}\]|\{{\{{{_NAME}\}}\}}|\{{{_NAME}\}}|:(\w[\w-]{{0,39}}):|{_EMOJI}")


def sign_name(sign: re.Match[str]) -> str:
    return next(filter(None, sign.groups()))


def with_signs_drawn(runs: tuple[Run, ...], has_icon: Callable[[str], object]) -> tuple[Run, ...]:
    """A sign that has no icon stays as it was typed."""
    whole = "".join(run.text for run in runs)
    drawn: list[Run] = []
    done = 0
    for sign in SIGN.finditer(whole):
        if has_icon(sign_name(sign)):
            drawn += [*_between(runs, done, sign.start()), Run("", icon=sign_name(sign))]
            done = sign.end()
    return (*drawn, *_between(runs, done, len(whole))) if drawn else runs


def _between(runs: tuple[Run, ...], start: int, end: int) -> Iterator[Run]:
    for run in runs:
        if text := run.text[max(start, 0) : max(end, 0)]:
            yield replace(run, text=text)
        start, end = start - len(run.text), end - len(run.text)
