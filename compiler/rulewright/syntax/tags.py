"""Every way to take each stretch of a sentence's words, each with its tag and its cost.

A reading costs the sum of its words. One that costs a whole STEP more than another is tried only if
that other means nothing. What is left below a step only orders readings as format 1 took them.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from rulewright.english import ARTICLES
from rulewright.syntax import numerals
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.idioms import idioms, with_blanks
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tree import Word
from rulewright.syntax.vocabulary import SILENCE, Meaning, Vocabulary

STEP = 10**6
LOCAL = Meaning("local", "")
IDIOM = "IDIOM"  # no tag of the grammar: plainer words are read in its place

# The tags of a pack's own words. A word that has NOUN among them needs no PROPER_NOUN.
_TAGS = {
    **dict.fromkeys(("sort", "general", "kind", "card", "attribute", "unit"), ("NOUN",)),
    **dict.fromkeys(("place", "row", "track", "module"), ("PROPER_NOUN",)),
    **dict.fromkeys(("phrase", "relation"), ("VERB",)),
    **dict.fromkeys(("field", "choice"), ("NOUN", "DESCRIBER")),
    "negated": ("DESCRIBER",),
    **dict.fromkeys(("noun", "local"), ("NOUN", "NAMED_AMOUNT", "FLAG")),
    "resource": ("NOUN", "NAMED_AMOUNT"),
    "marker": ("PROPER_NOUN", "NAMED_AMOUNT", "FLAG", "DESCRIBER"),
    "value": ("PROPER_NOUN", "NAMED_AMOUNT"),
    "adjective": ("PROPER_NOUN", "DESCRIBER"),
    "effect": ("PROPER_NOUN",),
    "period": ("PERIOD", "PROPER_NOUN"),
}
_NOUN_TAGS = ("NOUN", "PROPER_NOUN")
_TIMES = ("this", "each", "every", "next")  # which need no `during` before them
_LINKS = ("in", "on", "of", "among")
_FILTERS = ("with", "whose", "that", "who", "which", "where", "ranked")
_NEVER_IN_A_NAME = {"be", "where", "if", "unless", "to", "at"}
_NO_NAME = {"you", "they", "it", "there", "well", "long", "often", "possible"}
_NO_NAME |= {"yours", "theirs", "your", "their", "if", "though", "usual", "normal"}
_SELDOM_IN_A_NAME = {
    *_LINKS,
    *_FILTERS,
    "and",
    "or",
    "then",
    "for",
    "from",
    "into",
    "as",
    "instead",
}
_UNLIKE_FORMAT_1 = {
    "RATE": 5000,
    "OR_TEST_TIGHT": 5000,
    "OR": 5000,
    "FLAG": 5000,
    "JOIN_NOUNS": 9000,
}


class Words(NamedTuple):
    """The words that a rule can use."""

    vocabulary: Vocabulary
    names: Collection[str] = ()  # those that the rule has given so far
    layer: int = 0  # of the rule's file
    likely: bool = False  # without those that are only a last resort, which most rules never need


class Lattice(NamedTuple):
    spoken: list[list[Word]]  # by the number of the first word
    silent: list[list[Word]]  # by the number of the word that they stand before
    detours: dict[int, list[Detour]]  # by the number of the first word


class Detour(NamedTuple):
    idiom: Word
    plainer: Lattice


def tags_of(meaning: Meaning) -> Sequence[str]:
    return (meaning.tag,) if meaning.tag else _TAGS[meaning.category]


def lattice(sentence: Sentence, known: Words, has_idioms: bool = True) -> Lattice:
    given = list(names_given(sentence))
    names = Vocabulary()
    for name in (*known.names, *(word.name for word in given)):
        names.add(name, LOCAL)
    own = [
        one for start in range(len(sentence.words)) for one in _own(sentence, start, known, names)
    ]
    spoken: list[list[Word]] = [[] for _ in sentence.words]
    for word in given:
        spoken[word.start - (sentence.words[word.start - 1] in ARTICLES)].append(word)
    links: set[str] = set()
    detours: dict[int, list[Detour]] = {}
    patterned = list(_with_blanks(sentence)) if has_idioms and not known.likely else []
    for start, here in enumerate(spoken):
        stock = _idioms(sentence, start) if has_idioms else ()
        for idiom in (*stock, *(one for one in patterned if one.start == start)):
            if known.likely and idiom.cost >= STEP:
                continue
            plainer = lattice(sentence.reworded(idiom.name), known, has_idioms=False)
            if idiom in patterned:
                plainer = _with_idioms_in_its_blanks(plainer, sentence, idiom, known)
            if known.likely or not unknown_words(plainer):
                idiom = idiom.but(cost=idiom.cost + STEP * _passed_over(idiom, own, sentence))
                detours.setdefault(start, []).append(Detour(idiom, plainer))
                links.update(one for w in chain(*plainer.spoken) for one in _links_of(w))
        found = [*(one for one in own if one.start == start), *_built_in(sentence, start, links)]
        for word in _merged(found, own):
            steps = _passed_over(word, own, sentence)
            if not known.likely or (not steps and word.cost < STEP):
                here.append(word.but(cost=word.cost + STEP * steps) if steps else word)
            links.update(_links_of(word))
    pairs = zip([",", *sentence.words], [*sentence.words, ""], strict=True)
    silent = [
        _silent(n, _as_it_matters(word), last == "," and word.isdigit(), known.likely)
        for n, (last, word) in enumerate(pairs)
    ]
    return Lattice(spoken, silent, detours)


def _with_idioms_in_its_blanks(
    plainer: Lattice, sentence: Sentence, outer: Word, known: Words
) -> Lattice:
    """Only those that were typed: the plainer words themselves are plain."""
    reworded, typed = (
        sentence.reworded(outer.name),
        " ".join(sentence.words[outer.start : outer.end]),
    )
    for start in range(len(reworded.words)):
        for idiom in _idioms(reworded, start):
            if idiom.name and " ".join(reworded.words[start : idiom.end]) in typed:
                inner = lattice(sentence.reworded(idiom.name), known, has_idioms=False)
                if not unknown_words(inner):
                    plainer.detours.setdefault(start, []).append(Detour(idiom, inner))
    return plainer


def _links_of(word: Word) -> Iterator[str]:
    return (link for meaning in word.meanings for link in meaning.links)


def unknown_words(words: Lattice) -> list[int]:
    idioms = (detour.idiom for detour in chain(*words.detours.values()))
    known = {n for word in chain(*words.spoken, idioms) for n in range(word.start, word.end)}
    return [number for number in range(len(words.spoken)) if number not in known]


def _idioms(sentence: Sentence, start: int) -> Iterator[Word]:
    """Each is named by the words that it stands for. The longest is tried first."""
    found = [*idioms().matches(sentence.words, start), *numerals.idioms(sentence.words, start)]
    is_after_a_player = start and sentence.words[start - 1] in ("player", "opponent")
    for end, meanings in found:
        for meaning in meanings:
            if is_after_a_player and meaning.name.startswith("to ") and " player" in meaning.name:
                continue  # `the player to their left` is no direction
            is_shorter = any(end < other and not all[0].last_resort for other, all in found)
            cost = STEP * (meaning.last_resort or is_shorter)
            owns = sentence.words[end : end + 1] == ["'s"] and " with " in meaning.name
            yield Word(
                IDIOM, f"( {meaning.name} )" if owns else meaning.name, start, end, cost=cost
            )


def _with_blanks(sentence: Sentence) -> Iterator[Word]:
    for start, end, meaning in dict.fromkeys(with_blanks(sentence.words)):
        yield Word(IDIOM, meaning.name, start, end, cost=STEP)


def _own(sentence: Sentence, start: int, known: Words, names: Vocabulary) -> Iterator[Word]:
    found = {end: list(found) for end, found in known.vocabulary.matches(sentence.words, start)}
    for end, _ in names.matches(sentence.words, start):
        found.setdefault(end, []).append(LOCAL)
    for end, meanings in found.items():
        # A rule keeps the meanings that its words had when it was written.
        older = [meaning for meaning in meanings if meaning.layer <= known.layer]
        name, text = " ".join(sentence.words[start:end]), sentence.between(start, end)
        for tag in {tag: None for meaning in meanings for tag in tags_of(meaning)}:
            fitting = [one for one in older if tag in tags_of(one)]
            cost = _UNLIKE_FORMAT_1.get(tag, 0) + (0 if fitting else 100 * STEP)
            fitting = fitting or [one for one in meanings if tag in tags_of(one)]
            yield Word(tag, name, start, end, text, tuple(fitting), None, cost)


def _built_in(sentence: Sentence, start: int, links: Collection[str]) -> Iterator[Word]:
    word = sentence.words[start]
    for end, meanings in built_in_words().matches(sentence.words, start):
        text = sentence.between(start, end)
        for meaning in meanings:
            cost = _UNLIKE_FORMAT_1.get(meaning.tag, 0) + STEP * meaning.last_resort
            yield Word(meaning.tag, meaning.name, start, end, text, (meaning,), None, cost)
    if word in links:
        yield Word("PREPOSITION", word, start, start + 1, word, cost=start)
    yield from numerals.numerals(sentence, start)


def _merged(words: Sequence[Word], own: Sequence[Word]) -> list[Word]:
    """A noun or a verb with several meanings is one word. Types say which is meant."""
    merged: dict[tuple[str, int, object], Word] = {}
    verbs = [word for word in words if word.means("phrase") and word.cost < STEP]
    phrases = {word.end for word in verbs}
    take_objects = {word.end for word in verbs if any("{" in one.name for one in word.meanings)}
    for word in words:
        if word.end in phrases and word.meanings and word.meanings[0].gives_way:
            # Beside a pack's own `score a {card}`, there is no doubt about `score 2 points`.
            is_counted = any(one.start == word.end + 1 and one.means("resource") for one in own)
            if is_counted or word.end not in take_objects:
                merged[word.type, word.end, "besides"] = word.but(cost=STEP)
            continue
        job = "NOUN" if word.type in _NOUN_TAGS else word.type
        first = merged.setdefault((job, word.end, word.value), word)
        if first is not word and word.cost < STEP and first.cost >= STEP:
            merged[job, word.end, word.value] = word
        elif first is not word and word.cost < STEP:
            tag = "NOUN" if "NOUN" in (first.type, word.type) else word.type
            meanings = (*first.meanings, *word.meanings)
            merged[job, word.end, word.value] = first.but(type=tag, meanings=meanings)
    return list(merged.values())


def _passed_over(word: Word, own: Sequence[Word], sentence: Sentence) -> int:
    """How many of its words belong to a name that comes first: the pack's, and then the longest."""
    is_own = any(meaning.category not in ("keyword", "built-in") for meaning in word.meanings)
    covered: set[int] = set()
    for name in own:
        if name.start >= word.end or name.end <= word.start or name.cost >= STEP:
            continue
        is_longer = name.end - name.start > word.end - word.start
        is_whole = name.end == word.end and sentence.words[word.start] in ARTICLES
        if word.type == IDIOM or (is_whole and not is_own and name.start == word.start + 1):
            is_longer = is_longer or not (_yields(name, sentence) or _is_kept(name, word))
        if (
            is_longer
            if is_own or word.end - word.start > 1 or word.type == IDIOM
            else not _yields(name, sentence)
        ):
            covered.update(range(max(name.start, word.start), min(name.end, word.end)))
    return len(covered) + (is_own and _yields(word, sentence))


