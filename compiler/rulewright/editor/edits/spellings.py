"""How rules spell the name of a card, phrase, term or value."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping

from rulewright.editor.items import Item
from rulewright.english import ARTICLES, fold, gerund, plural, third_person, with_article

Words = tuple[str, ...]
Table = Mapping[Words, str | None]  # what each becomes; with None, it stays as it is

_LONGEST_NAME = 12  # words
_WORD = re.compile(r'"[^"\n]*"|#.*|\w+(?:-\w+)*|\S')  # a quotation or a comment is one
_SLOT = re.compile(r"\{[^}]*\}")
_LEADING = ARTICLES | {"is", "are"}
_LINKS = frozenset({"of", "on", "onto", "in", "into", "to", "from", "for", "with", "at", "by"})
_ARTICLE_BEFORE = re.compile(r"\b(an?)( +)$", re.IGNORECASE)


def words_of(text: str) -> Words:
    return tuple(fold(word) for word in _WORD.findall(text))


def forms(item: Item, name: str) -> list[str]:
    """Each way to write it. Those of two names for one item match, one for one."""
    if item.is_card:
        return [name, plural(name)]
    run = next((run for run in map(_own_words, _SLOT.split(name)) if run), [name])
    linked = " ".join(run)
    bare = " ".join(run[:-1]) if run[1:] and "{" in name and run[-1].lower() in _LINKS else linked
    if item.section == "phrases":
        return [inflect(one) for one in (linked, bare) for inflect in (str, third_person, gerund)]
    return [linked, bare, plural(bare), third_person(bare)]


def respelt(text: str, spellings: Table, where: Callable[[int], bool] = lambda _: True) -> str:
    """The longest spelling wins. `where` is asked about the offset of each."""
    result, done = "", 0
    for start, end, new in _found(text, spellings):
        if not where(start):
            continue
        result += text[done:start]
        if article := _ARTICLE_BEFORE.search(result):
            fitting = article[1][0] + with_article(new).split()[0][1:]
            result = result[: article.start()] + fitting + article[2]
        is_capital = text[start].isupper() and text[:start].rstrip(" -")[-1:] in ".:!\n"
        result, done = result + (new[0].upper() + new[1:] if is_capital else new), end
    return result + text[done:]


def _found(text: str, spellings: Table) -> Iterator[tuple[int, int, str]]:
    tokens = list(_WORD.finditer(text))
    words, at = words_of(text), 0
    while at < len(tokens):
        ends = range(min(at + _LONGEST_NAME, len(words)), at, -1)
        end = next((end for end in ends if words[at:end] in spellings), at + 1)
        start, stop = tokens[at].start(), tokens[end - 1].end()
        if (new := spellings.get(words[at:end])) is not None and "\n" not in text[start:stop]:
            yield start, stop, new
        at = end


def _own_words(run: str) -> list[str]:
    """Those between two parameters, without the small ones that go with the parameters."""
    words = run.split()
    while words and words[0].lower() in _LEADING:
        del words[0]
    while words and words[-1].lower() in ARTICLES:
        del words[-1]
    return words
