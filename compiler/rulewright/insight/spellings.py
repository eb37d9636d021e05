"""The language's own words and stock phrases, and a pack's further spellings, one line for each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.source.nodes import text_at
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.idioms import idioms
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import Words, lattice, unknown_words
from rulewright.syntax.vocabulary import Vocabulary

ACTIONS, FURTHER = "Actions", "Further spellings"
_GROUPS = (ACTIONS, FURTHER, "Built-in names", "Stock phrases", "Small words")
_NAMES = dict.fromkeys(("NOUN", "PROPER_NOUN", "DESCRIBER"), "Built-in names")
_OF_A_TAG = {"VERB": ACTIONS, **_NAMES}
_NEWEST_LAYER = 10**6  # so that the words of every variant count


@dataclass(frozen=True)
class Spelt:
    group: str
    word: str
    spellings: tuple[str, ...]  # the other ways to say it


def spellings(vocabulary: Vocabulary, currency: str) -> list[Spelt]:
    """Endings are left out, and so is a stock phrase that needs a word which the pack lacks."""
    found: dict[tuple[str, str], dict[str, None]] = {}
    for group, word, spelling in (*_built_in(), *_further(vocabulary), *_stock(vocabulary)):
        word = " ".join(currency if one == "currency" else one for one in word.split())
        found.setdefault((group, word), {})[spelling] = None
    lines = (
        Spelt(group, word, tuple(sorted((one for one in others if one != word), key=_length)))
        for (group, word), others in found.items()
    )
    return sorted(lines, key=lambda line: (_GROUPS.index(line.group), line.word))


def _length(spelling: str) -> int:
    return spelling.count(" ")


def _built_in() -> Iterator[tuple[str, str, str]]:
    """Without the spellings that mean a word only where nothing else reads."""
    senses: dict[tuple[str, str, str], list[str]] = {}
    for spelling, meanings in built_in_words().words.items():
        for one in meanings if _is_of_words(spelling) else ():
            group = _OF_A_TAG.get(one.tag) or ("Small words" if one.category == "keyword" else "")
            if group and not (one.form or one.plural or one.last_resort):
                senses.setdefault((group, one.tag, one.name), []).append(spelling)
    for (group, _, name), ways in senses.items():
        word = name if name in ways else min(ways, key=_length)
        yield from ((group, word, spelling) for spelling in ways)


def _further(vocabulary: Vocabulary) -> Iterator[tuple[str, str, str]]:
    for spelling, meanings in vocabulary.words.items():
        for one in meanings:
            only_adds_a_noun = fold(spelling).startswith(f"{fold(one.name)} ")  # `North gate`
            is_plain = not (one.plural or one.tag or one.category == "negated")
            if one.is_alias and is_plain and not only_adds_a_noun:
                yield FURTHER, one.name + " track" * (one.category == "track"), spelling


def _stock(vocabulary: Vocabulary) -> Iterator[tuple[str, str, str]]:
    known, usable = Words(vocabulary, ("roll",), _NEWEST_LAYER), {}
    for spelling, meanings in idioms().words.items():
        sure = (one for one in meanings if not one.last_resort or " " in spelling)
        for plainer in (meaning.name for meaning in sure if _is_of_words(spelling)):
            if plainer not in usable:
                sentence = Sentence.whole(text_at(plainer, Span("", 1, 1)))
                usable[plainer] = not unknown_words(lattice(sentence, known, has_idioms=False))
            if usable[plainer]:
                yield "Stock phrases", plainer.replace(" ,", ",") or "(adds nothing)", spelling


def _is_of_words(spelling: str) -> bool:
    return spelling[0].isalpha() and all(word[0].isalnum() for word in spelling.split())


def mentions(wanted: str, *texts: str) -> bool:
    """Whether some word of the texts begins so."""
    return any(f" {fold(wanted)}" in f" {fold(text)}" for text in texts)