def _is_kept(name: Word, idiom: Word) -> bool:
    """Whether the idiom's plainer words say it too, or it is a name that any pack has."""
    is_common = any(one.name == "player" or one.category == "period" for one in name.meanings)
    return is_common or (idiom.type == IDIOM and name.name in idiom.name)


def _yields(name: Word, sentence: Sentence) -> bool:
    """A card may be called anything, so "First Player" must not take over those words."""
    is_card = all(meaning.category == "card" for meaning in name.meanings)
    return is_card and any(built_in_words().matches(sentence.words, name.start))


def _as_it_matters(word: str) -> str:
    """Few words matter to what may silently stand before them, so most share one answer."""
    if word.isdigit() or numerals.is_a_sign(word):
        return "1" if word.isdigit() else "+"
    return word if word in (*_LINKS, *_FILTERS, *_TIMES, "and", "or") else ""


@cache
def _silent(position: int, before: str, begins: bool, likely: bool) -> list[Word]:
    if likely:
        return [one for one in _silent(position, before, begins, False) if one.cost < STEP]
    found = []
    for meaning in built_in_words().words[SILENCE]:
        if meaning.tag == "DURING" and before not in _TIMES:
            continue
        cost = STEP * meaning.last_resort
        if meaning.tag == "_END_WHERE":
            cost += position + STEP * (before in ("and", "or"))  # `where` takes all that follows
        elif meaning.tag.startswith("_END"):
            reaches_on = before in _LINKS or (meaning.tag == "_END_OF" and before in _FILTERS)
            cost += position + 1000 * reaches_on
        found.append(Word(meaning.tag, meaning.name, position, position, cost=cost))
    is_signed = numerals.is_a_sign(before)
    if is_signed or (begins and before.isdigit()):  # `+2 cards` needs no verb
        (get, *_) = built_in_words().words["get"]
        found.append(
            Word("VERB", "get", position, position, "", (get,), cost=STEP * (3 - 2 * is_signed))
        )
    return found


