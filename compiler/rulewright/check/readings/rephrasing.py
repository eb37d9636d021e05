"""The same thing said more fully, for a sentence that leaves a noun or an actor unsaid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, product

from rulewright.check.readings.mending import is_a_number
from rulewright.check.scope import Scope
from rulewright.english import past_forms, plural, third_person, with_article
from rulewright.syntax import tree as s
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.vocabulary import Meaning

# What may stand in the place of each, with a noun that the rule has used.
_FOR_A_NOUN = {
    "it": ("that {one}", "the {one}"),
    "its": ("the {one}'s",),
    "one": ("{a}", "{one}"),
    "ones": ("{several}",),
    "none": ("no {several}",),
    "another": ("another {one}",),
    "any": ("any {several}",),
    "many": ("many {several}",),
    "them": ("the {several}",),
    "theirs": ("their {several}", "that player's {one}"),
    "yours": ("your {several}", "your {one}"),
}
_FOR_A_PLAYER = {"they": "{}", "them": "{}", "their": "{}'s"}
_NOUNS = ("resource", "kind", "sort", "noun", "marker", "track")
_DESCRIBING = ("more", "extra", "other", "different", "less", "fewer", "of", "opponent", "times")
_HOOKS = ("when", "whenever", "after", "before", "time")
_MOST_NOUNS = 3


def with_its_nouns(scope: Scope, sentence: Sentence, trouble: int) -> Iterator[list[Edit]]:
    """`none` as `no gems`: each word by itself, the nearest to the trouble first, and then all."""
    each = [ways for at in range(len(sentence.words)) if (ways := list(_for(scope, sentence, at)))]
    each.sort(key=lambda ways: abs(ways[0][0] - trouble))
    yield from ([edit] for edit in chain(*each))
    if each[1:]:
        yield from map(list, product(*each))


def _for(scope: Scope, sentence: Sentence, at: int) -> Iterator[Edit]:
    word, following = sentence.words[at], "".join(sentence.words[at + 1 : at + 2])
    if word in _FOR_A_PLAYER:
        yield from ((at, at + 1, _FOR_A_PLAYER[word].format(who)) for who in _players(scope))
    names = chain(*(all for _, all in scope.symbols.vocabulary.matches(sentence.words, at + 1)))
    is_before_a_noun = following in _DESCRIBING or any(one.category != "phrase" for one in names)
    stands_alone = not is_before_a_noun or word in ("it", "its", "them")
    is_a_count = is_a_number(word) and word != "one"
    counted = "{one}" if word == "1" else "{several}"
    forms = (f"{word} {counted}",) if is_a_count else _FOR_A_NOUN.get(word, ())
    if not stands_alone or not forms:
        return
    for one, several in _nouns(scope, sentence, at):
        for form in forms:
            yield at, at + 1, form.format(one=one, several=several, a=with_article(one))


def _players(scope: Scope) -> Iterator[str]:
    """Those that earlier sentences described, as they were typed."""
    for sentence, tree in reversed(scope.rule.read):
        for node in (one for one in s.nodes(tree) if isinstance(one, s.Phrase)):
            text = sentence.between(*s.extent(node))
            if text.lower().startswith(("the player ", "the opponent ", "the next ", "the prev")):
                yield text[0].lower() + text[1:]


def _nouns(scope: Scope, sentence: Sentence, before: int) -> list[tuple[str, str]]:
    """The singular and the plural of the last few."""
    vocabulary, found = scope.symbols.vocabulary, []
    for words in (*(one.words for one, _ in scope.rule.read), sentence.words[:before]):
        at = 0
        while at < len(words):
            *_, (at, meanings) = (at + 1, ()), *vocabulary.matches(words, at)
            found += [one for one in meanings if one.category in _NOUNS and one.name != "player"]
    last = dict.fromkeys(_both_numbers(scope, one) for one in reversed(found))
    return list(last)[:_MOST_NOUNS]


def _both_numbers(scope: Scope, noun: Meaning) -> tuple[str, str]:
    symbols = scope.symbols
    if declared := symbols.resources.get(noun.name) or symbols.sorts.get(noun.name):
        return noun.name, declared.plural
    is_counted = noun.category == "kind" and symbols.vocabulary.meanings(plural(noun.name))
    return noun.name, plural(noun.name) if is_counted else noun.name


def in_the_active(scope: Scope, sentence: Sentence, at: int) -> Iterator[list[Edit]]:
    """`whenever a gem is taken` as `whenever a player takes a gem`. `at` is the `is`."""
    words = sentence.words
    verb = plain_verb(scope, "".join(words[at + 1 : at + 2]))
    start = next((n for n in range(at, 0, -1) if words[n - 1] in (*_HOOKS, ",", "then")), 0)
    if words[at] not in ("is", "are", "gets", "get") or not verb or start == at:
        return
    what = sentence.between(start, at)
    what = what[0].lower() + what[1:] if not start else what
    is_a_hook = start and words[start - 1] in _HOOKS
    for actor in ("a player", "you") if is_a_hook else ("each player", "you"):
        acts = verb if actor == "you" else third_person(verb)
        yield [(start, at + 2, f"{actor} {acts} {what}")]


def plain_verb(scope: Scope, past: str) -> str:
    """The verb of the pack's or the language's whose participle this is, if any."""
    firsts: Sequence[str] = [one.word.split()[0] for one in scope.symbols.phrases.values()]
    own = (verb for verb in firsts if past in past_forms(verb))
    built_in = (one.name for one in built_in_words().meanings(past) if one.form == "past")
    return next(chain(own, built_in), "")
