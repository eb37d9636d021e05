"""Reads the heads of phrases and terms, such as `suffer for {count}`, into words and slots."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.declarations import fields
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.symbols import Definition, Symbols
from rulewright.diagnostics import Span
from rulewright.english import ARTICLES, fold, plural, third_person
from rulewright.model.pack import Slot
from rulewright.model.types import NUMBER, NUMBERS
from rulewright.source.nodes import Scalar
from rulewright.syntax.built_in_words import PREPOSITIONS
from rulewright.syntax.vocabulary import key

LINKS = ("on", "in", "of", "with")
_PREPOSITIONS = (*PREPOSITIONS, *LINKS)
_SLOT = re.compile(r"\{([^{}]*)\}")


def declare_phrases(symbols: Symbols, check: Callable[[Any], Any]) -> None:
    for head, span, node in yaml_values.entries(symbols.root, "phrases"):
        with symbols.recovering():
            verb, slots = _verb_and_slots(symbols, head, span)
            symbols.claim(verb, span, "phrase")
            links = tuple(slot.preposition for slot in slots if slot.preposition in LINKS)
            meaning = symbols.meaning("phrase", head, span)._replace(links=links)
            symbols.vocabulary.add_verb(verb, meaning)
            symbols.phrases[head] = Definition(head, verb, "phrase", slots, node, span, check)


def declare_terms(symbols: Symbols, check: Callable[[Any], Any]) -> None:
    for head, span, node in yaml_values.entries(symbols.root, "terms"):
        with symbols.recovering():
            word, form, slots = _term(symbols, head, span)
            symbols.claim(word, span, form)
            meaning = symbols.meaning(form, head, span)
            if form == "relation":
                for spelling in (word, _base_form(word)):
                    symbols.vocabulary.add(spelling, meaning)
            elif form == "adjective":
                symbols.vocabulary.add(word, meaning)
            else:
                symbols.vocabulary.add_noun(word, plural(word), meaning)
                symbols.vocabulary.add(_singular(word), meaning)
            symbols.terms[head] = Definition(head, word, form, slots, node, span, check)


def _singular(noun: str) -> str:
    """`spaces on the track` is also `space on the track`."""
    words = noun.split()
    head = next((i for i, word in enumerate(words) if i and word in _PREPOSITIONS), len(words)) - 1
    guesses = [words[head][:-1], words[head][:-2], words[head][:-3] + "y"]
    guesses = guesses[1:] if words[head].endswith(("sses", "nuses")) else guesses
    words[head] = next((one for one in guesses if one and plural(one) == words[head]), words[head])
    return noun if noun.endswith(("ss", "us")) else " ".join(words)


def _base_form(verb: str) -> str:
    first, *rest = verb.split()
    guesses = (first[:-1], first[:-2], first[:-3] + "y")
    base = next((guess for guess in guesses if guess and third_person(guess) == first), first)
    return " ".join([base, *rest])


def _bad_head(head: str, span: Span, hint: str) -> Mistake:
    return mistake(
        "bad-head", f'"{head}" cannot be read as the name of a phrase or term', span, hint
    )


def _words(text: str) -> list[str]:
    words = text.split()
    while words and fold(words[-1]) in ARTICLES:
        words.pop()
    return words


def _verb_and_slots(symbols: Symbols, head: str, span: Span) -> tuple[str, tuple[Slot, ...]]:
    texts = _SLOT.split(head)
    runs = [_words(text) for text in texts[::2]]
    prepositions = [
        fold(run.pop()) if run and fold(run[-1]) in _PREPOSITIONS else "" for run in runs[:-1]
    ]
    if not runs[0] or not runs[0][0][:1].isalpha() or re.search(r"[{}]", "".join(texts[::2])):
        raise _bad_head(head, span, "begin with a verb, and put each parameter in {braces}")
    if not all(prepositions[1:]) or len(set(prepositions)) < len(prepositions):
        hint = f"join its parameters with different prepositions: {', '.join(_PREPOSITIONS)}"
        raise _bad_head(head, span, hint)
    slots = []
    for preposition, written, unit in zip(prepositions, texts[1::2], runs[1:], strict=True):
        slot = _slot(symbols, written, span, preposition, " ".join(unit))
        if unit and slot.type != NUMBER:
            raise _bad_head(head, span, "only a number may have a word after it: {count} rounds")
        slots.append(slot)
    if len({slot.name for slot in slots}) < len(slots):
        raise _bad_head(head, span, "name one of its parameters, as in {player as victim}")
    return " ".join(runs[0]), tuple(slots)


def _slot(
    symbols: Symbols, written: str, span: Span, preposition: str = "", unit: str = ""
) -> Slot:
    what, _, name = fold(written).partition(" as ")
    from_supply = what.endswith(" in the supply")
    what = what.removesuffix(" in the supply")
    if not key(name or what):
        raise _bad_head(f"{{{written}}}", span, "give the parameter a name")
    if unit:
        meaning = symbols.meaning("unit", key(unit), span)
        for spelling in (unit, unit.removesuffix("s")):
            symbols.vocabulary.add(spelling, meaning)
    type = NUMBERS if what == "numbers" else NUMBER
    if what.startswith(("kind of ", "kinds of ")) or fields.sorts_meant(symbols, what):
        type = fields.value_type(symbols, Scalar(what, span, None), fixed=False)
        what = what.rpartition(" of ")[0] or what
    return Slot(preposition, key(name or what), type, unit, from_supply)


def _term(symbols: Symbols, head: str, span: Span) -> tuple[str, Any, tuple[Slot, ...]]:
    texts = _SLOT.split(head)
    runs = [_words(text) for text in texts[::2]]
    slots = tuple(_slot(symbols, written, span) for written in texts[1::2])
    if not slots and runs[0] and "{" not in head:
        return " ".join(runs[0]), "noun", slots
    if len(slots) == 1 and len(runs[0]) > 1 and runs[0][-1] == "of" and not runs[1]:
        return " ".join(runs[0][:-1]), "attribute", slots
    if len(slots) == 1 and not runs[0] and len(runs[1]) > 1 and runs[1][0] == "is":
        return " ".join(runs[1][1:]), "adjective", slots
    if (
        len(slots) == 2
        and not runs[0]
        and runs[1]
        and not runs[2]
        and slots[0].name != slots[1].name
    ):
        return " ".join(runs[1]), "relation", slots
    hint = (
        "write `wealth`, `worth of {card}`, `a {card} is ready` or `a {card} beats {card as rival}`"
    )
    raise _bad_head(head, span, hint)
