"""Sentences before layout: joining short ones, and setting them as lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulewright.backends.wording.text import Line, Text
from rulewright.backends.wording.writing.marks import (
    agree,
    capital,
    infinitive,
    runs,
    unmarked,
    verb,
    words,
)
from rulewright.backends.wording.writing.speaker import YOU, Identity, Mention

_LONGEST_JOINED = 110  # characters; past this, two sentences read better than one
_SHARED_VERBS = tuple(verb(name) + " " for name in ("gain", "pay", "lose", "discard"))
_PLACING = re.compile(r"(\S+) (\d+ \S+) ((?:on|in|to|from) .+)")
_PROHIBITION = re.compile(r"(you cannot|nobody may) (\w+(?: or \w+)*) (.+)")
_ENDS_LOOSELY = (" and ", " or ", " for each ", " for every ", " equal to ", " that ", " who", ",")


@dataclass(frozen=True)
class Sentence:
    """`lead`, then a subject and what it does. With no subject, the predicate is all of it."""

    predicate: str
    subject: Mention | None = None
    actor: Identity | None = None
    lead: str = ""  # `if ...`, `at the end of the game`
    joins: int = 0  # how many more actions can be added to it
    body: list[Sentence] = field(default_factory=list)  # indented below it
    options: list[list[Sentence]] = field(default_factory=list)  # listed below it
    opens: bool = False  # it starts a paragraph
    closes: bool = False  # it ends one
    commands: bool = False  # imperative, whoever the subject is

    @property
    def is_simple(self) -> bool:
        return not (self.lead or self.body or self.options) and self.subject is not None

    def spoken(self) -> str:
        optional = self.predicate.startswith(("may ", "cannot "))
        if self.subject is None or ((self.subject is YOU or self.commands) and not optional):
            main = infinitive(self.predicate)
        else:
            main = words(self.subject.subject, agree(self.predicate, self.subject.plural))
        return f"{self.lead}, {main}" if self.lead and main else self.lead or main


Passage = list[Sentence]


def joined(passage: Passage, longest: int = _LONGEST_JOINED) -> Passage:
    """Runs short actions of one actor together."""
    result: Passage = []
    for sentence in passage:
        last = result[-1] if result else None
        if (
            last is not None
            and last.joins
            and sentence.joins
            and sentence.is_simple
            and last.actor == sentence.actor
            and not (last.closes or sentence.opens)
            and len(unmarked(last.predicate + sentence.predicate)) < longest
        ):
            result[-1] = replace(
                last,
                predicate=_both(last.predicate, sentence.predicate),
                joins=min(last.joins, sentence.joins) - 1,
                closes=sentence.closes,
            )
        elif last is not None and (either := _either_verb(last, sentence)):
            result[-1] = replace(last, predicate=either)
        else:
            result.append(sentence)
    return result


def _either_verb(first: Sentence, second: Sentence) -> str:
    """Two prohibitions that differ only in their verb, as one; or else nothing."""
    ours, theirs = (_PROHIBITION.fullmatch(s.predicate) for s in (first, second))
    if not (ours and theirs) or first.lead or second.lead or ours.group(1, 3) != theirs.group(1, 3):
        return ""
    return f"{ours[1]} {ours[2]} or {theirs[2]} {ours[3]}"


def _both(first: str, second: str) -> str:
    for shared in _SHARED_VERBS:
        if first.startswith(shared) and second.startswith(shared):
            items = [*first[len(shared) :].split(" and "), second[len(shared) :]]
            if all(len(unmarked(item).split()) <= 3 and verb("") not in item for item in items):
                return f"{shared}{', '.join(items[:-1])} and {items[-1]}"
    ours, theirs = _PLACING.fullmatch(first), _PLACING.fullmatch(second)
    if ours and theirs and ours.group(1, 3) == theirs.group(1, 3):
        return f"{ours[1]} {ours[2]} and {theirs[2]} {ours[3]}"
    if ", then " in first and " and " not in first.rpartition(", then ")[2]:
        return f"{first} and {second}"
    repeats = first.partition(" ")[0] == second.partition(" ")[0]
    loose = repeats or " and " in second or any(link in first for link in _ENDS_LOOSELY)
    return f"{first}, then {second}" if loose else f"{first} and {second}"


def under(lead: str, passage: Passage, loosely: bool = False) -> Passage:
    """Puts a passage under a condition or a time: in one sentence if it can, else indented.

    `loosely` lets it run on as a paragraph, where the lead plainly governs all of it.
    """
    if not passage:
        return [Sentence("do nothing", lead=lead)]
    first, *rest = passage
    runs_on = loosely and not any(s.opens for s in rest) and not any(s.closes for s in passage[:-1])
    if (rest and not runs_on) or first.lead.count(",") or (first.lead and "," in lead):
        return [Sentence("", lead=lead, body=passage)]
    if first.lead.startswith("if ") and lead.startswith("if "):
        lead = f"{lead} and {first.lead[3:]}"
    elif first.lead:
        lead = f"{lead}, {first.lead}"
    opened = [replace(first, lead=lead, joins=0), *rest]
    return paragraph(opened) if rest else opened


def paragraph(passage: Passage) -> Passage:
    """Sets a passage apart from what comes before and after it."""
    if passage:
        passage = [replace(passage[0], opens=True), *passage[1:]]
        passage[-1] = replace(passage[-1], closes=True)
    return passage


def as_commands(passage: Passage, actor: Identity | None) -> Passage:
    """In a list of choices, what the chooser does needs no subject."""
    return [replace(s, commands=True) if s.actor == actor else s for s in passage]


def lines(passage: Passage) -> Text:
    return tuple(Line(runs(text), depth, bullet) for text, depth, bullet in _lay_out(passage, 0))


def _lay_out(passage: Passage, depth: int) -> Iterator[tuple[str, int, bool]]:
    pending: list[str] = []
    for sentence in passage:
        if sentence.opens and pending:
            yield " ".join(pending), depth, False
            pending = []
        heading = bool(sentence.body or sentence.options)
        pending.append(capital(sentence.spoken()) + (":" if heading else "."))
        if heading or sentence.closes:
            yield " ".join(pending), depth, False
            pending = []
        yield from _lay_out(sentence.body, depth + 1)
        for option in sentence.options:
            for number, (text, inner, bullet) in enumerate(_lay_out(option, depth + 1)):
                yield (text, depth, True) if number == 0 else (text, inner, bullet)
    if pending:
        yield " ".join(pending), depth, False


def one_line(passage: Passage) -> str:
    """A passage without its layout or its last full stop."""
    return unmarked(" ".join(capital(_inline(sentence)) + "." for sentence in passage))[:-1]


def _inline(sentence: Sentence) -> str:
    if sentence.options:
        choices = (", then ".join(map(_inline, option)) for option in sentence.options)
        return f"{sentence.spoken()}: {'; or '.join(choices)}"
    if sentence.body:
        return f"{sentence.spoken()}: {'; '.join(map(_inline, sentence.body))}"
    return sentence.spoken()
