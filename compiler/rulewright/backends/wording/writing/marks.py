"""Sentences under construction are strings, with marks for what is settled later.

The marks are Unicode noncharacters, which are set aside for a program's internal use.
"""

from __future__ import annotations

import re

from rulewright import english
from rulewright.backends.wording.text import Run

_OPEN, _MIDDLE, _CLOSE, _VERB = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
GAP = "\ufdd4"  # where a relative clause mentions the thing that it describes

_ICON = re.compile(f"{_OPEN}([^{_OPEN}{_MIDDLE}]*){_MIDDLE}([^{_CLOSE}]*){_CLOSE}")
_MARKED_VERB = re.compile(rf"{_VERB}([^\s,.:;]+)")
_NO_MARKS = dict.fromkeys(map(ord, (_OPEN, _MIDDLE, _CLOSE, _VERB, GAP)))
_BASE_FORMS = {"is": "be", "are": "be", "has": "have", "does": "do", "goes": "go"}
_AFTER_THE_HEAD = re.compile(r" (?:of|on|in|to|for|from|at|by|with|before|after|left|needed)\b")
_THIRD_PERSON = {"you": "they", "your": "their", "yours": "theirs", "yourself": "themselves"}
_SECOND_PERSON = {third: second for second, third in _THIRD_PERSON.items()}
_YOU = re.compile(r"\b(?:(to|for|from|of|than|with|by) you|you|your|yours|yourself)\b")
_THEY = re.compile(r"\b(?:they|their|theirs|themselves)\b")
_MODALS = frozenset({"may", "can", "cannot", "must", "would"})


def icon(text: str, name: str) -> str:
    return f"{_OPEN}{text}{_MIDDLE}{name}{_CLOSE}"


def verb(phrase: str) -> str:
    """Marks the first word as a verb in its base form, to agree with its subject later."""
    return _VERB + phrase


def infinitive(predicate: str) -> str:
    return predicate.replace(_VERB, "")


def agree(predicate: str, plural: bool) -> str:
    return _MARKED_VERB.sub(lambda found: _finite(found[1], plural), predicate)


def _finite(word: str, plural: bool) -> str:
    if word in _MODALS:
        return word
    if plural:
        return "are" if word == "be" else word
    return english.third_person(word)


def base_form(word: str) -> str:
    """A verb or a noun without its s."""
    if word in _BASE_FORMS:
        return _BASE_FORMS[word]
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if looks_plural(word) else word


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def head_of(name: str) -> tuple[str, str]:
    """`cards in hand` is `cards` and ` in hand`."""
    found = _AFTER_THE_HEAD.search(name)
    return (name[: found.start()], name[found.start() :]) if found else (name, "")


def names_several(name: str) -> bool:
    return looks_plural(head_of(name)[0])


def in_person(text: str, to_reader: bool) -> str:
    """A designer's words about the actor, whether they wrote `your` or `their`."""
    if to_reader:
        return _THEY.sub(lambda found: _SECOND_PERSON[found[0]], text)
    return _YOU.sub(lambda found: f"{found[1]} them" if found[1] else _THIRD_PERSON[found[0]], text)


def unmarked(text: str) -> str:
    return _ICON.sub(r"\1", text).translate(_NO_MARKS)


def with_article(noun: str) -> str:
    return f"{english.with_article(unmarked(noun)).split()[0]} {noun}"


def capital(text: str) -> str:
    start = 1 if text.startswith(_OPEN) else 0
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def possessive(name: str) -> str:
    return name + ("'" if looks_plural(unmarked(name)) else "'s")


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def words(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def runs(text: str) -> tuple[Run, ...]:
    parts = [*_ICON.split(text), "", ""]
    found = []
    for before, named, name in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        found += [Run(before.translate(_NO_MARKS)), Run(named.translate(_NO_MARKS), name)]
    return tuple(run for run in found if run.text)
