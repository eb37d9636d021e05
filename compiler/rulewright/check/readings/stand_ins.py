"""The words that could stand where an unknown one does."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from rulewright.check.readings.mending import Mender, Stretch, is_a_number
from rulewright.check.symbols import Symbols
from rulewright.english import third_person
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.vocabulary import Vocabulary

_VERBS = ("gain", "pay", "lose", "take", "draw", "discard", "give", "reveal", "remove")
_LINKS = ("to", "from", "for", "in", "on", "with")
_COUNTED = ("resource", "kind", "sort", "player")
_NOUNS = (*_COUNTED, "place", "row", "track", "marker", "period")
_BEFORE_ONE = ("1", "one", "a", "an", "each", "every", "per", "another", "the", "this")
_BEFORE_A_NOUN = (*_BEFORE_ONE, "your", "their", "its", "no", "all", "any", "most", "fewest")
_BEFORE_A_VERB = ("you", "they", "may", "must", "can", "player", "opponent", "everyone", "then")
_HELPERS = ("may", "must", "can", "cannot", "not", "to", "you", "they")
_BEFORE_A_PLACE = ("in", "into", "on", "onto", "from", "to", "under")
_BEFORE_A_FLAG = ("is", "are", "become", "becomes", "not")
_MOST_OF_A_CATEGORY = 4
_MOST_PHRASES = 8
_MOST_FOUND = 5

Job = Literal["verb", "amount", "noun", "name", "track", "flag", "link", "aside"]


class StandIn(NamedTuple):
    spelling: str
    category: str  # of a pack's word; or else verb, link or slip
    name: str = ""
    sort: str = ""


def job_of(sentence: Sentence, gap: Stretch) -> Job:
    """What unknown words seem to be, as those on either side tell."""
    start, end = gap
    before, after = ("".join(sentence.words[at : at + 1]) for at in (start - 1, end))
    is_one_word, is_capital = end - start == 1, sentence.between(start, end)[0].isupper()
    if sentence.words[end - 1] == "track" and not is_one_word:
        return "track"
    if is_a_number(before):
        return "amount"
    if start and is_capital and before not in ("your", "their"):
        return "name"
    if before in _BEFORE_A_NOUN:
        return "noun"
    if not is_one_word:
        return "aside" if before in (",", "(") else "noun"
    if before in _BEFORE_A_FLAG:
        return "flag"
    has_an_object = is_a_number(after) or after in _BEFORE_A_NOUN
    if before in _BEFORE_A_VERB or (before in ("", ",", "and", "or", "to") and has_an_object):
        return "verb"
    if has_an_object or after in ("you", "them"):
        return "link"
    return "aside" if before in (",", "(") else "noun"


def fitting(
    symbols: Symbols, mender: Mender, gaps: Sequence[Stretch], slips: Sequence[Edit | None]
) -> list[list[StandIn]]:
    """For each gap, words with which the whole sentence compiles. Empty if any gap has none."""
    sentence = mender.sentence
    taken = {without_ending(word) for word in sentence.words}
    candidates, edits = [], []
    for gap, slip in zip(gaps, slips, strict=True):
        ones = [StandIn(slip[2], "slip")] if slip else list(_candidates(symbols, sentence, gap))
        if not ones:
            return []
        if job_of(sentence, gap) == "amount":  # or it would be `trade 2 coins for 1 coin`
            ones.sort(key=lambda one: one.name in taken)
        taken.add(ones[0].name)
        candidates.append({one.spelling: one for one in reversed(ones)})
        edits.append((*gap, ones[0].spelling))
    found = []
    for number, (gap, by_spelling) in enumerate(zip(gaps, candidates, strict=True)):
        if len(by_spelling) == 1 and number < len(gaps) - 1:
            found.append(list(by_spelling.values()))  # the last gap's tries will check it
            continue
        earlier, later = edits[:number], edits[number + 1 :]
        tries = ([*earlier, (*gap, one), *later] for one in reversed(by_spelling))
        sound = list(islice(mender.sound(tries), _MOST_FOUND))
        if not sound:
            return []
        edits = list(sound[0])
        fits = [by_spelling[one[number][2]] for one in sound]
        found.append([one for one in fits if _family(one) == _family(fits[0])])
    return [] if all(slips) else found


def _family(word: StandIn) -> str:
    families = {"kind": "resource", "sort": "resource", "phrase": "verb", "row": "place"}
    return families.get(word.category, word.category)


def _candidates(symbols: Symbols, sentence: Sentence, gap: Stretch) -> Iterator[StandIn]:
    start, end = gap
    job, own = job_of(sentence, gap), own_words(symbols)
    has_an_ending = sentence.words[end - 1].endswith("s")
    if job == "link":
        yield from (StandIn(word, "link") for word in _LINKS)
    elif job == "verb":
        has_more = "".join(sentence.words[end : end + 1]).isalnum()
        verbs = [*["advance"] * ("track" in sentence.words), *_VERBS] if has_more else []
        # A phrase that is tried while another is being checked could seem to rest on itself.
        phrases = [] if symbols.pending else [one for one, _ in own["phrase"][:_MOST_PHRASES]]
        for verb in (*(StandIn(verb, "verb", verb) for verb in verbs), *phrases):
            is_third = start and has_an_ending and sentence.words[start - 1] not in _HELPERS
            yield verb._replace(spelling=third_person(verb.spelling)) if is_third else verb
    elif job != "aside" and end - start <= 3:
        is_one = start and sentence.words[start - 1] in _BEFORE_ONE and not has_an_ending
        for category in _categories(job, sentence.words[max(start - 2, 0) : start]):
            for one, several in own[category][:_MOST_OF_A_CATEGORY]:
                yield one._replace(spelling=several) if category in _COUNTED and not is_one else one


def _categories(job: Job, before: Sequence[str]) -> Sequence[str]:
    if job in ("track", "flag"):
        return ("track",) if job == "track" else ("marker",)
    is_somewhere = job != "amount" and not {*before}.isdisjoint(_BEFORE_A_PLACE)
    first = (*("card", "row") * (job == "name"), *("place", "row", "period") * is_somewhere)
    left_out = ("marker", "player") if job == "name" else ()
    return [one for one in dict.fromkeys((*first, *_NOUNS)) if one not in left_out]


def without_ending(word: str) -> str:
    """The singular of a noun, or the plain form of a verb, as far as its spelling tells."""
    if not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    stem = re.sub(r"(?<=[^aeiou])ies$", "ys", word)
    return re.sub(r"(x|ch|sh|ss)es$", r"\1s", stem)[:-1]


def own_words(symbols: Symbols) -> dict[str, list[tuple[StandIn, str]]]:
    """By category, each with its plural. Players stand apart from the sorts that can be gained."""
    own = _indexed(symbols.vocabulary, len(symbols.vocabulary.words))
    held = symbols.in_category("piece", "card")
    sorts = [one for one in own["sort"] if one[0].name in held]
    players = [one for one in own["sort"] if one[0].name == "player"]
    return defaultdict(list, own, sort=sorts, player=players)


@lru_cache(maxsize=2)
def _indexed(vocabulary: Vocabulary, _size: int) -> dict[str, list[tuple[StandIn, str]]]:
    first: dict[tuple[str, str, str], str] = {}
    plurals: dict[tuple[str, str, str], str] = {}
    for spelling, meanings in vocabulary.words.items():
        for meaning in meanings:
            if not meaning.is_alias and not meaning.form:
                first.setdefault(meaning[:3], spelling)
                if meaning.plural:
                    plurals.setdefault(meaning[:3], spelling)
    seen: Counter[tuple[str, str]] = Counter()

    def turn(key: tuple[str, str, str]) -> int:
        """A few of each sort, before the rest of any."""
        seen[key[0], key[2]] += 1
        return (seen[key[0], key[2]] - 1) // 2

    found = defaultdict(list)
    for key in sorted(first, key=turn):
        spelling = first[key]
        found[key[0]].append((StandIn(spelling, *key), plurals.get(key, spelling)))
    return found
