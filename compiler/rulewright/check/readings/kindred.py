"""The pack's own phrases and terms that share a word with a refused sentence."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rulewright.check.readings.mending import Stretch
from rulewright.check.readings.stand_ins import without_ending
from rulewright.check.symbols import Definition, Symbols
from rulewright.english import fold, gerund, past_forms, series, with_article
from rulewright.model.types import NUMBER
from rulewright.syntax.built_in_words import NUMBERS, RESERVED
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.vocabulary import Vocabulary

_TELLS_LITTLE = (
    RESERVED | set(NUMBERS) | {"a", "an", "the", "their", "your", "player", "gain", "take", "card"}
)
_MOST_SHARING = 12  # a word that more of them have points to none
_MOST_SHOWN = 4
_REACH = 3  # words on either side of the trouble
_SLOT = re.compile(r"\{[^}]*\}")

_Index = dict[str, list[str]]  # by word, how each that has it is used


def hint(symbols: Symbols, sentence: Sentence, trouble: Stretch) -> str:
    """Empty if none shares a word that is near the trouble."""
    index, said = _index(symbols), " ".join(sentence.words)
    near = sentence.words[max(trouble[0] - _REACH, 0) : trouble[1] + _REACH]
    shared: Counter[str] = Counter()
    for word in dict.fromkeys(map(without_ending, near)):
        usages = index.get(word, ())
        for usage in usages if len(usages) <= _MOST_SHARING else ():
            shared[usage] += _MOST_SHARING // len(usages)
    best = [f"`{usage}`" for usage, _ in shared.most_common() if f" {usage} " not in f" {said} "]
    return f"this game's own words include {series(best[:_MOST_SHOWN])}" if best else ""


def _index(symbols: Symbols) -> _Index:
    known = _index_for(symbols.vocabulary, len(symbols.vocabulary.words))
    if not known:
        for one in (*symbols.phrases.values(), *symbols.terms.values()):
            for word in dict.fromkeys(_words(one)):
                known[word].append(_usage(one))
        for name in symbols.markers:
            for word in set(map(without_ending, fold(name).split())) - _TELLS_LITTLE:
                known[word].append(name)
    return known


@lru_cache(maxsize=2)
def _index_for(_vocabulary: Vocabulary, _size: int) -> _Index:
    return defaultdict(list)


def _words(definition: Definition[Any]) -> Iterator[str]:
    first, *others = re.findall(r"\w+", fold(_SLOT.sub(" ", definition.id))) or ["a"]
    nouns = (sort for slot in definition.slots for sort in slot.type.sorts[:1])
    yield from {without_ending(one) for one in (first, *others, *nouns)} - _TELLS_LITTLE
    if definition.form == "phrase" and first not in _TELLS_LITTLE and first[1:]:
        yield from (gerund(first), *past_forms(first))


def _usage(definition: Definition[Any]) -> str:
    """Its head, with something in each blank."""
    blanks = iter(definition.slots)

    def filled(blank: re.Match[str]) -> str:
        slot = next(blanks, None)
        if slot is None or slot.type == NUMBER:
            return "2"
        noun = blank[0][1:-1].partition(" as ")[0].removesuffix(" in the supply")
        has_an_article = blank.string[: blank.start()].split()[-1:] in (["a"], ["an"], ["the"])
        return noun if has_an_article or slot.type.many else with_article(noun)

    return _SLOT.sub(filled, definition.id)
