"""Putting a game's questions to a person at the terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rulewright import trials
from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import say
from rulewright.english import series
from rulewright.runtime import Question
from rulewright.runtime.naming import by_number

_ONE_COLUMN_UP_TO = 6
_NARROWEST = 40


def show_question(question: Question) -> None:
    progress = question.progress and f" ({question.progress})"
    say_wrapped(f"{question.player}: {question.prompt}{progress}", indent="", bold=True)
    if isinstance(question.options, range):
        say(f"  Type {trials.offered(question)[0]}.")
        return
    items = [f"{number:>3}  {label}" for number, (_, label) in enumerate(_listed(question), 1)]
    width = max(map(len, items)) + 2
    screen = max(shutil.get_terminal_size().columns, _NARROWEST)
    columns = max(1, screen // width)
    rows = len(items) if len(items) <= _ONE_COLUMN_UP_TO else -(-len(items) // columns)
    for row in range(rows):
        line = "".join(item.ljust(width) for item in items[row::rows])
        say(textwrap.fill(line, screen, subsequent_indent=" " * 7))


def option_given(question: Question, answer: str) -> int | str:
    """An answer that was given ahead. A number may be a place in the list, or part of a label."""
    if isinstance(question.options, range) or not answer.isdecimal() or answer in question.labels:
        return trials.option_for(question, answer)
    meant: list[int | str] = []
    for read in (option_typed, trials.option_for):
        with suppress(trials.NoMatch):
            meant.append(read(question, answer))
    if len(set(meant)) > 1:
        labels = series([f'"{trials.label_of(question, one)}"' for one in meant], "or")
        raise trials.NoMatch(f'"{answer}" could mean {labels}')
    return meant[0] if meant else trials.option_for(question, answer)


def option_typed(question: Question, line: str) -> int | str:
    """The option with this number in the list, or these words. Raises trials.NoMatch."""
    options = question.options
    if not line:
        raise trials.NoMatch("Nothing was typed")
    if isinstance(options, range):
        return trials.option_for(question, line)
    if line.isdecimal():
        listed = _listed(question)
        if len(line) <= 9 and 1 <= int(line) <= len(listed):
            return listed[int(line) - 1][0]
        if line not in question.labels:
            raise trials.NoMatch(f"The options go from 1 to {len(options)}")
        return options[question.labels.index(line)]
    return trials.option_for(question, {"y": "yes", "n": "no"}.get(line.lower(), line))


def _listed(question: Question) -> list[tuple[str | int, str]]:
    """Each option with its label. Those that are named by numbers come in their order."""
    options: Sequence[str | int] = question.options
    pairs = list(zip(options, question.labels, strict=True))
    numbered = iter(sorted((p for p in pairs if p[1].isdecimal()), key=lambda p: by_number(p[1])))
    return [next(numbered) if label.isdecimal() else (option, label) for option, label in pairs]


def news(log: Sequence[str], read: Sequence[str]) -> list[str]:
    """The lines not read yet. Lines that were secret can appear among those already read."""
    if log[: len(read)] == read:
        return list(log[len(read) :])
    pairs = enumerate(zip(log, read, strict=False))
    same = next((index for index, (a, b) in pairs if a != b), min(len(log), len(read)))
    old = Counter(read[same:])
    fresh = []
    for line in log[same:]:
        old[line] -= 1
        if old[line] < 0:
            fresh.append(line)
    return fresh
