"""The sentences nearest to a refused one. Each is checked before it is offered."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product

from rulewright.english import ARTICLES, fold
from rulewright.syntax.built_in_words import NUMBERS, built_in_words
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.vocabulary import Vocabulary

Reads = Callable[[Sentence], bool]
Stretch = tuple[int, int]  # the words from one number up to another

_WORDS_TRIED = 400  # in each search, so that a long sentence costs no more than a short one
_LEAST_COST = 16
_MOST_SLIPS = 6  # in one sentence, and for one word
_MOST_NAMES = 200  # that share one word
_MOST_DROPPED = 3  # on either side of the trouble
_JOINTS = re.compile(
    r"[,(\u2013\u2014-]|and|or|but|then|if|unless|when|until|for|per|with|without|that|who|whose"
    r"|which|where|to|from|in|on|at|by|during|as|because|since|while|so"
)
# Without one of these, what is left of a clause may say the opposite.
_WEIGHTY = re.compile(
    r".*(\d|n't).*|not?|never|cannot|less|fewer|more|unless|except|if|may|or|per"
    r"|least|most|only|exactly|same|other|each|all|who"
)
_PARTS_CLAUSES = re.compile(r"\W|and|then|but")
_NAMES = ("resource", "sort", "kind", "place", "card", "row")
_SMALL_WORDS = ("from", "to", "of", "for", "in", "on", "is")


class Mender:
    def __init__(self, sentence: Sentence, reads: Reads) -> None:
        self.sentence, self._reads = sentence, reads

    def sound(self, candidates: Iterable[Sequence[Edit]]) -> Iterator[Sequence[Edit]]:
        """Those that make the sentence compile, of as many as there is time to try."""
        most = max(2, _WORDS_TRIED // max(len(self.sentence.words), _LEAST_COST))
        return filter(self.works, islice(candidates, most))

    def works(self, edits: Sequence[Edit]) -> bool:
        text = self.sentence.edited(edits)
        return bool(text) and self._reads(self.sentence.reworded(text))

    def nearest(self, trouble: Stretch, is_out_of_order: bool = False) -> list[Edit]:
        """The least change that works, and the part that was understood."""
        least = self._first(self._small_changes(trouble[0])) if is_out_of_order else []
        least = least or self._first(self._drops(trouble))
        if least and (least[0][2] or least[0][1] - least[0][0] == 1):
            return least
        return list(dict.fromkeys(least + self._first(self._cuts(trouble))))

    def renamed(self, gap: Stretch, vocabulary: Vocabulary) -> list[Edit]:
        """A name that shares a neighbouring word: `guild halls` for `guild houses`."""
        words, (start, end) = self.sentence.words, gap

        def names() -> Iterator[Edit]:
            for at in (at for at in (start - 1, end) if 0 <= at < len(words)):
                meant, some = vocabulary.with_a_word_like(words[at])
                first, last = min(start, at), max(end, at + 1)
                for name in some[:_MOST_NAMES] if meant == words[at] else ():
                    parts, meaning = fold(name).split(), vocabulary.words[name][0]
                    is_alike = len(parts) > 1 and parts[0 if at < start else -1] == meant
                    is_in_step = meaning.plural == words[last - 1].endswith("s")
                    if is_alike and is_in_step and meaning.category in _NAMES:
                        yield first, last, name

        return self._first(names())

    def _first(self, edits: Iterable[Edit]) -> list[Edit]:
        return list(next(self.sound([edit] for edit in edits), ()))

    def _small_changes(self, stop: int) -> Iterator[Edit]:
        """A word typed twice, two words the wrong way round, or a small one forgotten."""
        words, between = self.sentence.words, self.sentence.between
        for at in range(stop, max(stop - 3, 0), -1):
            if words[at] == words[at - 1]:
                yield at, at + 1, ""
            if at > 1 and words[at].isalnum() and words[at - 1].isalnum():
                yield at - 1, at + 1, f"{between(at, at + 1)} {between(at - 1, at)}"
            if words[at - 1].isalnum() and words[at - 1] not in (*ARTICLES, *_SMALL_WORDS):
                yield from ((at, at, word) for word in _SMALL_WORDS)

    def _drops(self, trouble: Stretch) -> Iterator[Edit]:
        """A few words inside one clause."""
        words = self.sentence.words
        for more in sorted(product(range(_MOST_DROPPED + 1), repeat=2), key=sum):
            start, end = trouble[0] - more[0], trouble[1] + more[1]
            if not 0 <= start < end <= self._last or any(map(_must_stay, words[start:end])):
                continue
            before, after = "".join(words[max(start - 1, 0) : start]), "".join(words[end : end + 1])
            leaves_a_joint = end - start > 1 and _JOINTS.fullmatch(before)
            if not (before in ARTICLES if is_a_number(after) else leaves_a_joint):
                yield start, end, ""

    def _cuts(self, trouble: Stretch) -> Iterator[Edit]:
        """Whole clauses: all from some joint on, or all up to one."""
        words, last = self.sentence.words, self._last
        for start in range(min(trouble[0], last - 1), 0, -1):
            if _JOINTS.fullmatch(words[start]):
                yield start, last, ""
        for end in range(trouble[1], last - 1):
            if not words[end].isalnum() and _JOINTS.fullmatch(words[end]):
                yield 0, end + 1, ""

    @property
    def _last(self) -> int:
        """A colon must stay, for the lines below it."""
        return len(self.sentence.words) - (self.sentence.words[-1:] == [":"])

    def described(self, edit: Edit) -> str:
        """An offer always says what was done to make it."""
        start, end, words = edit
        old = self.sentence.between(start, end)
        if not words:
            return f'it works without "{old.strip(", ")}"'
        return f'it works with "{words}" ' + (f'in place of "{old}"' if old else "added")


def is_a_number(word: str) -> bool:
    return word in NUMBERS or word.lstrip("-")[:1].isdigit()


def _must_stay(word: str) -> bool:
    return word in NUMBERS or bool(_WEIGHTY.fullmatch(word) or _PARTS_CLAUSES.fullmatch(word))


def respellings(
    sentence: Sentence, unknown: Sequence[int], known: Sequence[Vocabulary]
) -> Iterator[list[Edit]]:
    """Ways to take every one of these words for a slip of the hand."""
    if len(unknown) > _MOST_SLIPS:
        return iter(())
    slips = list(dict.fromkeys(slip for at in unknown for slip in _slips(sentence, at, known)))
    slips.sort(key=lambda slip: slip[0] - slip[1])

    def covers(done: int) -> Iterator[list[Edit]]:
        at = next((at for at in unknown if at >= done), None)
        if at is None:
            yield []
            return
        for slip in slips:
            if done <= slip[0] <= at < slip[1]:
                yield from ([slip, *rest] for rest in covers(slip[1]))

    is_covered = all(any(start <= at < end for start, end, _ in slips) for at in unknown)
    return islice(covers(0), _MOST_SLIPS * is_covered)


def _slips(sentence: Sentence, at: int, known: Iterable[Vocabulary]) -> Iterator[Edit]:
    """Known names that the word may be a slip for, or a part of. The longest come first."""
    word, words = sentence.words[at], sentence.words
    found = []
    if run_together := re.fullmatch(r"(\d+)(\D+)", sentence.between(at, at + 1)):
        found.append((0, 0, at, at + 1, " ".join(run_together.groups())))
    for rank, vocabulary in enumerate(known):
        meant, names = vocabulary.with_a_word_like(word)
        for spelling in names[:_MOST_NAMES]:
            name = fold(spelling).split()
            start = at - name.index(meant)
            if start >= 0 and [*words[start:at], meant, *words[at + 1 :]][: len(name)] == name:
                found.append((-len(name), rank, start, start + len(name), spelling))
            elif meant == word and _may_be_cut_short(spelling, vocabulary):
                found.append((len(name), rank, at, at + 1, spelling))
    return (slip[2:] for slip in sorted(found)[:_MOST_SLIPS])


def _may_be_cut_short(spelling: str, vocabulary: Vocabulary) -> bool:
    """`guild` for `guild hall`."""
    is_listed = not all(meaning.is_alias for meaning in vocabulary.words[spelling])
    return vocabulary is not built_in_words() and is_listed
