"""Finding the option that someone means by what they wrote."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from rulewright.english import fold, series, slug
from rulewright.runtime import Question

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_TRUTHS = {"true": "yes", "false": "no"}


class NoMatch(ValueError):
    """An answer fits no option, or several."""


def option_for(question: Question, answer: int | str) -> int | str:
    """The option with this id or label, or else the only one that has it as a part."""
    text = fold(str(answer))
    if isinstance(question.options, range):
        if _WHOLE_NUMBER.fullmatch(text) and int(text) in question.options:
            return int(text)
        raise NoMatch(f'"{answer}" is not {offered(question)[0]}')
    if answer in question.options:
        return answer
    labels = dict(zip(question.options, question.labels, strict=True))
    if _TRUTHS.get(text, text) == "yes" and len(labels) == 2 and "no" in labels:
        return next(option for option in labels if option != "no")
    for fits in _ways_to_fit(text if text in labels else _TRUTHS.get(text, text)):
        found = [option for option, label in labels.items() if fits(option, label)]
        if len(found) == 1:
            return found[0]
        if found:
            described = [_described(option, labels[option]) for option in found]
            raise NoMatch(f'"{answer}" could mean {series(described, "or")}')
    raise NoMatch(f'"{answer}" is not one of the options')


def offered(question: Question) -> list[str]:
    """The options, a line each, as an example would name them."""
    options = question.options
    if isinstance(options, range):
        return [f"a whole number from {options[0]} to {options[-1]}"]
    return [_described(*pair) for pair in zip(options, question.labels, strict=True)]


def label_of(question: Question, option: int | str) -> str:
    return (
        str(option)
        if isinstance(option, int)
        else question.labels[[*question.options].index(option)]
    )


def _described(option: str, label: str) -> str:
    return label if slug(option) == slug(label) else f"{option} ({label})"


def _ways_to_fit(text: str) -> Iterator[Callable[[str, str], bool]]:
    """From the strictest to the loosest."""
    words = slug(text)
    yield lambda option, label: text == fold(option)
    yield lambda option, label: text == fold(label)
    if not words or words in ("yes", "no"):  # declining must never pick a "notary"
        return
    yield lambda *names: any(words == slug(name) for name in names)
    yield lambda *names: any(f"-{words}-" in f"-{slug(name)}-" for name in names)
    if not words.isdigit():  # nor 2 pick 12
        yield lambda *names: any(words in slug(name) for name in names)