def names_given(sentence: Sentence) -> Iterator[Word]:
    """What may be a new name, after `as` or `let`."""
    words = sentence.words
    for index, word in enumerate(words):
        if word != "let" and (word != "as" or "treat" in words[:index]):
            continue
        if word == "as" and (
            _is_comparing(words, index) or set(words[index + 1 : index + 2]) & _NO_NAME
        ):
            continue
        start = end = index + 1 + (words[index + 1 : index + 2] in (["a"], ["an"], ["the"]))
        while end < len(words) and words[end][:1].isalpha() and words[end] not in _NEVER_IN_A_NAME:
            end += 1
        if word == "as":  # it must not swallow what follows, unless the rule uses it whole
            cut = next((n for n in range(start + 1, end) if words[n] in _SELDOM_IN_A_NAME), end)
            whole = re.escape(sentence.between(start, end))
            end = (
                end
                if cut < end and re.search(f"(?is){whole}.*{whole}", sentence.source.text)
                else cut
            )
        if end > start:
            yield Word("NAME", " ".join(words[start:end]), start, end, sentence.between(start, end))


def _is_comparing(words: Sequence[str], index: int) -> bool:
    """Either `as` of `as many ... as`, or that of `the same ... as`."""
    said = " ".join(words[: index + 2])
    return "as many" in said or "as much" in said or "the same" in said
